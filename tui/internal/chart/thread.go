package chart

import (
	"slices"

	"github.com/NimbleMarkets/ntcharts/v2/canvas/runes"

	"github.com/thicket/thicket/fauna/series"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/ui"
)

// thread draws a count over time as one unbroken line of box characters. It is
// coarser than braille, but reads across a classroom and in any font.
func (p plot) thread(s series.Series, ink canvas.Ink) {
	if s.Len() == 0 {
		return
	}
	first, last := p.cell(s.Years[0], 0).X, p.cell(s.Years[s.Len()-1], 0).X
	columnYears := (p.x.high - p.x.low) / float64(max(p.W-1, 1))
	entry := p.cell(0, s.Values[0]).Y
	for x := first; x <= last; x++ {
		end := p.x.low + (float64(x)+0.5)*columnYears
		exit := p.cell(0, s.At(end)).Y
		top, bottom := p.reach(s.Between(end-columnYears, end).Values, min(entry, exit), max(entry, exit))
		for y := top; y <= bottom; y++ {
			arms := runes.LineSegments{Left: y == entry, Right: y == exit, Up: y > top, Down: y < bottom}
			r := runes.ArcLineFromLineSegments(arms)
			// Lines that run together take turns, so that neither is lost.
			if shared := r == p.At(x, y).Rune; !shared || (x+y)%2 == 0 {
				p.Set(x, y, canvas.Cell{Rune: r, Style: ui.On(ink)})
			}
		}
		entry = exit
	}
}

// reach stretches a column's run of rows to a peak or trough inside the column,
// which matters once whole cycles fit there. One row is not worth a spur.
func (p plot) reach(values []float64, top, bottom int) (int, int) {
	if len(values) == 0 {
		return top, bottom
	}
	if peak := p.cell(0, slices.Max(values)).Y; peak < top-1 {
		top = peak
	}
	if trough := p.cell(0, slices.Min(values)).Y; trough > bottom+1 {
		bottom = trough
	}
	return top, bottom
}
