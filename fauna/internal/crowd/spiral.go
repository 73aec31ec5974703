package crowd

import (
	"math"

	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world/exact"
)

// spiral returns the nth seed of a sunflower: an even disc for any number, of
// radius the square root of that number.
func spiral(n int) exact.Vec {
	const goldenAngle = 2.399963
	return exact.Heading(float64(goldenAngle * float64(n))).Scale(math.Sqrt(float64(n)))
}

// shareAround samples the share of a disc that passes a test.
func shareAround(disc flock.Disc, test func(exact.Vec) bool) float64 {
	const probes = 32
	passed := 0
	for n := range probes {
		if test(disc.Centre.Add(spiral(n).Scale(disc.Radius / math.Sqrt(probes)))) {
			passed++
		}
	}
	return float64(float64(passed) / probes)
}
