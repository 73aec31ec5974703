// Package compare is the screen that sets real counts above a world's.
package compare

import (
	"slices"
	"strings"

	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/chart"
	"github.com/thicket/thicket/tui/internal/ui"
)

// Side is one of the two records.
type Side struct {
	Title string
	// Lines are at least one, each with points.
	Lines []chart.Line
	// Readings are short phrases.
	Readings []string
}

type panel struct {
	sides [2]Side
	notes []string

	log, notesOpen bool
	// zoom is how many times the span has been halved, and start is the share
	// of it that lies off to the left.
	zoom  int
	start float64
	// zoomChosen is set once the zoom no longer follows the window's width.
	zoomChosen bool
	noteRows   ui.List
}

// New returns the screen. The notes say what was assumed and what is doubtful.
func New(observed, world Side, notes []string) ui.Panel {
	return &panel{sides: [2]Side{observed, world}, notes: notes}
}

func (p *panel) Title() string { return "Real counts beside a world's" }

func (p *panel) Actions() []ui.Action {
	toggleNotes := func() { p.notesOpen = !p.notesOpen }
	if p.notesOpen {
		return append([]ui.Action{ui.Next("charts", "back to the charts", toggleNotes)}, ui.Vertical("scroll", p.noteRows.Move)...)
	}
	actions := []ui.Action{
		ui.Next("notes", "every reading, and what was assumed", toggleNotes),
		ui.Key("z", "zoom", "show all the years, a half or a quarter", p.cycleZoom),
	}
	if p.zoom > 0 {
		actions = append(actions, ui.Horizontal("years", p.pan)...)
	}
	return append(actions, ui.Key("o", "log", "switch between linear and log scales", func() { p.log = !p.log }))
}

const zooms = 3

func (p *panel) shown() float64 { return 1 / float64(int(1)<<p.zoom) }

func (p *panel) cycleZoom() {
	p.zoom, p.zoomChosen = (p.zoom+1)%zooms, true
	p.pan(0)
}

func (p *panel) pan(by int) { p.start = min(max(p.start+float64(by)*p.shown()/4, 0), 1-p.shown()) }

func (p *panel) Draw(g canvas.Grid) {
	if !ui.Compact(g) {
		g = g.Inset(1, 0)
	}
	if p.notesOpen {
		p.drawNotes(g)
		return
	}
	if !p.zoomChosen {
		p.fitZoom(g.W)
	}
	const leastForNotes, mostNoteRows = 32, 4
	if g.H >= leastForNotes {
		lines := ui.Wrap(strings.Join(p.notes, " · "), g.W)
		var notes canvas.Grid
		g, notes = g.CutRows(-min(len(lines), mostNoteRows) - 1)
		ui.Section(notes, 0, "Notes")
		ui.Paragraph(notes, 1, strings.Join(lines, "\n"), ui.Dim)
	}
	top, bottom := g.CutRows(g.H / 2)
	p.drawSide(top, p.sides[0])
	p.drawSide(bottom, p.sides[1])
}

// fitZoom zooms in until a ten-year cycle has room to rise and fall.
func (p *panel) fitZoom(columns int) {
	const mostYearsPerColumn = 1.6
	for p.zoom = 0; p.zoom < zooms-1 && p.sides[0].Lines[0].Span()*p.shown() > mostYearsPerColumn*float64(columns); {
		p.zoom++
	}
	p.pan(0)
}

func (p *panel) drawSide(g canvas.Grid, side Side) {
	const leastChartRows, mostLines = 6, 4
	ui.Section(g, 0, side.Title)
	readings := flow(side.Readings, g.W)
	readings = readings[:max(min(len(readings), g.H-1-leastChartRows, 2), 0)]
	for i, line := range readings {
		g.Text(0, 1+i, line, ui.Plain)
	}
	first := side.Lines[0]
	c := chart.Lines{Lines: side.Lines[:min(len(side.Lines), mostLines)], Scale: chart.Own, XUnit: "year", NamesOnly: true}
	c.From = first.Years[0] + p.start*first.Span()
	c.To = c.From + p.shown()*first.Span()
	if p.log {
		c.Scale = chart.Log
	}
	_, rest := g.CutRows(1 + len(readings))
	c.Draw(rest)
}

func (p *panel) drawNotes(g canvas.Grid) {
	var lines []string
	var headings []int
	for _, part := range []Side{p.sides[0], p.sides[1], {Title: "Notes", Readings: p.notes}} {
		headings, lines = append(headings, len(lines)), append(lines, part.Title)
		for _, phrase := range part.Readings {
			lines = append(lines, ui.Wrap(phrase, g.W-2)...)
		}
	}
	p.noteRows.Len = len(lines)
	p.noteRows.Draw(g, func(row canvas.Grid, index int) {
		if slices.Contains(headings, index) {
			ui.Section(row, 0, lines[index])
		} else {
			row.Text(0, 0, lines[index], ui.Plain)
		}
	})
}

// flow sets phrases in lines, without breaking any.
func flow(phrases []string, width int) []string {
	var lines []string
	for _, phrase := range phrases {
		if last := len(lines) - 1; last >= 0 && canvas.Width(lines[last]+" · "+phrase) <= width {
			lines[last] += " · " + phrase
		} else {
			lines = append(lines, canvas.Fit(phrase, width))
		}
	}
	return lines
}
