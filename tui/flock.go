package tui

import (
	"context"

	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/tui/internal/panel/flocklab"
	"github.com/thicket/thicket/tui/internal/ui"
	"github.com/thicket/thicket/world/exact"
)

// FlockLab runs the flock lab, starting from a preset scattered by key. With
// reducedMotion it starts paused, and moves by steps.
func (t Terminal) FlockLab(ctx context.Context, preset flock.Preset, key exact.Key, reducedMotion bool) error {
	return t.show(ctx, func(host ui.Host) ui.Panel { return flocklab.New(host, preset, key, reducedMotion) })
}
