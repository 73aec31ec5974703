package series

import (
	"math"
	"slices"

	"github.com/thicket/thicket/world/exact"
)

const (
	// minPoints is the fewest in which a rhythm is looked for.
	minPoints = 6
	// maxSamples bounds the work, however long the series.
	maxSamples = 4096
	// flatLogs is the spread of logarithms that is put down to rounding.
	flatLogs = 1e-6
)

// sampling is a run of evenly spaced moments.
type sampling struct {
	from, stepYears float64
	count           int
}

// evenly covers a series of two points or more at its usual spacing.
func (s Series) evenly() sampling {
	gaps := make([]float64, 0, maxSamples)
	for i, stride := 1, s.Len()/maxSamples+1; i < s.Len(); i += stride {
		gaps = append(gaps, s.Years[i]-s.Years[i-1])
	}
	slices.Sort(gaps)
	steps := min(math.Round(s.Span()/gaps[len(gaps)/2]), maxSamples-1)
	return sampling{s.Years[0], s.Span() / steps, int(steps) + 1}
}

// measurable reports whether there are enough points, over a real span.
func (s Series) measurable() bool {
	return s.Len() >= minPoints && s.Span() > instantYears && !math.IsInf(s.Span(), 0)
}

// logs returns the logarithm of the count at each moment, less their mean, or
// false if the count never varies. A zero is taken as half the least count seen.
func (s Series) logs(at sampling) ([]float64, bool) {
	least := math.MaxFloat64
	for _, value := range s.Values {
		if value > 0 {
			least = min(least, value)
		}
	}
	logs := make([]float64, at.count)
	sum, next := 0.0, 0
	for i := range logs {
		year := at.from + float64(float64(i)*at.stepYears)
		for next < s.Len() && s.Years[next] < year {
			next++
		}
		logs[i] = exact.Log(max(s.before(next, year), least/2))
		sum += logs[i]
	}
	for i := range logs {
		logs[i] -= sum / float64(len(logs))
	}
	return logs, slices.Max(logs)-slices.Min(logs) > flatLogs
}

// summit returns where a parabola through three evenly spaced heights peaks,
// in steps from the middle one.
func summit(left, middle, right float64) float64 {
	bend := (left - middle) + (right - middle)
	if bend >= 0 {
		return 0
	}
	return exact.Clamp((left-right)/(bend+bend), -1, 1)
}
