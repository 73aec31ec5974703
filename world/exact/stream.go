package exact

import (
	"math"
	"math/bits"
)

// Key names one source of randomness. Each purpose derives its own key from
// the world's seed, so drawing more for one purpose never disturbs another.
type Key uint64

// NewKey returns the root key of a seed.
func NewKey(seed string) Key { return Key(0).For(seed) }

// For derives the key of a named purpose.
func (k Key) For(name string) Key {
	for i := range len(name) {
		k = k.Nth(int(name[i]))
	}
	return Key(mix(^uint64(k)))
}

// Nth derives the key of the nth of many things: a day, a region, an animal.
func (k Key) Nth(n int) Key { return Key(mix(mix(uint64(k)+golden) ^ uint64(int64(n)))) }

// At derives the key of a cell in a grid.
func (k Key) At(x, y int) Key {
	return Key(mix(uint64(k) + golden*(uint64(uint32(x))<<32|uint64(uint32(y)))))
}

// Float returns the key as a number in [0, 1), for when one draw is enough.
func (k Key) Float() float64 { return float64(float64(k>>11) * 0x1p-53) }

// IntN returns the key as a whole number in [0, n).
func (k Key) IntN(n int) int {
	high, _ := bits.Mul64(uint64(k), uint64(n))
	return int(high)
}

// Stream returns the key's sequence of random numbers.
func (k Key) Stream() Stream { return Stream{state: uint64(k)} }

// Stream is a SplitMix64 sequence. It is written out here because the
// standard library does not promise its ranges and distributions for ever, and
// a released seed must always make the same world. A copy continues on its own.
type Stream struct{ state uint64 }

// Key draws a fresh key.
func (s *Stream) Key() Key {
	s.state += golden
	return Key(mix(s.state))
}

// Float draws a number in [0, 1).
func (s *Stream) Float() float64 { return s.Key().Float() }

// IntN draws a whole number in [0, n).
func (s *Stream) IntN(n int) int { return s.Key().IntN(n) }

// Between draws a number in [low, high).
func (s *Stream) Between(low, high float64) float64 { return Lerp(low, high, s.Float()) }

// Chance reports true with probability p.
func (s *Stream) Chance(p float64) bool { return s.Float() < p }

// Normal draws from a bell curve of mean 0 and deviation 1: the sum of four
// even draws, so never beyond about 3.5.
func (s *Stream) Normal() float64 {
	const part, mean = 0xffff, 2 * 0xffff
	k := s.Key()
	sum := k&part + k>>16&part + k>>32&part + k>>48
	return float64((float64(sum) - mean) * (math.Sqrt(3) / part))
}

// Direction draws a unit vector.
func (s *Stream) Direction() Vec { return Heading(s.Between(0, Turn)) }

// InDisc draws a point evenly from a disc about the origin.
func (s *Stream) InDisc(radius float64) Vec {
	return s.Direction().Scale(radius * math.Sqrt(s.Float()))
}

const golden = 0x9e3779b97f4a7c15

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
