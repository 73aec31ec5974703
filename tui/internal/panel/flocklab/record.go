package flocklab

import (
	"slices"

	"github.com/thicket/thicket/fauna/series"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/tui/internal/chart"
	"github.com/thicket/thicket/tui/internal/ui"
)

// recordSteps is how far back the chart goes.
const recordSteps = 600

// record is the flock's order over its last steps.
type record struct {
	seconds, polarisation, rotation []float64
	hawks                           []chart.Mark
	now                             float64
	latest                          flock.Order
}

func (r *record) add(order flock.Order, stepSeconds float64) {
	r.now, r.latest = r.now+stepSeconds, order
	first := max(0, len(r.seconds)+1-recordSteps)
	r.seconds = append(r.seconds[first:], r.now)
	r.polarisation = append(r.polarisation[first:], order.Polarisation)
	r.rotation = append(r.rotation[first:], order.Rotation)
	r.hawks = slices.DeleteFunc(r.hawks, func(m chart.Mark) bool { return m.Year < r.seconds[0] })
}

func (r *record) markHawk() { r.hawks = append(r.hawks, chart.Mark{Year: r.now, Label: "hawk"}) }

func (r *record) chart(stepSeconds float64) chart.Lines {
	return chart.Lines{
		Lines: []chart.Line{
			{Name: "polarisation", Ink: ui.Sky, Series: series.Series{Years: r.seconds, Values: r.polarisation}},
			{Name: "rotation", Ink: ui.Amber, Series: series.Series{Years: r.seconds, Values: r.rotation}},
		},
		From: r.seconds[0], To: r.seconds[0] + recordSteps*stepSeconds,
		Top: 1, XUnit: "s", Marks: r.hawks, Fractions: true,
	}
}

// state names what the flock is doing now.
func (r *record) state() string {
	switch order := r.latest; {
	case order.Polarisation > 0.95:
		return "on one course"
	case order.Polarisation > 0.6:
		return "loosely aligned"
	case order.Rotation > 0.5:
		return "milling"
	case order.Polarisation < 0.3 && order.Rotation < 0.3:
		return "no common course"
	}
	return "between states"
}
