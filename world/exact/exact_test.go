package exact_test

import (
	"math"
	"testing"

	"github.com/thicket/thicket/world/exact"
)

func TestFunctionsAgreeWithTheStandardLibrary(t *testing.T) {
	for _, c := range []struct {
		name       string
		ours, std  func(float64) float64
		from, upTo float64
	}{
		{"Sin", exact.Sin, math.Sin, -200, 200},
		{"Cos", exact.Cos, math.Cos, -200, 200},
		{"Exp", exact.Exp, math.Exp, -50, 50},
		{"Log", exact.Log, math.Log, 1e-9, 1e6},
		{"Pow", func(x float64) float64 { return exact.Pow(x, -0.75) }, func(x float64) float64 { return math.Pow(x, -0.75) }, 1e-6, 5000},
	} {
		random := exact.NewKey(c.name).Stream()
		for range 10_000 {
			x := random.Between(c.from, c.upTo)
			if got, want := c.ours(x), c.std(x); math.Abs(got-want) > 1e-12*max(1, math.Abs(want)) {
				t.Fatalf("%s(%v) = %v, want %v", c.name, x, got, want)
			}
		}
	}
}

func TestEdgesOfTheDomain(t *testing.T) {
	if exact.Pow(0, 2) != 0 || exact.Pow(0, 0) != 1 || exact.Exp(-1e9) != 0 || !math.IsInf(exact.Exp(1e9), 1) {
		t.Error("Pow or Exp is wrong at zero or beyond the range of a float")
	}
}

func TestKeysDifferByEveryPartOfTheirName(t *testing.T) {
	root := exact.NewKey("42")
	seen := map[exact.Key]bool{}
	for i, key := range []exact.Key{
		root, exact.NewKey("43"), root.For(""), root.For("ab"), root.For("a").For("b"),
		root.Nth(0), root.Nth(-1), root.At(1, 2), root.At(2, 1), root.At(-1, 2),
	} {
		if seen[key] {
			t.Errorf("key %d repeats an earlier one", i)
		}
		seen[key] = true
	}
}

func TestNormalHasMeanZeroAndDeviationOne(t *testing.T) {
	const draws = 100_000
	random := exact.NewKey("bell").Stream()
	var sum, squares float64
	for range draws {
		x := random.Normal()
		sum, squares = sum+x, squares+x*x
	}
	if mean, variance := sum/draws, squares/draws; math.Abs(mean) > 0.02 || math.Abs(variance-1) > 0.02 {
		t.Errorf("mean %v, variance %v", mean, variance)
	}
}
