package sim_test

import (
	"flag"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/series"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
)

var (
	seeds     = flag.Int("seeds", 2, "how many seeds TestEcology checks")
	firstSeed = flag.Int("first-seed", 1, "the first of them")
)

// trial is one seed, left alone for 200 years and meddled with in three ways.
type trial struct {
	untouched, poor, rich, noLynx *sim.World
}

func runTrial(t *testing.T, seed string) trial {
	start := must(sim.New(sim.Config{Seed: seed}))
	return trial{
		untouched: after(t, start, 200*world.Year),
		poor:      after(t, start, 50*world.Year, sim.Change{Do: sim.Enrich, Factor: 0.5}),
		rich:      after(t, start, 50*world.Year, sim.Change{Do: sim.Enrich, Factor: 2}),
		noLynx:    after(t, start, 30*world.Year, sim.Change{Do: sim.Cull, Species: "lynx", Share: 1}),
	}
}

// claims are what must hold on every seed.
var claims = []struct {
	name      string
	low, high float64
	measure   func(trial) float64
}{
	{"lowest count of any species", 1, math.Inf(1), func(t trial) float64 { return lowestCount(t.untouched) }},
	{"hare period, years", 8, 11, func(t trial) float64 { return orNaN(lived(t.untouched, "hare").Period()) }},
	{"hare swing", 8, math.Inf(1), func(t trial) float64 { return lived(t.untouched, "hare").Swing() }},
	{"hare swing, last 20 years", 8, math.Inf(1), func(t trial) float64 { return lived(t.untouched, "hare").Last(20).Swing() }},
	{"lynx lag, years", 0.5, 3, func(t trial) float64 {
		return orNaN(series.Lag(lived(t.untouched, "lynx"), lived(t.untouched, "hare")))
	}},
	{"hare swing at enrich 0.5", 1, 2, func(t trial) float64 { return lived(t.poor, "hare").Last(20).Swing() }},
	{"lowest count at enrich 0.5", 1, math.Inf(1), func(t trial) float64 { return lowestCount(t.poor) }},
	{"hare swing at enrich 2 over untouched", 1.2, math.Inf(1), func(t trial) float64 {
		return lived(t.rich, "hare").Last(30).Swing() / lived(t.untouched, "hare").Swing()
	}},
	{"lowest count at enrich 2", 1, math.Inf(1), func(t trial) float64 { return lowestCount(t.rich) }},
	{"hare swing with no lynx", 1, 2, func(t trial) float64 { return lived(t.noLynx, "hare").Last(20).Swing() }},
	{"slope of grazers' density on mass", -0.9, -0.6, func(t trial) float64 { return densitySlope(t.untouched) }},
	{"lynx, % of hares' mass", 0.3, 3, func(t trial) float64 { return 100 * massKg(t.untouched, "lynx") / massKg(t.untouched, "hare") }},
	{"wolves, % of deer's mass", 0.3, 3, func(t trial) float64 { return 100 * massKg(t.untouched, "wolf") / massKg(t.untouched, "deer") }},
	{"deer's summer climb, of 255", 15, 255, func(t trial) float64 { return summerClimb(t.untouched, "deer") }},
}

// TestEcology checks more seeds with: go test ./sim -run Ecology -v -seeds 50
func TestEcology(t *testing.T) {
	measured := make([][]float64, len(claims))
	for n := range *seeds {
		seed := strconv.Itoa(*firstSeed + n)
		trial := runTrial(t, seed)
		for i, claim := range claims {
			got := claim.measure(trial)
			if measured[i] = append(measured[i], got); !(got >= claim.low && got <= claim.high) {
				t.Errorf("seed %s: %s is %.3g, want %g to %g", seed, claim.name, got, claim.low, claim.high)
			}
		}
	}
	for i, claim := range claims {
		slices.Sort(measured[i])
		t.Logf("%-40s %s", claim.name, summary(measured[i]))
	}
}

func summary(sorted []float64) string {
	return fmt.Sprintf("median %.3g, from %.3g to %.3g", sorted[len(sorted)/2], sorted[0], sorted[len(sorted)-1])
}

func orNaN(x float64, ok bool) float64 {
	if !ok {
		return math.NaN()
	}
	return x
}

func lived(w *sim.World, id string) series.Series { return w.History().Series(index(id), 0, w.Now()) }

func massKg(w *sim.World, id string) float64 {
	return lived(w, id).Mean() * w.Species().All()[index(id)].MassKg
}

func lowestCount(w *sim.World) float64 {
	lowest := math.Inf(1)
	for _, id := range w.Species().IDs() {
		lowest = min(lowest, slices.Min(lived(w, id).Values))
	}
	return lowest
}

// densitySlope fits log density to log mass by least squares.
func densitySlope(w *sim.World) float64 {
	var n, sumX, sumY, sumXX, sumXY float64
	for _, s := range w.Species().All() {
		if s.Role == creatures.Grazer {
			x, y := math.Log(s.MassKg), math.Log(lived(w, s.ID).Mean()/w.Census().HabitatKm2(s.Index))
			n, sumX, sumY, sumXX, sumXY = n+1, sumX+x, sumY+y, sumXX+x*x, sumXY+x*y
		}
	}
	return (n*sumXY - sumX*sumY) / (n*sumXX - sumX*sumX)
}

// summerClimb returns how much higher a species' regions lie at the end of
// summer than at the end of winter. The world is at the start of spring.
func summerClimb(w *sim.World, id string) float64 {
	summer := w.Fork()
	summer.Advance(world.Year / 2)
	return meanHeight(summer, index(id)) - meanHeight(w, index(id))
}

func meanHeight(w *sim.World, s species.Index) float64 {
	heights := 0.0
	for r := range regions(w) {
		bounds, sum, tiles := w.Terrain().RegionBounds(r), 0.0, 0.0
		for y := bounds.Min.Y; y < bounds.Max.Y; y += 2 {
			for x := bounds.Min.X; x < bounds.Max.X; x += 2 {
				sum, tiles = sum+float64(w.Terrain().Tile(image.Pt(x, y)).Height), tiles+1
			}
		}
		heights += w.Census().Count(s, r) * sum / tiles
	}
	return heights / w.Census().Total(s)
}

func TestWeatherMakesEachSeedsHistoryItsOwn(t *testing.T) {
	other := must(sim.New(sim.Config{Seed: "2", Size: world.Small}))
	if a, b := small().Census().Weather(), other.Census().Weather(); a == b {
		t.Errorf("two seeds have the same weather, %g", a)
	}
	if swing := lived(after(t, small(), 30*world.Year), "caterpillar").Swing(); swing < 1.1 {
		t.Errorf("nothing eats caterpillars, so weather alone should swing them; they swing %.3f", swing)
	}
}

func TestDesertsHaveTheMostNightLife(t *testing.T) {
	w := medium()
	var byNight, inAll [world.Biomes]float64
	for r := range regions(w) {
		bounds := w.Terrain().RegionBounds(r)
		tile := w.Terrain().Tile(bounds.Min.Add(bounds.Size().Div(2)))
		for _, s := range w.Species().All() {
			// Each species weighs by how near its usual self it is here, or midges would decide it.
			presence := s.Suits(tile) * w.Census().Count(s.Index, r) / (w.Census().Usual(s.Index, r) + 1e-9)
			inAll[tile.Biome] += presence
			if s.Activity == creatures.Nocturnal {
				byNight[tile.Biome] += presence
			}
		}
	}
	desert := byNight[world.Desert] / inAll[world.Desert]
	for biome := range world.Biomes {
		if share := byNight[biome] / inAll[biome]; biome != world.Desert && !(desert > share) {
			t.Errorf("%.0f%% of life in the %v is nocturnal, and %.0f%% in the desert", 100*share, biome, 100*desert)
		}
	}
}
