package perches

import (
	"fmt"
	"slices"
	"strings"

	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/chart"
	"github.com/thicket/thicket/tui/internal/panel/internal/words"
	"github.com/thicket/thicket/tui/internal/ui"
)

// kinds returns the species that have roosts.
func (p *panel) kinds() []*species.Species {
	var kinds []*species.Species
	cast := p.World.Species().All()
	for i := range cast {
		if len(cast[i].Roost.On) > 0 {
			kinds = append(kinds, &cast[i])
		}
	}
	return kinds
}

// headingRows says whether a list of so many rows can spare one for a heading.
func headingRows(rows int) int { return min(rows/3, 1) }

// drawBudgets shows each kind's live count over its cap, in two columns if one
// is too short.
func (p *panel) drawBudgets(g canvas.Grid) {
	const leastWidth = 17
	kinds := p.kinds()
	columns := 1
	if g.H <= len(kinds) && g.W > 2*leastWidth {
		columns = 2
	}
	rows := (len(kinds) + columns - 1) / columns
	if g.H > rows {
		ui.Section(g, 0, words.FirstThatFits(g.W-2, "Live now / most allowed", "Live / allowed"))
		_, g = g.CutRows(1)
	}
	width := (g.W+2)/columns - 2
	for i, kind := range kinds {
		p.drawBudget(g.Area(i/rows*(width+2), i%rows, width, 1), kind)
	}
}

func (p *panel) drawBudget(row canvas.Grid, kind *species.Species) {
	const nameWidth, countWidth, leastBar = 10, 10, 6
	count, ink := p.View.Live(kind.Index), ui.On(chart.SpeciesInk(p.World.Species(), kind.Index))
	end := row.TextRight(0, fmt.Sprintf("/%d", kind.LiveCap), ui.Dim)
	figures, _ := row.CutColumns(end)
	end = figures.TextRight(0, fmt.Sprint(count), ui.Plain)
	if width := row.W - nameWidth - countWidth; width >= leastBar {
		full := min(width, (count*width+kind.LiveCap-1)/max(kind.LiveCap, 1))
		row.Text(row.Text(nameWidth, 0, strings.Repeat("━", full), ink), 0, strings.Repeat("─", width-full), ui.Line)
		end = nameWidth
	}
	row.Text(0, 0, canvas.Fit(kind.Name, end-1), ink)
}

// sightings leaves out those that a later one repeats, as when a roost comes
// into view twice.
func (p *panel) sightings() []live.Event {
	var kept []live.Event
	for _, event := range p.View.Sightings() {
		if !slices.ContainsFunc(kept, func(later live.Event) bool {
			return later.Kind == event.Kind && later.Species == event.Species && later.Count == event.Count
		}) {
			kept = append(kept, event)
		}
	}
	return kept
}

func (p *panel) drawSightings(g canvas.Grid) {
	if headingRows(g.H) > 0 {
		ui.Section(g, 0, "Sightings")
		_, g = g.CutRows(1)
	}
	sightings := p.sightings()
	if len(sightings) == 0 {
		g.Text(0, 0, canvas.Fit("None yet: try the next perch.", g.W), ui.Dim)
	}
	for y, event := range sightings {
		style, deed := ui.Plain, "seen"
		if event.Kind == live.Alarm {
			style, deed = ui.Warning, "took fright"
		}
		kind := &p.World.Species().All()[event.Species]
		name := kind.Plural
		if event.Count == 1 {
			name = kind.Name
		}
		x := g.Text(0, y, event.At.HourMinute(), ui.Dim) + 1
		g.Text(x, y, canvas.Fit(fmt.Sprintf("%d %s %s", event.Count, name, deed), g.W-x), style)
	}
}
