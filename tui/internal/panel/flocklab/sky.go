package flocklab

import (
	"image"
	"math"
	"slices"

	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/world/exact"
)

// sky is the picture of the flock. One with a roost is seen from the ground at
// dusk; any other from above, each bird coloured by its heading.
type sky struct {
	centre exact.Vec
	reach  float64 // from the centre to the nearest edge, in the flock's units

	// Those below are as last drawn.
	size      image.Point // pixels
	pxPerUnit float64
	sheet     flock.Sheet
	pixels    canvas.Pixels
	shade     []uint8 // how much bird lies over each pixel
}

func fromTheGround(f *flock.Flock) bool { return f.Rules.Roost.Pull > 0 }

// frame points the camera at the flock at once.
func (s *sky) frame(f *flock.Flock) { s.centre, s.reach = framing(f) }

// track eases the camera after the flock.
func (s *sky) track(f *flock.Flock) {
	const pan, zoom = 0.06, 0.02
	centre, reach := framing(f)
	s.centre, s.reach = s.centre.Lerp(centre, pan), exact.Lerp(s.reach, reach, zoom)
}

// framing returns a view that holds the flock.
func framing(f *flock.Flock) (centre exact.Vec, reach float64) {
	if side := f.Rules.WrapSide; side > 0 {
		return exact.Vec{X: side / 2, Y: side / 2}, side / 2
	}
	centre = f.Centre()
	if fromTheGround(f) {
		return f.Rules.Roost.Centre.Lerp(centre, 0.9), 1.3 * f.Radius()
	}
	spread := 0.0
	for i := range f.Agents {
		spread += f.Agents[i].Pos.Dist(centre) / float64(len(f.Agents))
	}
	return centre, max(16, 2*spread)
}

// pixelOf returns where a place in the flock is drawn.
func (s *sky) pixelOf(pos exact.Vec) image.Point {
	pos.Y -= s.sheet.Height(pos)
	return pos.Sub(s.centre).Scale(s.pxPerUnit).Point().Add(s.size.Div(2))
}

// placeOf returns about where in the flock a cell of the picture lies.
func (s *sky) placeOf(cell image.Point) exact.Vec {
	return s.centre.Add(exact.FromPoint(image.Pt(cell.X, 2*cell.Y).Sub(s.size.Div(2))).Scale(1 / s.pxPerUnit))
}

func (s *sky) draw(g canvas.Grid, f *flock.Flock, hawks []hawk) {
	s.size = image.Pt(g.W, 2*g.H)
	if g.W == 0 || g.H == 0 {
		return
	}
	s.pxPerUnit, s.sheet = float64(min(s.size.X, s.size.Y))/2/s.reach, flock.Sheet{}
	if side := f.Rules.WrapSide; side > 0 {
		s.pxPerUnit = float64(max(s.size.X, s.size.Y)) / side // a world with no edge fills the picture
	}
	if fromTheGround(f) {
		s.sheet = f.Sheet()
		s.gatherShade(f)
	}
	if g.Look.ASCII || g.Look.Depth == canvas.NoColor {
		s.drawLetters(g, f, hawks)
		return
	}
	s.pixels.Resize(s.size.X, s.size.Y)
	hawkInk := canvas.Ink(0xffffff)
	if fromTheGround(f) {
		s.paintDusk(g.Look.Depth)
		hawkInk = 0x5f0000
	} else {
		s.paintFromAbove(f)
	}
	for _, h := range hawks {
		s.paintHawk(h, hawkInk)
	}
	g.Blit(&s.pixels)
}

// darkest is the shade at which a pixel is all bird.
const darkest = 96

// gatherShade adds up the birds over each pixel, a banking one counting for
// more. Their weight is set so that an open sheet is a half tone at any zoom.
func (s *sky) gatherShade(f *flock.Flock) {
	const openSheet, bankedOverLevel = 12, 4
	s.shade = slices.Grow(s.shade[:0], s.size.X*s.size.Y)[:s.size.X*s.size.Y]
	clear(s.shade)
	radiusPx := f.Radius() * s.pxPerUnit
	weight := exact.Clamp(openSheet*math.Pi*radiusPx*radiusPx/float64(len(f.Agents)), 1, darkest/3)
	for i := range f.Agents {
		if at := s.pixelOf(f.Agents[i].Pos); at.In(image.Rectangle{Max: s.size}) {
			shade := &s.shade[at.Y*s.size.X+at.X]
			*shade = uint8(min(darkest, float64(*shade)+0.5+weight*exact.Lerp(1, bankedOverLevel, f.Agents[i].Bank)))
		}
	}
}

// octant returns which of eight ways a velocity points, clockwise from east.
func octant(vel exact.Vec) int {
	return int(math.Round(math.Atan2(vel.Y, vel.X)/(math.Pi/4))) & 7
}
