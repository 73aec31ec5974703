package tui

import (
	"context"

	"github.com/thicket/thicket/fauna/cycle"
	"github.com/thicket/thicket/tui/internal/panel/cyclelab"
	"github.com/thicket/thicket/tui/internal/ui"
)

// CycleLab shows so many years of the textbook predator and prey, with a slider
// for each parameter, until it is quit or ctx ends.
func (t Terminal) CycleLab(ctx context.Context, model cycle.Model, start cycle.Counts, years float64) error {
	return t.show(ctx, func(host ui.Host) ui.Panel {
		return cyclelab.New(host, cyclelab.Setup{Model: model, Start: start, Years: years})
	})
}
