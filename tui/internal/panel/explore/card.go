package explore

import (
	"image"

	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/play"
	"github.com/thicket/thicket/tui/internal/scene"
	"github.com/thicket/thicket/tui/internal/ui"
)

const portraitColumns, portraitRows = 16, 6

func (p *Panel) picked() (live.Animal, bool) {
	if p.s.Picked == 0 || p.onAtlas() {
		return live.Animal{}, false
	}
	return p.s.View.Animal(p.s.Picked)
}

func (p *Panel) fullName(animal live.Animal) string {
	return p.s.View.Name(animal.ID) + " the " + p.s.World.Species().All()[animal.Species].Name
}

// drawCard describes the picked animal down the sidebar, and returns the rows
// that it took.
func (p *Panel) drawCard(g canvas.Grid) int {
	animal, ok := p.picked()
	if !ok {
		return 0
	}
	body := p.s.View.Body(animal.Species)
	ui.Section(g, 0, p.fullName(animal))
	scene.Portrait(g.Area(0, 1, portraitColumns, portraitRows), body, animal.Pose, animal.Frame)
	ui.Paragraph(g.Area(portraitColumns+1, 1, g.W-portraitColumns-1, portraitRows), 0, play.Doing(animal), ui.Plain)
	return ui.Paragraph(g, portraitRows+1, body.Description, ui.Dim) + 1
}

// drawCardOver describes the picked animal across the foot of a small screen,
// and returns what is left of the picture.
func (p *Panel) drawCardOver(g, picture canvas.Grid) canvas.Grid {
	const leastForPortrait = 15
	animal, ok := p.picked()
	if !ok {
		return picture
	}
	rows := 2
	if g.H >= leastForPortrait {
		rows = portraitRows - 1
	}
	_, card := g.CutRows(-rows)
	card.Clear(ui.Plain)
	body, text := p.s.View.Body(animal.Species), card.Inset(1, 0)
	if rows > 2 {
		scene.Portrait(card.Area(0, 0, portraitColumns-2, rows), body, animal.Pose, animal.Frame)
		_, text = card.CutColumns(portraitColumns - 1)
	}
	text.Text(0, 0, canvas.Fit(p.fullName(animal), text.W), ui.Heading)
	y := ui.Paragraph(text, 1, play.Doing(animal), ui.Plain)
	ui.Excerpt(text.Area(0, y, text.W, text.H-y), body.Description, ui.Dim)
	p.links = append([]link{{image.Rect(0, g.H-rows, g.W, g.H), p.describePicked}}, p.links...)
	return picture.Area(0, 0, picture.W, min(picture.H, g.H-rows))
}

func (p *Panel) describePicked() {
	if animal, ok := p.picked(); ok {
		p.s.Open(ui.NewPage(p.s, p.fullName(animal), "Now: "+play.Doing(animal)+".\n\n"+p.s.View.Body(animal.Species).Description))
	}
}
