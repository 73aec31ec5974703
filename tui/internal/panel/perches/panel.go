// Package perches is the panel that shows the machinery round the camera: its
// bands, the places where birds and bats sit, and how many of them are live.
package perches

import (
	"image"

	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/play"
	"github.com/thicket/thicket/tui/internal/scene"
	"github.com/thicket/thicket/tui/internal/ui"
	"github.com/thicket/thicket/world/exact"
)

type panel struct {
	*play.Session
	overview overview
	tour     tour
	layout   layout // as last drawn
}

// New returns the panel.
func New(s *play.Session) ui.Panel {
	s.Visit(s.Camera.Centre)
	return &panel{Session: s}
}

func (p *panel) Title() string { return "Perches" }

// layout is where the parts go. One that there is no room for is empty.
type layout struct{ scene, overview, legend, budgets, sightings image.Rectangle }

func arrange(g canvas.Grid, kinds int) layout {
	if ui.Compact(g) {
		const budgetsWidth = 17
		top, bottom := g.H*2/5, g.H-2
		return layout{
			scene:     rect(0, 0, g.W, top),
			overview:  rect(0, top, g.W-budgetsWidth-1, bottom),
			budgets:   rect(g.W-budgetsWidth, top, g.W, bottom),
			legend:    rect(0, bottom, g.W, bottom+1),
			sightings: rect(0, bottom+1, g.W, g.H),
		}
	}
	left := g.W - min(max(g.W*2/5, 38), 72)
	legend, budgetRows, gap := g.H*3/5, 1+(kinds+1)/2, 0
	if g.H >= 4*kinds+10 { // room for one kind to a row, and for gaps
		legend, budgetRows, gap = g.H*11/20, 1+kinds, 1
	}
	budgets := legend + 1 + gap
	return layout{
		scene:     rect(0, 0, left-1, g.H),
		overview:  rect(left, 0, g.W, legend),
		legend:    rect(left, legend, g.W, legend+1),
		budgets:   rect(left, budgets, g.W, budgets+budgetRows),
		sightings: rect(left, budgets+budgetRows+gap, g.W, g.H),
	}
}

// rect is image.Rect without its swapping of corners that have crossed.
func rect(left, top, right, bottom int) image.Rectangle {
	return image.Rect(left, top, max(left, right), max(top, bottom))
}

func (p *panel) Draw(g canvas.Grid) {
	p.layout = arrange(g, len(p.kinds()))
	p.SetWindow(p.layout.scene.Size())
	p.Painter.Paint(g.Sub(p.layout.scene), p.World, p.View, p.camera(), scene.Options{})
	p.overview.draw(g.Sub(p.layout.overview), p.Session)
	drawLegend(g.Sub(p.layout.legend))
	p.drawBudgets(g.Sub(p.layout.budgets))
	p.drawSightings(g.Sub(p.layout.sightings))
}

// camera is the session's, but never the atlas, which has no individuals.
func (p *panel) camera() scene.Camera {
	return scene.Camera{Centre: p.Camera.Centre, Zoom: min(p.Camera.Zoom, scene.Wide)}
}

func (p *panel) Actions() []ui.Action {
	const stepsAcross = 8
	pan := func(x, y int) {
		stepPx := float64(max(p.Seen().Dx()/stepsAcross, 1))
		p.Pan(exact.FromPoint(image.Pt(x, y)).Scale(stepPx))
	}
	actions := []ui.Action{
		ui.Next("next perch", "Jump to another roost and watch from there", p.visitNext),
		ui.Key("!", "startle", "Startle the birds in the middle of the picture", p.Startle),
	}
	actions = append(actions, ui.Horizontal("pan", func(by int) { pan(by, 0) })...)
	actions = append(actions, ui.Vertical("pan", func(by int) { pan(0, by) })...)
	return append(actions,
		ui.Choose("walk up", "Bring the walker, and walk to the middle of the picture", p.walkUp),
		ui.Key("p", "walker", "Put the camera back on the walker", p.ReturnToWalker),
		ui.Key("z", "zoom", "Switch between the close and wide zooms", func() { p.SetZoom(scene.Wide - p.camera().Zoom) }),
	)
}

// walkUp sends the walker towards what the camera is on, from the edge of the
// picture if it is not in it, and leaves the camera where it is.
func (p *panel) walkUp() {
	seen, goal := p.Seen(), p.Camera.Centre
	if !p.View.Walker().Pos.Point().In(seen) {
		p.View.PlaceWalker(exact.Vec{X: float64(seen.Min.X + seen.Dx()/10), Y: goal.Y + float64(seen.Dy()/3)})
	}
	p.LookAt(goal)
	p.WalkTo(goal.Add(exact.Vec{Y: sitterHeightPx}))
}

// Click walks to a spot in the picture, or looks at one on the overview or in
// the sightings.
func (p *panel) Click(cell image.Point) {
	switch l := p.layout; {
	case cell.In(l.scene):
		p.WalkTo(p.camera().ToWorld(cell.Sub(l.scene.Min), l.scene.Size(), p.World.Terrain().Size()))
	case cell.In(l.overview):
		p.LookAt(p.overview.toWorld(cell.Sub(l.overview.Min)))
	case cell.In(l.sightings):
		row := cell.Y - l.sightings.Min.Y - headingRows(l.sightings.Dy())
		if sightings := p.View.Sightings(); row >= 0 && row < len(sightings) {
			p.LookAt(sightings[row].Pos.Sub(exact.Vec{Y: sitterHeightPx}))
		}
	}
}
