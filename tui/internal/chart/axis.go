package chart

import (
	"math"
	"strconv"
)

// axis maps values to shares of a length, and says which of them to label.
type axis struct {
	low, high float64
	log       bool
	ticks     []float64
}

// Values beyond these are drawn at the edge, so that no arithmetic overflows.
const tiny, huge = 1e-30, 1e30

// share returns how far along the axis a value lies, from 0 to 1.
func (a axis) share(value float64) float64 {
	share := (value - a.low) / (a.high - a.low)
	if a.log {
		share = math.Log(value/a.low) / math.Log(a.high/a.low)
	}
	if !(share > 0) {
		return 0
	}
	return min(share, 1)
}

// extent is the range of some values. The zero value holds none.
type extent struct{ leastPositive, most float64 }

func (e *extent) add(values []float64) {
	for _, value := range values {
		if value > tiny && value < huge {
			e.most = max(e.most, value)
			if e.leastPositive == 0 || value < e.leastPositive {
				e.leastPositive = value
			}
		}
	}
}

// axis covers the extent over so many cells, with labels a gap or more apart.
func (e extent) axis(log bool, cells, gap int) axis {
	const mostLabels = 10
	if e.most == 0 {
		e = extent{1, 1}
	}
	if log {
		return logAxis(e, max(cells/gap, 1))
	}
	return countAxis(e.most, max(cells-1, 1), max(gap, cells/mostLabels))
}

// countAxis runs from 0 to just past the most in so many cells, with round labels
// a whole number of cells apart so that they look evenly spaced.
func countAxis(most float64, cells, gap int) axis {
	best, bestStep := math.Inf(1), 0.0
	for apart := max(min(gap, cells), 1); apart <= max(min(2*gap+1, cells), 1); apart++ {
		step := roundUp(most*float64(apart)/float64(cells), 1, 2, 3, 4, 5)
		if high := step * float64(cells) / float64(apart); high < best {
			best, bestStep = high, step
		}
	}
	return axis{high: best, ticks: multiples(bestStep, 0, best)}
}

// spanAxis runs exactly from low to high, with at most so many round labels.
func spanAxis(low, high float64, labels int) axis {
	if !(math.Abs(low) < huge && math.Abs(high) < huge) {
		low, high = 0, 1
	}
	if high-low < tiny+math.Abs(low)*1e-12 {
		high = low + max(1, math.Abs(low))
	}
	return axis{low: low, high: high, ticks: multiples(roundUp((high-low)/float64(max(labels, 1)), 1, 2, 5), low, high)}
}

// logAxis ends at a round label past the most. Below that it labels 1, 2 and 5
// of each decade if there is room, and fewer if not.
func logAxis(e extent, labels int) axis {
	const mostDecades = 8
	a := axis{log: true, low: max(e.leastPositive, e.most/math.Pow10(mostDecades)) / 1.3, high: roundUp(e.most, 1, 2, 3, 5)}
	decades := math.Log10(a.high / a.low)
	digits := []float64{1}
	switch perDecade := float64(labels) / decades; {
	case decades < 1 || perDecade >= 3:
		digits = []float64{1, 2, 5}
	case perDecade >= 1.8:
		digits = []float64{1, 3}
	}
	stride := max(int(math.Ceil(decades/float64(labels))), 1)
	for power := int(math.Floor(math.Log10(a.high))); math.Pow10(power+1) > a.low; power -= stride {
		for _, digit := range digits {
			if tick := digit * math.Pow10(power); tick >= a.low && (1-a.share(tick))*float64(labels) > 0.6 {
				a.ticks = append(a.ticks, tick)
			}
		}
	}
	a.ticks = append(a.ticks, a.high)
	return a
}

// band squeezes a linear axis that was made for some rows into that many of a
// taller plot, starting so many rows up.
func (a axis) band(rows, up, plotRows int) axis {
	perRow := a.high / float64(rows-1)
	a.low, a.high = -perRow*float64(up), perRow*float64(plotRows-1-up)
	return a
}

// roundUp returns the least of the digits times a power of ten that is not below x.
func roundUp(x float64, digits ...float64) float64 {
	decade := math.Pow10(int(math.Floor(math.Log10(x))))
	for _, digit := range digits {
		if digit*decade >= x*(1-1e-9) {
			return digit * decade
		}
	}
	return 10 * decade
}

func multiples(step, low, high float64) []float64 {
	var ticks []float64
	for n := math.Ceil(low/step - 1e-9); n*step <= high+step*1e-9; n++ {
		ticks = append(ticks, n*step+0) // adding 0 turns -0 into 0
	}
	return ticks
}

// inFull writes a moment on the horizontal axis, where 1920 must not be "1.9k".
func inFull(x float64) string { return strconv.FormatFloat(x, 'g', 8, 64) }
