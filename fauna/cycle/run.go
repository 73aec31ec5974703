package cycle

import (
	"errors"
	"math"

	"github.com/thicket/thicket/world/exact"
)

// ErrRunaway means that a count grew too large, or changed too fast, to follow.
var ErrRunaway = errors.New("the counts grow too large or change too fast to follow")

const (
	// tolerance is the relative error allowed in one step.
	tolerance = 1e-9
	// longestStepYears keeps the seasons from being stepped over.
	longestStepYears = 0.1
	// maxStepsPerYear bounds the work that absurd parameters can cause.
	maxStepsPerYear = 200_000
	// largestLog keeps a count, and its products, finite.
	largestLog = 500
)

// Run is a model under way, integrated by the classical fourth-order
// Runge-Kutta method with a step that shortens where the counts change fast.
type Run struct {
	model     Model
	years     float64
	stepYears float64
	// logs holds the logarithms of prey (X) and predators (Y), which stay
	// accurate through the deepest crash and cannot go negative.
	logs exact.Vec
}

// Start begins a run at year 0.
func (m Model) Start(from Counts) *Run {
	return &Run{
		model:     m,
		stepYears: longestStepYears,
		logs:      exact.Vec{X: exact.Log(from.Prey), Y: exact.Log(from.Predators)},
	}
}

// To carries the run on to a later year and returns the counts then. Its
// only error is ErrRunaway.
func (r *Run) To(year float64) (Counts, error) {
	for budget := float64((year-r.years)*maxStepsPerYear) + 100; r.years < year; budget-- {
		if budget < 0 || max(r.logs.X, r.logs.Y) > largestLog {
			return Counts{}, ErrRunaway
		}
		r.tryStep(min(r.years+r.stepYears, year))
	}
	return countsOf(r.logs), nil
}

// tryStep takes one step if two half steps agree with it, and otherwise
// shortens the next try.
func (r *Run) tryStep(to float64) {
	span := to - r.years
	half := float64(span / 2)
	whole := r.model.step(r.logs, r.years, span)
	halves := r.model.step(r.model.step(r.logs, r.years, half), r.years+half, half)
	miss := gap(whole.X, halves.X) + gap(whole.Y, halves.Y)
	if !(miss <= tolerance) {
		r.stepYears = half
		return
	}
	r.logs, r.years = halves, to
	// The error goes as the fifth power of the step, so doubling costs 32-fold.
	if miss < tolerance/32 {
		r.stepYears = min(2*r.stepYears, longestStepYears)
	}
}

// gap is the distance between two logarithms; those of zero have none.
func gap(a, b float64) float64 {
	if a == b {
		return 0
	}
	return math.Abs(a - b)
}

func (m Model) step(logs exact.Vec, year, span float64) exact.Vec {
	half := float64(span / 2)
	k1 := m.perHead(logs, year)
	k2 := m.perHead(logs.Add(k1.Scale(half)), year+half)
	k3 := m.perHead(logs.Add(k2.Scale(half)), year+half)
	k4 := m.perHead(logs.Add(k3.Scale(span)), year+span)
	return logs.Add(k1.Add(k4).Add(k2.Add(k3).Scale(2)).Scale(span / 6))
}

// perHead returns each species' growth a head a year: the slope of its logarithm.
func (m Model) perHead(logs exact.Vec, year float64) exact.Vec {
	now := countsOf(logs)
	growth := m.Growth * (1 + float64(m.Season*exact.Sin(float64(exact.Turn*year))))
	hunting := m.Attack / m.saturation(now.Prey)
	return exact.Vec{
		X: float64(growth*(1-now.Prey/m.Capacity)) - float64(hunting*now.Predators),
		Y: float64(m.Efficiency*hunting*now.Prey) - m.Mortality,
	}
}

func countsOf(logs exact.Vec) Counts { return Counts{exact.Exp(logs.X), exact.Exp(logs.Y)} }
