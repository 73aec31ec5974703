package charts

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/thicket/thicket/fauna/census"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/chart"
	"github.com/thicket/thicket/tui/internal/play"
	"github.com/thicket/thicket/tui/internal/ui"
	"github.com/thicket/thicket/world"
)

// fewestDeaths is the least that is not put down to rounding in the books.
const fewestDeaths = 0.01

func (p *panel) deathsActions() []ui.Action {
	return slices.Concat(p.cast.moveActions(), p.zoomActions(), p.cursorActions())
}

// drawDeaths shows what killed one species over the stretch shown or the year
// picked and, given the height, year by year. The books are kept for the whole world.
func (p *panel) drawDeaths(g canvas.Grid) {
	const leastChartRows = 9
	table, index := p.s.World.Species(), p.cast.focus()
	ledger := p.s.World.History().Ledger(index, p.from, min(p.to, p.s.World.Now()))
	causes, when := commonest(ledger), p.years()
	if p.picking {
		newYear := world.Time(p.cursor.Year()) * world.Year
		ledger, when = p.s.World.History().Ledger(index, newYear, newYear+world.Year), fmt.Sprint("year ", p.cursor.Year())
	}

	end, gone := p.s.World.Census().Extinction(index)
	rows := 2 + len(causes)
	if gone {
		rows++
	}
	if g.H >= rows+leastChartRows && len(causes) > 0 {
		var top canvas.Grid
		top, g = g.CutRows(-min(rows+len(causes)*(g.H/32), g.H-leastChartRows))
		p.drawOverTime(top, chart.Lines{Lines: p.survey.toll(index, causes), YUnit: "deaths a year"})
	}

	plural := table.All()[index].Plural
	ui.Section(g, 0, firstThatFits(g.W-1, "What killed the world's "+plural+", "+when, plural+", "+when))
	y := ui.Paragraph(g, 1, sums(ledger), ui.Dim)
	if gone {
		y = ui.Paragraph(g, y, play.Obituary(table, index, end), ui.Warning)
	}
	_, rest := g.CutRows(y)
	chart.Bars(rest, causeBars(table, ledger, causes))
}

func sums(ledger census.Ledger) string {
	text := fmt.Sprintf("%s born · %s died", ui.Count(ledger.Births), ui.Count(ledger.AllDeaths()))
	if ledger.Released > 0 {
		text += " · " + ui.Count(ledger.Released) + " released"
	}
	return text
}

func causeBars(table *species.Table, ledger census.Ledger, causes []census.Cause) []chart.Bar {
	bars := make([]chart.Bar, len(causes))
	for i, cause := range causes {
		deaths := ledger.Deaths[cause]
		note := percent(deaths/max(ledger.AllDeaths(), fewestDeaths)) + "  " + chart.Amount(deaths)
		bars[i] = chart.Bar{Label: cause.Name(table), Value: deaths, Note: note, Ink: causeInk(table, cause)}
	}
	return bars
}

// commonest returns the causes that killed any, the worst first.
func commonest(ledger census.Ledger) []census.Cause {
	var causes []census.Cause
	for cause, deaths := range ledger.Deaths {
		if deaths > fewestDeaths {
			causes = append(causes, census.Cause(cause))
		}
	}
	slices.SortStableFunc(causes, func(a, b census.Cause) int { return cmp.Compare(ledger.Deaths[b], ledger.Deaths[a]) })
	return causes
}

func causeInk(table *species.Table, cause census.Cause) canvas.Ink {
	if predator, ok := cause.Predator(); ok {
		return chart.SpeciesInk(table, predator)
	}
	return map[census.Cause]canvas.Ink{census.Age: ui.Faint, census.Hunger: ui.Sky, census.Fire: ui.Ember, census.Cull: ui.Chalk}[cause]
}

// toll returns the deaths a year by each of the worst causes. They are taken
// over whole years, for which the books are exact and the seasons cancel.
func (s *survey) toll(index species.Index, causes []census.Cause) []chart.Line {
	const mostCauses, mostPoints = 3, 120
	if lines, known := s.tolls[index]; known {
		return lines
	}
	table, lines := s.world.Species(), make([]chart.Line, min(len(causes), mostCauses))
	for i := range lines {
		lines[i] = chart.Line{Name: causes[i].Name(table), Ink: causeInk(table, causes[i])}
	}
	first, last := (world.Time(s.fromDay) * world.Day).Year(), min(world.Time(s.toDay)*world.Day, s.world.Now()).Year()
	step := (last-first)/mostPoints + 1
	for year := first; year+step <= last; year += step {
		ledger := s.world.History().Ledger(index, world.Time(year)*world.Year, world.Time(year+step)*world.Year)
		for i := range lines {
			lines[i].Years = append(lines[i].Years, float64(year)+float64(step)/2)
			lines[i].Values = append(lines[i].Values, ledger.Deaths[causes[i]]/float64(step))
		}
	}
	s.tolls[index] = lines
	return lines
}
