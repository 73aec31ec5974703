package tui

import (
	"context"
	"errors"

	"github.com/thicket/thicket/fauna/series"
	"github.com/thicket/thicket/tui/internal/chart"
	"github.com/thicket/thicket/tui/internal/panel/compare"
	"github.com/thicket/thicket/tui/internal/ui"
)

// Record is one side of a comparison: some counts over time, prey first.
type Record struct {
	Title  string
	Counts []Count
	// Unit is that of the counts' times, such as "day". Empty means "year".
	Unit string
}

// Count is one line of a record.
type Count struct {
	// Label names it, and says what was read off it.
	Label string
	series.Series
}

// Compare charts real counts above a world's, with notes on what was assumed,
// until it is quit or ctx ends.
func (t Terminal) Compare(ctx context.Context, observed, world Record, notes []string) error {
	above, below := observed.side(), world.side()
	if len(above.Lines) == 0 || len(below.Lines) == 0 {
		return errors.New("there are no counts to compare")
	}
	return t.show(ctx, func(ui.Host) ui.Panel { return compare.New(above, below, notes) })
}

func (r Record) side() compare.Side {
	side := compare.Side{Title: r.Title, Unit: r.Unit}
	for i, count := range r.Counts {
		if count.Len() > 0 {
			side.Lines = append(side.Lines, chart.Line{Name: count.Label, Ink: chart.Ink(i), Series: count.Series})
		}
	}
	return side
}
