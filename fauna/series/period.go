package series

import (
	"math"
	"math/bits"

	"github.com/thicket/thicket/world/exact"
)

// minCycles is how often a rise and fall must fit into a series to be called a
// cycle rather than a trend.
const minCycles = 1.5

// LeastSwing is the least that is called a cycle: below it, the only rhythm is
// that of the weather or the seasons.
const LeastSwing = 1.5

// Cycle returns the Period of a series that swings by LeastSwing or more.
func (s Series) Cycle() (years float64, ok bool) {
	if s.Swing() < LeastSwing {
		return 0, false
	}
	return s.Period()
}

// Period returns the length of the main cycle: the peak of the periodogram of
// the logarithms. A count that only follows the seasons has a period of 1. It
// reports false if the series is flat or too short to hold a cycle and a half.
func (s Series) Period() (years float64, ok bool) {
	if !s.measurable() {
		return 0, false
	}
	at := s.evenly()
	logs, varies := s.logs(at)
	if !varies {
		return 0, false
	}
	power := periodogram(logs)
	peak := 1
	for i := 2; i <= len(power)/2; i++ {
		if power[i] > power[peak] {
			peak = i
		}
	}
	turns := float64(peak) + summit(math.Sqrt(power[peak-1]), math.Sqrt(power[peak]), math.Sqrt(power[peak+1]))
	years = float64(float64(len(power))*at.stepYears) / turns
	if years*minCycles > s.Span() {
		return 0, false
	}
	return years, true
}

// periodogram returns the power of the wave that turns k times in len(result)
// samples, for each k. It is a fast Fourier transform, padded with zeros so
// that several results lie on every peak.
func periodogram(samples []float64) []float64 {
	const padding = 4
	width := bits.Len(uint(padding*len(samples) - 1))
	waves := make([]exact.Vec, 1<<width)
	for i, sample := range samples {
		waves[bits.Reverse(uint(i))>>(bits.UintSize-width)].X = sample
	}
	for half := 1; half < len(waves); half *= 2 {
		angle := math.Pi / float64(half)
		step, turn := exact.Vec{X: exact.Cos(angle), Y: exact.Sin(angle)}, exact.Vec{X: 1}
		for k := range half {
			for i := k; i < len(waves); i += 2 * half {
				odd := turned(waves[i+half], turn)
				waves[i], waves[i+half] = waves[i].Add(odd), waves[i].Sub(odd)
			}
			turn = turned(turn, step)
		}
	}
	power := make([]float64, len(waves))
	for i, wave := range waves {
		power[i] = wave.Dot(wave)
	}
	return power
}

// turned multiplies two complex numbers, which Go's own would do with fusing.
func turned(v, by exact.Vec) exact.Vec {
	return exact.Vec{
		X: float64(v.X*by.X) - float64(v.Y*by.Y),
		Y: float64(v.X*by.Y) + float64(v.Y*by.X),
	}
}
