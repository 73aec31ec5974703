package charts

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/chart"
	"github.com/thicket/thicket/tui/internal/panel/internal/words"
	"github.com/thicket/thicket/tui/internal/play"
	"github.com/thicket/thicket/tui/internal/ui"
	"github.com/thicket/thicket/world"
)

func (p *panel) countsActions() []ui.Action {
	choosing := p.cast.chartActions()
	if !p.castShown() {
		choosing = []ui.Action{ui.Choose(words.Label(p.s, "species", "add"), "choose the species to chart", func() { p.s.Open(chooser{p}) })}
	}
	choosing = append(choosing, p.castActions()...)
	next := map[chart.Scale]string{chart.Own: "log", chart.Log: "one axis", chart.Linear: "own axes"}[p.scale()]
	scale := []ui.Action{ui.Key("o", words.Label(p.s, next, "scale"), "scale: own axes, log, or one axis", p.nextScale)}
	settings := append(p.zoomActions(), p.placeAction())
	switch {
	case words.OnPhone(p.s): // where a tap picks the moment
		return slices.Concat(choosing, scale, p.rewindActions(), settings, p.cursorActions())
	case p.picking:
		return slices.Concat(p.cursorActions(), p.rewindActions(), choosing, scale, settings)
	}
	return slices.Concat(choosing, scale, settings, p.cursorActions(), p.rewindActions())
}

func (p *panel) scale() chart.Scale {
	switch {
	case p.s.Chart.Log:
		return chart.Log
	case p.oneAxis:
		return chart.Linear
	}
	return chart.Own
}

func (p *panel) nextScale() {
	was := p.scale()
	p.s.Chart.Log, p.oneAxis = was == chart.Own, was == chart.Log
}

func (p *panel) drawCounts(g canvas.Grid) {
	charted := p.s.Charted()
	c := chart.Lines{Scale: p.scale(), YUnit: "animals " + p.place()}
	if ui.Compact(g) {
		c.YUnit = map[bool]string{false: "world", true: "region"}[p.s.Chart.Local]
	}
	for _, index := range charted {
		c.Lines = append(c.Lines, p.survey.line(index))
	}
	p.drawOverTime(p.drawReadings(g, charted), c)
}

// drawOverTime draws a chart of the stretch shown, with its marks and the
// cursor, at the top of the page. A click on it picks a moment.
func (p *panel) drawOverTime(g canvas.Grid, c chart.Lines) { p.drawSince(g, c, p.from) }

// drawSince is drawOverTime for the later part of the stretch.
func (p *panel) drawSince(g canvas.Grid, c chart.Lines, from world.Time) {
	c.From, c.To, c.XUnit, c.Marks = from.Years(), p.to.Years(), "year", p.marks()
	if p.cursor >= from {
		c.Cursor = p.cursorYear()
	}
	frame := c.Draw(g)
	p.columns = frame.Plot.Dx()
	p.onClick(g.Bounds(), func(cell image.Point) { p.pick(inTicks(frame.YearAt(cell.X))) })
}

// drawReadings fills the foot of the page with what can be read off some
// species and a line of status, and returns the room above.
func (p *panel) drawReadings(g canvas.Grid, cast []species.Index) (above canvas.Grid) {
	const leastForHeading = 26
	rows, heading := min(len(cast), g.H/7), 0
	if g.H >= leastForHeading || p.survey.since != nil && rows >= 2 {
		heading = 1
	}
	status, style := p.status(g.W)
	statusRows := 1
	if status == "" || rows < 2 && !p.picking {
		statusRows = 0
	} else if rows < 2 {
		rows = 0
	}
	above, foot := g.CutRows(g.H - heading - rows - statusRows)
	if heading > 0 {
		ui.Section(foot, 0, p.readingsHeading())
	}
	nameWidth := 0
	for _, index := range cast[:rows] {
		nameWidth = min(max(nameWidth, canvas.Width(p.survey.line(index).Name)+1), g.W/4)
	}
	for i, index := range cast[:rows] {
		p.drawReading(foot.Area(0, heading+i, g.W, 1), index, cast, nameWidth)
	}
	foot.Text(0, heading+rows, status, style)
	return above
}

func (p *panel) readingsHeading() string {
	if change := p.survey.since; change != nil {
		return fmt.Sprintf("Since %q in year %d", p.label(*change), change.At.Year())
	}
	return "Over " + p.years()
}

func (p *panel) drawReading(row canvas.Grid, index species.Index, cast []species.Index, nameWidth int) {
	table, line := p.s.World.Species(), p.survey.line(index)
	if end, gone := p.s.World.Census().Extinction(index); gone {
		brief := line.Name + " " + end.Why(table) + ", " + date(end.At)
		row.Text(0, 0, words.FirstThatFits(row.W, play.Obituary(table, index, end), brief), ui.Warning)
		return
	}
	prey := index
	if i := slices.IndexFunc(cast, func(other species.Index) bool { return table.Relation(index, other) == species.Eats }); i >= 0 {
		prey = cast[i]
	}
	read := p.survey.read(index, prey)
	row.Text(0, 0, canvas.Fit(line.Name, nameWidth-1), ui.On(line.Ink))
	text := read.lived.String()
	if read.lived.Lags {
		text = words.FirstThatFits(row.W-nameWidth, text+" behind "+table.All()[prey].Name, text, read.lived.Brief())
	}
	x := row.Text(nameWidth, 0, words.FirstThatFits(row.W-nameWidth, text, read.lived.Brief()), ui.Plain)
	if line.Ghost.Len() > 0 && !strings.HasPrefix(read.lived.String(), read.ghost.String()) {
		row.Text(x, 0, words.FirstThatFits(row.W-x, "   ghost: "+read.ghost.String(), "   ghost: swing "+chart.Fold(read.ghost.Swing), ""), ui.Dim)
	}
}

// status explains the cursor or the ghost, or else how to pick a moment.
func (p *panel) status(width int) (string, canvas.Style) {
	switch {
	case p.picking && p.cursor < p.s.World.Earliest():
		earliest := p.s.World.Earliest()
		return words.FirstThatFits(width, date(p.cursor)+", before play began · r rewinds to "+date(earliest), date(p.cursor)+", before play"), ui.Accent
	case p.picking && words.OnPhone(p.s):
		return words.FirstThatFits(width, date(p.cursor)+` · "go to" rewinds`, date(p.cursor)), ui.Accent
	case p.picking:
		return words.FirstThatFits(width, date(p.cursor)+" · r rewinds the world to here", date(p.cursor)), ui.Accent
	case p.s.Ghost != nil:
		missed, inGhost := p.ghostly()
		quoted := `"` + p.label(missed) + `"`
		if inGhost {
			return words.FirstThatFits(width, "dotted: the future that you left, with "+quoted, "dotted: with "+quoted), ui.Dim
		}
		return words.FirstThatFits(width, "dotted: the ghost world, without "+quoted+" · u undoes it", "dotted: without "+quoted), ui.Dim
	}
	return words.FirstThatFits(width, "Press t for time-lapse, or click a moment to rewind to.",
		"t time-lapse · click to rewind", ""), ui.Dim
}

// ghostly returns the change that sets the ghost apart, and whether it is the
// ghost that has it.
func (p *panel) ghostly() (change sim.Change, inGhost bool) {
	lived, ghost := p.s.World.Changes(), p.s.Ghost.Changes()
	if inGhost = len(ghost) > len(lived); inGhost {
		lived, ghost = ghost, lived
	}
	for i, change := range lived {
		if i == len(ghost) || change.At != ghost[i].At || change.String() != ghost[i].String() {
			return change, inGhost
		}
	}
	return change, inGhost
}
