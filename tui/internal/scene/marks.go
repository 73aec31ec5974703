package scene

import (
	"image"
	"math"

	"github.com/thicket/thicket/tui/internal/scene/internal/art"
	"github.com/thicket/thicket/tui/internal/scene/internal/palette"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// printMarks prints what is there for the player rather than of the world.
func (p *Painter) printMarks() {
	if p.Zoom == Atlas && p.roomForMarks() {
		p.printFrame(p.cameraFrame())
	}
	if p.Zoom == Atlas && p.roomForMarks() && !p.cramped() {
		p.printStamp(art.CampMark, p.camp().Add(image.Pt(0, 1)))
	}
	if p.Zoom == Atlas {
		p.printStamp(art.WalkerMark, p.dot(p.view.Walker().Pos).Add(image.Pt(0, 1)))
	}
	if head, found := p.selectedHead(); found {
		p.printStamp(art.Pointer(p.Zoom == Close), head.Sub(image.Pt(0, 2)))
	}
	if p.Cursor != nil {
		p.printCursor()
	}
}

// roomForMarks is false for a thumbnail of the atlas, which shows only the walker.
func (p *Painter) roomForMarks() bool { return p.grid.W >= 40 }

// cramped is true of a phone's atlas, where the camp and a crosshair would fill
// the camera's frame.
func (p *Painter) cramped() bool { return p.Zoom == Atlas && min(p.dots.Dx(), p.dots.Dy()) < 48 }

func (p *Painter) camp() image.Point { return p.dot(world.TileCentre(p.terrain.Camp())) }

// selectedHead returns the top of the selected animal.
func (p *Painter) selectedHead() (dot image.Point, found bool) {
	if p.Selected == 0 {
		return dot, false
	}
	if p.Zoom == Atlas {
		px, found := p.view.Locate(p.Selected)
		return p.dot(px), found
	}
	for i := range p.cast {
		if a := &p.cast[i]; a.ID == p.Selected {
			return image.Pt(a.foot.X, a.box.Min.Y), true
		}
	}
	return dot, false
}

// cameraFrame returns what the wide zoom would show, as the atlas has it.
func (p *Painter) cameraFrame() image.Rectangle {
	reach := p.dot(exact.FromPoint(p.dots.Size().Mul(widePx).Div(2)))
	reach = image.Pt(max(reach.X, 4), max(reach.Y, 3))
	return image.Rectangle{Min: reach.Mul(-1), Max: reach}.Add(p.dot(p.Centre))
}

// printFrame rules a rectangle in white, or in black on pale ground.
func (p *Painter) printFrame(r image.Rectangle) {
	rule := func(x, y int) {
		m := palette.WhiteMark
		if d := p.sheet.At(x, y); p.Overlay.recolours() || d != nil && d.Top.Ramp() == palette.Snow {
			m = palette.BlackMark
		}
		p.mark(image.Pt(x, y), m)
	}
	for x := r.Min.X; x <= r.Max.X; x++ {
		rule(x, r.Min.Y)
		rule(x, r.Max.Y)
	}
	for y := r.Min.Y; y <= r.Max.Y; y++ {
		rule(r.Min.X, y)
		rule(r.Max.X, y)
	}
}

func (p *Painter) printCursor() {
	if p.cramped() && p.roomForMarks() && p.Cursor.RadiusPx == 0 {
		return // the frame shows the place
	}
	p.traceCursor(func(dot image.Point, step int) {
		p.mark(dot, [...]palette.Material{palette.WhiteMark, palette.BlackMark}[step/3%2])
	})
	p.printStamp(art.Crosshair, p.dot(p.Cursor.Centre).Add(image.Pt(0, len(art.Crosshair)/2)))
}

// traceCursor visits the dots round the cursor's reach, in order.
func (p *Painter) traceCursor(visit func(dot image.Point, step int)) {
	const longest = 1 << 14
	radius := p.Cursor.RadiusPx / p.pxPerDot
	centre := exact.FromPoint(p.dot(p.Cursor.Centre)).Add(exact.Vec{X: 0.5, Y: 0.5})
	steps := 6 * int(min(math.Ceil(radius*exact.Turn/6), longest))
	for step := range steps {
		visit(centre.Add(exact.Heading(exact.Turn*float64(step)/float64(steps)).Scale(radius)).Point(), step)
	}
}

func (p *Painter) printStamp(s art.Stamp, foot image.Point) {
	for at, m := range s.Dots() {
		p.mark(foot.Add(at), m)
	}
}

func (p *Painter) mark(dot image.Point, m palette.Material) { p.put(dot.X, dot.Y, p.palette.Ink(m, 0)) }
