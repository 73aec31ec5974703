package charts

import (
	"cmp"
	"image"
	"slices"

	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/chart"
	"github.com/thicket/thicket/tui/internal/panel/internal/words"
	"github.com/thicket/thicket/tui/internal/ui"
	"github.com/thicket/thicket/world"
)

// event is a change or an extinction.
type event struct {
	at world.Time
	// label is what a mark on a chart has room for.
	label, text string
	style       canvas.Style
}

// label describes a change without its place.
func (p *panel) label(change sim.Change) string {
	change.Place = nil
	return change.Describe(p.s.World.Species())
}

// history returns the events in order of time.
func (p *panel) history() []event {
	w := p.s.World
	var events []event
	for _, change := range w.Changes() {
		e := event{change.At, p.label(change), change.Describe(w.Species()), ui.Plain}
		if change.At > w.Now() {
			e.text, e.style = "to come: "+e.text, ui.Dim
		}
		events = append(events, e)
	}
	for _, kind := range p.cast.all() {
		if end, gone := w.Census().Extinction(kind.Index); gone {
			label := kind.Name + " extinct"
			events = append(events, event{end.At, label, label + ": " + end.Why(w.Species()), ui.Warning})
		}
	}
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.at, b.at) })
	return events
}

func (p *panel) marks() []chart.Mark {
	var marks []chart.Mark
	for _, e := range p.history() {
		marks = append(marks, chart.Mark{Year: e.at.Years(), Label: e.label})
	}
	if now := p.s.World.Now(); p.to > now {
		marks = append(marks, chart.Mark{Year: now.Years(), Label: "now"})
	}
	return marks
}

func (p *panel) eventsActions() []ui.Action {
	events := p.history()
	if p.events.Len = len(events); len(events) == 0 {
		return nil
	}
	return append(ui.Vertical(words.Label(p.s, "choose", "pick"), p.events.Move),
		ui.Choose("show", "show the moment before it on the chart", p.showEvent),
		ui.Key("r", words.Label(p.s, "rewind", "go to"), "rewind to just before it", func() {
			p.showEvent()
			p.rewind()
		}))
}

// showEvent picks the moment before the chosen event, on the chart of counts.
func (p *panel) showEvent() {
	if events := p.history(); p.events.Selected < len(events) {
		p.s.Chart.Local = false
		p.pick(events[len(events)-1-p.events.Selected].at - world.Tick)
		p.turnTo(0)
	}
}

func (p *panel) drawEvents(g canvas.Grid) {
	events := p.history()
	slices.Reverse(events)
	ui.Section(g, 0, "Changes and extinctions, latest first")
	if len(events) == 0 {
		ui.Paragraph(g, 2, "Nothing has been changed, and no species has died out. To change the world, press i on the scene, or choose Intervene in the menu.", ui.Dim)
		return
	}
	area := image.Rect(0, 1, g.W, g.H)
	p.events.Len = len(events)
	p.events.Draw(g.Sub(area), func(row canvas.Grid, i int) {
		textX := row.Text(0, 0, events[i].at.String(), ui.Dim) + 1
		if !ui.Compact(g) {
			textX = max(textX, len("1000y 47d 00:00  "))
		}
		row.Text(textX, 0, canvas.Fit(events[i].text, row.W-textX), events[i].style)
	})
	p.onClick(area, func(cell image.Point) {
		if p.events.Pick(cell.Y) {
			p.showEvent()
		}
	})
}
