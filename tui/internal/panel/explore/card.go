package explore

import (
	"image"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/play"
	"github.com/thicket/thicket/tui/internal/scene"
	"github.com/thicket/thicket/tui/internal/ui"
)

// portraitSize returns the cells that an animal needs, standing or as it is now.
func portraitSize(body *creatures.Body) image.Point {
	extent := body.Extent(creatures.Stand, creatures.Close).Union(body.Extent(body.Travel, creatures.Close))
	return image.Pt(max(extent.Dx()+2, 14), max((extent.Dy()+2)/2, 5))
}

// portray shows an animal as it is, if that fits, and else standing.
func portray(g canvas.Grid, body *creatures.Body, animal live.Animal) {
	if extent := body.Extent(animal.Pose, creatures.Close); extent.Dx() > g.W || extent.Dy() > 2*g.H {
		animal.Pose, animal.Frame = creatures.Stand, 0
	}
	scene.Portrait(g, body.Individual(uint64(animal.ID)), animal.Pose, animal.Frame)
}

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
	rows := portraitSize(body).Y
	portray(g.Area(0, 1, g.W, rows), body, animal)
	const doingRows = 2 // kept whether used or not, so that the text below holds still
	ui.Excerpt(g.Area(0, rows+1, g.W, doingRows), play.Doing(animal), ui.Plain)
	return ui.Paragraph(g, rows+1+doingRows, body.Description, ui.Dim) + 1
}

// drawCardOver describes the picked animal across a small screen, and returns
// what is left of the picture.
func (p *Panel) drawCardOver(g canvas.Grid, parts layout) canvas.Grid {
	const leastForPortrait = 15
	animal, ok := p.picked()
	if !ok {
		return g.Sub(parts.picture)
	}
	body := p.s.View.Body(animal.Species)
	portrait := portraitSize(body)
	rows := portrait.Y
	if g.H < leastForPortrait || rows > g.H*2/5+1 {
		rows, portrait.X = min(g.H/4, 4), 0
	}
	area, rest := p.placeCard(parts, rows, animal)
	card := g.Sub(area)
	card.Clear(ui.Plain)
	portray(card.Area(0, 0, portrait.X, rows), body, animal)
	text := card.Area(portrait.X+1, 0, card.W-portrait.X-2, rows)
	text.Text(0, 0, canvas.Fit(p.fullName(animal), text.W), ui.Heading)
	doing := min(len(ui.Wrap(play.Doing(animal), text.W)), rows-1)
	ui.Excerpt(text.Area(0, 1, text.W, doing), play.Doing(animal), ui.Plain)
	ui.Excerpt(text.Area(0, 1+doing, text.W, text.H), body.Description, ui.Dim)
	p.links = append([]link{{area, p.describePicked}}, p.links...)
	return g.Sub(rest)
}

// placeCard covers the sparklines but never the legend, and changes ends only
// when it would hide its animal.
func (p *Panel) placeCard(parts layout, rows int, animal live.Animal) (card, rest image.Rectangle) {
	rest = parts.picture
	foot := rest
	if parts.legend.Empty() {
		foot = foot.Union(parts.strip)
	}
	foot.Min.Y = foot.Max.Y - rows
	if y := p.camera().ToCell(animal.Pos, rest.Size(), p.size()).Y; y >= foot.Min.Y {
		p.cardOnTop = true
	} else if y < rest.Dy()/2 {
		p.cardOnTop = false
	}
	if p.cardOnTop {
		rest.Min.Y += rows
		return image.Rect(0, 0, rest.Max.X, rows), rest
	}
	rest.Max.Y = min(rest.Max.Y, foot.Min.Y)
	return foot, rest
}

func (p *Panel) describePicked() {
	if animal, ok := p.picked(); ok {
		p.s.Open(ui.NewPage(p.s, p.fullName(animal), "Now: "+play.Doing(animal)+".\n\n"+p.s.View.Body(animal.Species).Description))
	}
}
