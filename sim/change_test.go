package sim_test

import (
	"image"
	"math"
	"strings"
	"testing"

	"github.com/thicket/thicket/fauna/census"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
)

// bestPlace returns the middle of the region that suits a species best.
func bestPlace(w *sim.World, id string, radius int) (world.Region, *sim.Place) {
	best := world.Region(0)
	for r := range regions(w) {
		if w.Census().Usual(index(id), r) > w.Census().Usual(index(id), best) {
			best = r
		}
	}
	middle := w.Terrain().RegionBounds(best).Min.Add(image.Pt(world.RegionTiles/2, world.RegionTiles/2))
	return best, &sim.Place{X: middle.X, Y: middle.Y, Radius: radius}
}

func TestChangesShowInTheCounts(t *testing.T) {
	start := medium()
	desert, dune := bestPlace(start, "jerboa", 15)
	meadow, grass := bestPlace(start, "vole", 15)
	for _, test := range []struct {
		change    sim.Change
		wait      world.Time
		id        string
		region    world.Region // -1 for the whole world
		low, high float64      // of the count, over that in the world left alone
	}{
		{sim.Change{Do: sim.Cull, Species: "deer", Share: 0.5}, 0, "deer", -1, 0.499, 0.501},
		{sim.Change{Do: sim.Cull, Species: "vole", Share: 1, Place: grass}, 0, "vole", meadow, 0.25, 0.35},
		{sim.Change{Do: sim.Cull, Species: "vole", Share: 1, Place: grass}, 0, "vole", desert, 1, 1},
		{sim.Change{Do: sim.Cull, Species: "wolf", Share: 1}, 15 * world.Year, "deer", -1, 1.2, 3},
		{sim.Change{Do: sim.Release, Species: "wolf", Count: 100}, world.Year, "deer", -1, 0.1, 0.8},
		{sim.Change{Do: sim.Enrich, Factor: 2}, 2 * world.Year, "caterpillar", -1, 1.95, 2.05},
		{sim.Change{Do: sim.Enrich, Factor: 2, Place: grass}, 2 * world.Year, "caterpillar", meadow, 1.5, 1.9},
		{sim.Change{Do: sim.Drought, Share: 0.5}, world.Year / 2, "caterpillar", -1, 0.45, 0.55},
		{sim.Change{Do: sim.Drought, Share: 0.5}, 3 * world.Year, "caterpillar", -1, 0.99, 1.01},
		{sim.Change{Do: sim.Burn, Place: grass}, 0, "vole", meadow, 0.4, 0.5},
		{sim.Change{Do: sim.Burn, Place: grass}, world.Year, "vole", meadow, 0.3, 0.7},
		{sim.Change{Do: sim.Burn, Place: grass}, 6 * world.Year, "vole", meadow, 0.95, 1.05},
		{sim.Change{Do: sim.Plant, Place: dune}, 3 * world.Year, "jerboa", desert, 0.1, 0.6},
		{sim.Change{Do: sim.Dig, Place: dune}, 5 * world.Year, "minnow", desert, 3, math.Inf(1)},
		{sim.Change{Do: sim.Set, Species: "dove", Key: "frequency", Value: 0.25}, 5 * world.Year, "dove", -1, 0.45, 0.55},
	} {
		count := func(w *sim.World) float64 {
			if test.region < 0 {
				return total(w, test.id)
			}
			return w.Census().Count(index(test.id), test.region) + 1e-9
		}
		ratio := count(after(t, start, test.wait, test.change)) / count(after(t, start, test.wait))
		if !(ratio >= test.low && ratio <= test.high) {
			t.Errorf("%v, then %s: %.3g times as many %s, want %g to %g", test.change, test.wait.Text(), ratio, test.id, test.low, test.high)
		}
	}
}

func TestCountsAreTakenAtTheirWord(t *testing.T) {
	start := small()
	region, place := bestPlace(start, "hare", 10)
	w := after(t, start, 0, sim.Change{Do: sim.Release, Species: "hare", Count: 500, Place: place})
	if added := w.Census().Count(index("hare"), region) - start.Census().Count(index("hare"), region); !near(added, 500, 1e-9) {
		t.Errorf("released 500 hares, and their region gained %g", added)
	}
	w = after(t, w, 0, sim.Change{Do: " CULL", Species: "Hare", Count: 200})
	if culled := w.Census().Ledger(index("hare")).Deaths[census.Cull]; !near(culled, 200, 1e-9) {
		t.Errorf("culled 200 hares, and the ledger has %g", culled)
	}
}

func TestEnrichIsRelativeToTheUntouchedLand(t *testing.T) {
	w := after(t, small(), 0, sim.Change{Do: sim.Enrich, Factor: 3}, sim.Change{Do: sim.Enrich, Factor: 1})
	w.Advance(world.Year)
	if got, want := total(w, "vole"), total(after(t, small(), world.Year), "vole"); got != want {
		t.Errorf("%g voles after enrich 3 and enrich 1, want %g", got, want)
	}
}

func TestExtinctionSaysWhenAndWhy(t *testing.T) {
	const at = 2*world.Year + 5*world.Hour
	set := func(id, key string, value float64) sim.Change {
		return sim.Change{At: at, Do: sim.Set, Species: id, Key: key, Value: value}
	}
	for _, test := range []struct {
		id, why string
		changes []sim.Change
	}{
		{"hare", "culled to the last", []sim.Change{{At: at, Do: sim.Cull, Species: "hare", Share: 1}}},
		{"lynx", "starved", []sim.Change{{At: at, Do: sim.Cull, Species: "hare", Share: 1}}},
		{"ibex", "hunted out by wolf", []sim.Change{set("ibex", "refuge", 0), set("wolf", "appetite_kg", 1e5)}},
		{"dove", "died faster than it bred", []sim.Change{set("dove", "mortality", 10)}},
		{"newt", "died in a fire", []sim.Change{
			set("newt", "fire_risk", 1), {At: at, Do: sim.Burn, Place: &sim.Place{X: 128, Y: 128, Radius: 200}},
		}},
	} {
		w := after(t, small(), 15*world.Year, test.changes...)
		end, extinct := w.Census().Extinction(index(test.id))
		if !extinct || end.Why(w.Species()) != test.why || end.At < at {
			t.Errorf("%s: extinct %v at %v, %q; want %q", test.id, extinct, end.At, end.Why(w.Species()), test.why)
			continue
		}
		if err := w.Rewind(end.At - 1); err != nil || total(w, test.id) < 1 {
			t.Errorf("%s: a tick before the end there were %g (%v)", test.id, total(w, test.id), err)
		}
	}
}

func TestOnlyAReleaseBringsASpeciesBack(t *testing.T) {
	w := after(t, medium(), 5*world.Year, sim.Change{Do: sim.Cull, Species: "wolf", Share: 1})
	if total(w, "wolf") != 0 {
		t.Fatalf("%g wolves came back unasked", total(w, "wolf"))
	}
	w = after(t, w, 15*world.Year, sim.Change{Do: sim.Release, Species: "wolf", Count: 2})
	if _, extinct := w.Census().Extinction(index("wolf")); extinct || total(w, "wolf") < 6 {
		t.Errorf("two released wolves became %g", total(w, "wolf"))
	}
}

func TestKillsTodayAreThoseInTheLedger(t *testing.T) {
	eaten := func(w *sim.World) float64 {
		return w.Census().Ledger(index("hare")).Deaths[census.EatenBy(index("lynx"))]
	}
	w := after(t, small(), world.Day)
	if got, want := w.Census().KillsToday(index("lynx"), index("hare")), eaten(w)-eaten(small()); want <= 0 || !near(got, want, 1e-6) {
		t.Errorf("%g kills today, and %g in the ledger", got, want)
	}
	if kills := w.Census().KillsToday(index("raven"), index("deer")); kills != 0 {
		t.Errorf("scavengers killed %g", kills)
	}
}

func TestBadChangesAreRefusedWithTheReason(t *testing.T) {
	for want, change := range map[string]sim.Change{
		`unknown change "kull": did you mean "cull"?`:   {Do: "kull"},
		`unknown species "wolff": did you mean "wolf"?`: {Do: sim.Cull, Species: "wolff", Share: 1},
		"release needs a count of 1 or more":            {Do: sim.Release, Species: "wolf"},
		"count must be a whole number from 1 to":        {Do: sim.Release, Species: "wolf", Count: 2.5},
		"cull needs either a share":                     {Do: sim.Cull, Species: "wolf", Share: 1, Count: 3},
		"share must be above 0 and up to 1, not 50":     {Do: sim.Cull, Species: "wolf", Share: 50},
		"factor must be above 0 and up to 100, not NaN": {Do: sim.Enrich, Factor: math.NaN()},
		"enrich takes no species, only factor":          {Do: sim.Enrich, Factor: 2, Species: "hare"},
		"for must be a span":                            {Do: sim.Drought, Share: 0.5, For: -1},
		"burn needs a place":                            {Do: sim.Burn},
		"x and y run from 0 to 255":                     {Do: sim.Dig, Place: &sim.Place{X: 256}},
		"radius must be from 1 to 512 tiles, not -1":    {Do: sim.Plant, Place: &sim.Place{Radius: -1}},
		"at must be within 100000 years":                {Do: sim.Enrich, Factor: 2, At: math.MaxInt64},
		`unknown key "groth": did you mean "growth"?`:   {Do: sim.Set, Species: "hare", Key: "groth", Value: 1},
		"mass_kg: must be a number from":                {Do: sim.Set, Species: "hare", Key: "mass_kg"},
		"nothing eats the poisonous":                    {Do: sim.Set, Species: "fox", Key: "eats.newt", Value: 1},
	} {
		w := small().Fork()
		for _, err := range []error{w.Config().Check(change), w.Check(change), w.Apply(change)} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
		requireSame(t, want, w, small())
	}
}

func TestSetsThatOnlyTogetherBreakTheTableAreRefused(t *testing.T) {
	drop := func(at world.Time, prey string) sim.Change {
		return sim.Change{At: at, Do: sim.Set, Species: "owl", Key: "eats." + prey}
	}
	w := after(t, small(), 0, drop(5*world.Year, "vole"))
	for _, at := range []world.Time{0, 9 * world.Year} {
		if err := w.Apply(drop(at, "jerboa")); err == nil || !strings.Contains(err.Error(), "nothing to eat") {
			t.Errorf("took the owl's last food at %v: %v", at, err)
		}
	}
}

func TestChangesInWords(t *testing.T) {
	for want, change := range map[string]sim.Change{
		"cull all lynx":                {Do: sim.Cull, Species: "lynx", Share: 1},
		"cull 7% of the deer at 10,20": {Do: sim.Cull, Species: "deer", Share: 0.07, Place: &sim.Place{X: 10, Y: 20}},
		"cull all wolves":              {Do: sim.Cull, Species: "wolf", Share: 1},
		"release 1 wolf":               {Do: sim.Release, Species: "wolf", Count: 1},
		"cull 2 snow geese":            {Do: sim.Cull, Species: "snow_goose", Count: 2},
		"release 1000000 voles":        {Do: sim.Release, Species: "vole", Count: 1e6},
		"enrich to 0.5× untouched":     {Do: sim.Enrich, Factor: 0.5},
		"drought of 60% for 2y":        {Do: sim.Drought, Share: 0.6, For: 2 * world.Year},
		"dig a pond at 1,2":            {Do: sim.Dig, Place: &sim.Place{X: 1, Y: 2}},
		"set hare growth to 2.5":       {Do: sim.Set, Species: "hare", Key: "growth", Value: 2.5},
	} {
		if got := change.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
