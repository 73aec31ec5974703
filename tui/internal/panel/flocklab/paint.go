package flocklab

import (
	"image"
	"math"

	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/ui"
	"github.com/thicket/thicket/world/exact"
)

// duskInks run from overhead down to the horizon, and are all in the 256-colour
// palette.
var duskInks = [...]canvas.Ink{0xafafd7, 0xd7afd7, 0xffafaf, 0xffd7af, 0xffd787}

// smokeInks are ever thicker flocks in that palette, whose own mixtures go grey.
var smokeInks = [...]canvas.Ink{0xaf87af, 0x875f87, 0x585858, 0x444444, 0x303030, 0x1c1c1c}

// headingInks go round the compass by octant, so a mill is a colour wheel.
var headingInks = [8]canvas.Ink{0xffd75f, 0xafd75f, 0x5fd7af, 0x5fd7ff, 0x87afff, 0xd787ff, 0xff87af, 0xffaf5f}

const silhouette canvas.Ink = 0x1c1c26

// paintDusk paints the shade against the sunset, above a line of trees.
func (s *sky) paintDusk(depth canvas.Depth) {
	for y := range s.size.Y {
		ramp := duskRamp(float64(y)/float64(s.size.Y), depth)
		for x := range s.size.X {
			s.pixels.Set(x, y, ramp[s.shade[y*s.size.X+x]])
		}
	}
	for x := range s.size.X {
		for y := s.size.Y - treeline(x, s.size.Y/9); y < s.size.Y; y++ {
			s.pixels.Set(x, y, silhouette)
		}
	}
}

// duskRamp returns the ink of each shade, a share of the way down the sky. The
// sky is blended in true colour, banded with 256, and flat with fewer.
func duskRamp(down float64, depth canvas.Depth) (ramp [darkest + 1]canvas.Ink) {
	along := down * float64(len(duskInks)-1)
	light := duskInks[int(along)].Mix(duskInks[int(along)+1], along-math.Floor(along))
	if depth == canvas.Colors16 {
		light = ui.Chalk
	}
	for shade := range ramp {
		clearness := 1 - float64(shade)/darkest
		ramp[shade] = silhouette.Mix(light, clearness*clearness)
		if depth == canvas.Colors256 {
			ramp[shade] = smokeInks[min(len(smokeInks)-1, shade*len(smokeInks)*3/2/darkest)]
		}
	}
	if depth == canvas.Colors256 {
		ramp[0] = duskInks[int(along+0.5)]
	}
	return ramp
}

// treeline returns the height of a column of round crowns and gaps.
func treeline(x, tallest int) int {
	const crownPx = 4
	height := 1.0
	for tree := x/crownPx - 1; tree <= x/crownPx+1; tree++ {
		size := exact.NewKey("treeline").Nth(tree).Float()
		across := (float64(x) - (float64(tree)+0.5)*crownPx) / (2 + 3*size)
		height = max(height, float64(tallest)*size*size*math.Sqrt(max(0, 1-across*across))+1)
	}
	return int(height)
}

// paintFromAbove paints the birds with fading tails, over dots that stay put
// and so show the flock's own travel.
func (s *sky) paintFromAbove(f *flock.Flock) {
	const mostWithTails = 400
	s.pixels.Fill(ui.Paper)
	gap := math.Exp2(math.Round(math.Log2(s.reach / 2.5)))
	corner := s.placeOf(image.Point{}).Scale(1 / gap).Point()
	across := exact.FromPoint(s.size).Scale(1 / s.pxPerUnit / gap).Point()
	for y := range across.Y + 2 {
		for x := range across.X + 2 {
			s.dot(s.pixelOf(exact.FromPoint(corner.Add(image.Pt(x, y))).Scale(gap)), ui.Raised)
		}
	}
	tailPx := 0
	if len(f.Agents) <= mostWithTails {
		tailPx = min(3, int(s.pxPerUnit+0.5))
	}
	for behind := tailPx; behind >= 0; behind-- {
		for i := range f.Agents {
			agent := &f.Agents[i]
			ink := ui.Paper.Mix(headingInks[octant(agent.Vel)], 1/float64(1+behind))
			s.dot(s.pixelOf(agent.Pos.Sub(agent.Vel.Unit().Scale(float64(behind)/s.pxPerUnit))), ink)
		}
	}
}

func (s *sky) dot(at image.Point, ink canvas.Ink) { s.pixels.Set(at.X, at.Y, ink) }

// paintHawk paints a body and swept wings, turned the way that it flies.
func (s *sky) paintHawk(h hawk, ink canvas.Ink) {
	middle, heading := exact.FromPoint(s.pixelOf(h.Pos)).Add(exact.Vec{X: 0.5, Y: 0.5}), h.Vel.Unit()
	for _, part := range [...]exact.Vec{{X: 2}, {X: 1}, {}, {X: -1}, {X: -2}, {X: 1, Y: 1}, {Y: 1}, {X: 0.5, Y: 2}, {X: -0.3, Y: 2.8}, {X: -1.2, Y: 3.5}} {
		s.dot(middle.Add(part.Rotate(heading)).Point(), ink)
		part.Y = -part.Y
		s.dot(middle.Add(part.Rotate(heading)).Point(), ink)
	}
}

// drawLetters is the picture for a terminal with no blocks or no colour.
func (s *sky) drawLetters(g canvas.Grid, f *flock.Flock, hawks []hawk) {
	const tones, arrows = " .:-=+*#%@", `>\v/<\^/`
	letter := func(px image.Point, r byte, style canvas.Style) {
		g.Set(px.X, px.Y>>1, canvas.Cell{Rune: rune(r), Style: style})
	}
	if fromTheGround(f) {
		for y := 0; y < s.size.Y; y += 2 {
			for x := range s.size.X {
				shade := int(s.shade[y*s.size.X+x] + s.shade[(y+1)*s.size.X+x])
				letter(image.Pt(x, y), tones[(shade*(len(tones)-1)+2*darkest-1)/(2*darkest)], ui.Plain)
			}
		}
	} else {
		for _, agent := range f.Agents {
			way := octant(agent.Vel)
			letter(s.pixelOf(agent.Pos), arrows[way], ui.On(headingInks[way]))
		}
	}
	for _, h := range hawks {
		letter(s.pixelOf(h.Pos), 'H', ui.Selected)
	}
}
