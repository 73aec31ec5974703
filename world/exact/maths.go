// Package exact is arithmetic that gives the same bits on every CPU: seeded
// random streams, vectors and the few transcendental functions that the core
// needs.
//
// The standard library's Exp, Log, Pow, Sin and Atan2 differ between
// architectures, and a compiler may fuse a*b+c into one differently rounded
// instruction. Wrapping the product in a conversion, float64(a*b)+c, forbids
// that and costs nothing.
package exact

import "math"

// Turn is a full circle in radians.
const Turn = 2 * math.Pi

// Lerp returns the value a share t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + float64((b-a)*t) }

// Clamp returns x limited to the range from low to high.
func Clamp(x, low, high float64) float64 { return min(max(x, low), high) }

// Sin returns the sine of an angle in radians.
func Sin(radians float64) float64 {
	halfTurns := math.Floor(float64(radians/math.Pi) + 0.5)
	x := radians - float64(halfTurns*math.Pi)
	sine := float64(x * polynomial(float64(x*x),
		1, -1.0/6, 1.0/120, -1.0/5040, 1.0/362880, -1.0/39916800,
		1.0/6227020800, -1.0/1307674368000, 1.0/355687428096000))
	if halfTurns != float64(2*math.Floor(halfTurns/2)) {
		return -sine
	}
	return sine
}

// Cos returns the cosine of an angle in radians.
func Cos(radians float64) float64 { return Sin(radians + math.Pi/2) }

// Exp returns e to the power x.
func Exp(x float64) float64 {
	const overflow, underflow = 710, -746
	switch {
	case math.IsNaN(x):
		return x
	case x > overflow:
		return math.Inf(1)
	case x < underflow:
		return 0
	}
	doublings := math.Floor(float64(x/math.Ln2) + 0.5)
	rest := x - float64(doublings*math.Ln2)
	return math.Ldexp(polynomial(rest,
		1, 1, 1.0/2, 1.0/6, 1.0/24, 1.0/120, 1.0/720, 1.0/5040, 1.0/40320,
		1.0/362880, 1.0/3628800, 1.0/39916800, 1.0/479001600), int(doublings))
}

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	switch {
	case x == 0:
		return math.Inf(-1)
	case x < 0:
		return math.NaN()
	case math.IsNaN(x) || math.IsInf(x, 1):
		return x
	}
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = float64(2*fraction), exponent-1
	}
	s := (fraction - 1) / (fraction + 1)
	series := polynomial(float64(s*s), 2, 2.0/3, 2.0/5, 2.0/7, 2.0/9, 2.0/11, 2.0/13, 2.0/15, 2.0/17, 2.0/19)
	return float64(s*series) + float64(float64(exponent)*math.Ln2)
}

// Pow returns base to the power exponent, for a base that is not negative.
func Pow(base, exponent float64) float64 {
	if exponent == 0 {
		return 1
	}
	return Exp(float64(exponent * Log(base)))
}

// polynomial evaluates coefficients, lowest power first, by Horner's rule.
func polynomial(x float64, coefficients ...float64) float64 {
	sum := 0.0
	for i := len(coefficients) - 1; i >= 0; i-- {
		sum = float64(sum*x) + coefficients[i]
	}
	return sum
}
