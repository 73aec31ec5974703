package flocklab

import (
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/tui/internal/ui"
)

// makeSliders offers the numbers that matter under the present rules, the most
// telling first.
func (l *lab) makeSliders() {
	r := &l.flock.Rules
	if r.Sight.FieldOfViewDegrees == 0 {
		r.Sight.FieldOfViewDegrees = 360
	}
	rows := []ui.Slider{
		{Name: "align", Value: &r.Boids.Align, High: 15, Step: 0.5},
		{Name: "cohere", Value: &r.Boids.Cohere, High: 10, Step: 0.1},
		{Name: "separate", Value: &r.Boids.Separate, High: 10, Step: 0.5},
		{Name: "spacing", Value: &r.Boids.Spacing, Low: 0.6, High: 4, Step: 0.2},
	}
	if r.Model == flock.Couzin {
		rows = []ui.Slider{
			{Name: "orientation", Value: &r.Zones.Orientation, High: 15, Step: 0.5},
			{Name: "attraction", Value: &r.Zones.Attraction, High: 20, Step: 1},
			{Name: "repulsion", Value: &r.Zones.Repulsion, Low: 0.25, High: 4, Step: 0.25},
		}
	}
	if r.TurnDegreesPerSecond > 0 {
		rows = append(rows, ui.Slider{Name: "turn deg/s", Value: &r.TurnDegreesPerSecond, Low: 10, High: 300, Step: 10})
	}
	if r.Sight.Rule != flock.Everyone {
		rows = append(rows, ui.Slider{Name: "neighbours", Value: &l.neighbours, Low: 1, High: 20, Step: 1})
	}
	rows = append(rows,
		ui.Slider{Name: "noise", Value: &r.NoiseRadians, High: 0.5, Step: 0.01},
		ui.Slider{Name: "view deg", Value: &r.Sight.FieldOfViewDegrees, Low: 90, High: 360, Step: 10},
		ui.Slider{Name: "speed", Value: &r.Speed, Low: 1, High: 20, Step: 0.5},
		ui.Slider{Name: "birds", Value: &l.birds, Low: min(100, l.birds), High: max(5000, l.birds), Step: 100},
	)
	l.sliders = ui.Sliders{Rows: rows, Changed: l.adjust}
}

func (l *lab) adjust() {
	l.flock.Rules.Sight.Count = int(l.neighbours)
	if int(l.birds) != len(l.flock.Agents) {
		l.scatter()
	}
}
