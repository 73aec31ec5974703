package chart

import (
	"math"

	"github.com/NimbleMarkets/ntcharts/v2/canvas/runes"

	"github.com/thicket/thicket/fauna/series"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/ui"
)

// eighth is the least of a cell that a block character fills.
const eighth = 1.0 / 8

// Sparkline fills the grid, often one row, with columns from zero to the
// series' peak. Any count above zero shows.
func Sparkline(g canvas.Grid, s series.Series, ink canvas.Ink) {
	if s.Len() == 0 {
		return
	}
	heights := axis{high: Line{Series: s}.extent().most}
	columnYears := s.Span() / float64(g.W)
	for x := range g.W {
		end := s.Years[0] + columnYears*float64(x+1)
		value := s.At(end)
		// The last column is the count as it stands, so that a cull shows at once.
		if column := s.Between(end-columnYears, end); column.Len() > 1 && x < g.W-1 {
			value = column.Mean()
		}
		// The peak stops short of the top, to stand clear of the row above.
		rows := heights.share(value) * (float64(g.H) - eighth)
		if value > 0 {
			rows = max(rows, eighth)
		}
		for y := range g.H {
			if block := columnTop(rows-float64(y), g.Look); block != runes.Null {
				g.Set(x, g.H-1-y, canvas.Cell{Rune: block, Style: ui.On(ink)})
			}
		}
	}
}

// columnTop returns the character for a cell that is filled to a share of its height.
func columnTop(share float64, look canvas.Look) rune {
	if look.ASCII && share > 0 {
		const ramp = "_.-=#"
		return rune(ramp[along(min(share+eighth/2, 1), len(ramp))])
	}
	return runes.LowerBlockElementFromFloat64(share)
}

// Bar is one row of a bar chart.
type Bar struct {
	Label string
	Value float64
	// Note follows the bar, and usually gives its value.
	Note string
	Ink  canvas.Ink
}

// Bars draws one bar to a row, the longest as long as there is room for, and
// returns the rows that they took. With room to spare they are spaced out.
func Bars(g canvas.Grid, bars []Bar) (rows int) {
	var values extent
	labelWidth, noteWidth := 0, 0
	for _, bar := range bars {
		values.add([]float64{bar.Value})
		labelWidth = min(max(labelWidth, canvas.Width(bar.Label)), g.W/3)
		noteWidth = max(noteWidth, canvas.Width(bar.Note))
	}
	pitch, lengths := 1, axis{high: values.most}
	if 2*len(bars)-1 <= g.H {
		pitch = 2
	}
	for i, bar := range bars {
		label, row := g.Area(0, i*pitch, g.W, 1).CutColumns(labelWidth)
		label.TextRight(0, canvas.Fit(bar.Label, labelWidth), ui.Plain)
		end := drawBar(row.Area(1, 0, row.W-noteWidth-2, 1), lengths.share(bar.Value), bar.Ink)
		row.Text(end+2, 0, bar.Note, ui.Dim)
		rows = min(i*pitch+1, g.H)
	}
	return rows
}

// drawBar fills a share of the grid's width, and returns the cells that it touched.
func drawBar(g canvas.Grid, share float64, ink canvas.Ink) int {
	if share == 0 {
		return 0
	}
	length := max(share*float64(g.W), eighth)
	if g.Look.ASCII {
		length = math.Ceil(length)
	}
	for x := range g.W {
		block := runes.LeftBlockElementFromFloat64(length - float64(x))
		if block == runes.Null {
			return x
		}
		g.Area(x, 0, 1, g.H).Fill(canvas.Cell{Rune: block, Style: ui.On(ink)})
	}
	return g.W
}
