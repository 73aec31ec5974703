// Package series measures a count over time: its mean, its swing, the period
// of its cycle and how far one cycle trails another. The results have the same
// bits on every CPU.
package series

import (
	"slices"
	"sort"
)

// Series is a count at a run of moments. Years ascend, perhaps unevenly, and
// there is one finite value, zero or more, for each.
type Series struct{ Years, Values []float64 }

// instantYears absorbs the rounding in moments that are fractions of a year.
const instantYears = 1e-6

// Len returns the number of points.
func (s Series) Len() int { return len(s.Years) }

// Span returns the years from the first point to the last.
func (s Series) Span() float64 {
	if s.Len() == 0 {
		return 0
	}
	return s.Years[s.Len()-1] - s.Years[0]
}

// Between returns the points from one year to another, both included. It
// shares their memory.
func (s Series) Between(from, to float64) Series {
	first := sort.SearchFloat64s(s.Years, from-instantYears)
	end := max(first, sort.SearchFloat64s(s.Years, to+instantYears))
	return Series{s.Years[first:end:end], s.Values[first:end:end]}
}

// Last returns the points of the last so many years. It shares their memory.
func (s Series) Last(years float64) Series {
	if s.Len() == 0 {
		return s
	}
	end := s.Years[s.Len()-1]
	return s.Between(end-years, end)
}

// At returns the value in a year, on a straight line between the points on
// either side. Beyond the ends it is the nearest value, and 0 if there is none.
func (s Series) At(year float64) float64 {
	return s.before(sort.SearchFloat64s(s.Years, year), year)
}

// before is At, given the index of the first point that is not before the year.
func (s Series) before(next int, year float64) float64 {
	switch {
	case s.Len() == 0:
		return 0
	case next == s.Len():
		return s.Values[next-1]
	case next == 0 || s.Years[next] == year:
		return s.Values[next]
	}
	share := (year - s.Years[next-1]) / (s.Years[next] - s.Years[next-1])
	return s.Values[next-1] + float64((s.Values[next]-s.Values[next-1])*share)
}

// Mean returns the average over time, so that sparse points weigh more than
// dense ones. An empty series has a mean of 0.
func (s Series) Mean() float64 {
	if s.Span() == 0 {
		return s.At(0)
	}
	var sum, years float64
	for i, value := range s.Values {
		weight := s.yearsAround(i)
		sum += float64(value * weight)
		years += weight
	}
	return sum / years
}

// yearsAround returns the stretch of time that a point stands for.
func (s Series) yearsAround(i int) float64 {
	low, high := max(i-1, 0), min(i+1, s.Len()-1)
	return float64((s.Years[high] - s.Years[low]) / float64(high-low))
}

// Swing returns the highest yearly mean over the lowest, so the seasons do not
// count. It is 1 for a flat or empty series, and +Inf for one that is zero
// through some years but not all.
func (s Series) Swing() float64 {
	means := s.yearlyMeans()
	if len(means) == 0 || slices.Max(means) == 0 {
		return 1
	}
	return slices.Max(means) / slices.Min(means)
}

// yearlyMeans averages whole years, counted back from the last point.
func (s Series) yearlyMeans() []float64 {
	var means []float64
	for end := s.Len(); end > 0; {
		first := sort.SearchFloat64s(s.Years[:end-1], s.Years[end-1]-1+instantYears)
		year := Series{s.Years[first:end], s.Values[first:end]}
		if first > 0 || len(means) == 0 || year.Span()+s.yearsAround(0) > 1-instantYears {
			means = append(means, year.Mean())
		}
		end = first
	}
	return means
}
