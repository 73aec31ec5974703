package charts

import (
	"slices"

	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/chart"
	"github.com/thicket/thicket/tui/internal/panel/internal/words"
	"github.com/thicket/thicket/tui/internal/ui"
)

func (p *panel) phaseActions() []ui.Action {
	scale := p.toggle("o", &p.s.Chart.Log, "log", "linear", "scale", "switch between linear and log scales")
	return slices.Concat(p.cast.moveActions(), []ui.Action{scale}, p.castActions(), []ui.Action{p.placeAction()},
		p.cursorActions(), p.rewindActions(), p.zoomActions())
}

// drawPhase plots a predator against its prey. Given the height, their counts
// over time run above it, so that the cursor moves through both.
func (p *panel) drawPhase(g canvas.Grid) {
	const leastForBoth, stripRows = 28, 9
	prey, predator, ok := p.cast.pair()
	x, y := p.survey.line(prey), p.survey.line(predator)
	if !ok {
		ui.Paragraph(g, g.H/3, "The "+x.Name+" hunts nothing, and nothing hunts it. Choose another species.", ui.Dim)
		return
	}
	g = p.drawReadings(g, []species.Index{prey, predator})
	if g.H >= leastForBoth {
		var strip canvas.Grid
		strip, g = g.CutRows(stripRows)
		p.drawOverTime(strip, chart.Lines{Lines: []chart.Line{x, y}, Scale: chart.Own})
	}
	chart.Phase{X: x, Y: y, Log: p.s.Chart.Log, Cursor: p.cursorYear()}.Draw(g)
	g.TextRight(0, words.FirstThatFits(g.W/2, p.years()+", "+p.place(), p.place(), ""), ui.Dim)
}
