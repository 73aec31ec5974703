package sim_test

import (
	"slices"
	"testing"

	"github.com/thicket/thicket/fauna/census"
	"github.com/thicket/thicket/fauna/series"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
)

const middleRegion = 36 // of a small world

func regionSeries(w *sim.World) series.Series {
	return w.History().RegionSeries(index("vole"), middleRegion, w.Now()-19*world.Year, w.Now())
}

func TestANewWorldHasTwentyYearsOfHistory(t *testing.T) {
	w := small()
	if years := w.History().Series(0, sim.Founding, w.Now()).Years; w.Now() != world.Start || years[0] > -19.9 {
		t.Errorf("it is %v, and history begins in year %g", w.Now(), years[0])
	}
}

func TestHistoryAgreesWithTheDailyCounts(t *testing.T) {
	w := small().Fork()
	var daily series.Series
	for range 130 * world.DaysPerYear {
		w.Advance(world.Day - w.Now().Clock())
		daily.Years, daily.Values = append(daily.Years, w.Now().Years()), append(daily.Values, total(w, "hare"))
	}
	kept := lived(w, "hare")
	if !slices.IsSorted(kept.Years) || kept.Len() > daily.Len()/6 || !near(kept.Mean(), daily.Mean(), 0.005) {
		t.Errorf("%d samples with mean %g, for %d days with mean %g", kept.Len(), kept.Mean(), daily.Len(), daily.Mean())
	}
	if got, want := orNaN(kept.Period()), orNaN(daily.Period()); !near(got, want, 0.01) {
		t.Errorf("period %g, want %g", got, want)
	}
	for back := 1; back < 4*world.DaysPerYear; back++ {
		if got, want := kept.Values[kept.Len()-back], daily.Values[daily.Len()-back]; !near(got, want, 2e-4) {
			t.Fatalf("%d days back history has %g, want %g", back, got, want)
		}
	}
}

func TestARegionsHistoryAndAChangeShowAtOnce(t *testing.T) {
	w := after(t, small(), 3*world.Year-world.Start)
	then := w.Census().Count(index("vole"), middleRegion)
	w = after(t, after(t, w, world.Year), 0, sim.Change{Do: sim.Cull, Species: "vole", Share: 1})
	if got := regionSeries(w).At(3); then == 0 || !near(got, then, 0.003) {
		t.Errorf("the region had %g voles in year 3, and its history says %g", then, got)
	}
	for _, line := range []series.Series{regionSeries(w), lived(w, "vole")} {
		if last := line.Values[line.Len()-1]; last != 0 {
			t.Errorf("history ends with %g voles after they were all culled", last)
		}
	}
}

func TestTheLedgerOfASpan(t *testing.T) {
	deer := index("deer")
	cull := sim.Change{Do: sim.Cull, Species: "deer", Count: 10}
	w := after(t, small(), 3*world.Year+5*world.Day, cull)
	third := w.Census().Ledger(deer)
	w = after(t, w, 2*world.Year+7*world.Day)
	if culled := w.History().Ledger(deer, world.Start, w.Now()).Deaths[census.Cull]; !near(culled, 10, 1e-5) {
		t.Errorf("%g culled since play began, want 10", culled)
	}
	recent := w.History().Ledger(deer, 3*world.Year+5*world.Day, w.Now())
	if want := w.Census().Ledger(deer).Births - third.Births; !near(recent.Births, want, 0.02) || recent.Deaths[census.Cull] != 0 {
		t.Errorf("of late, %g born and %g culled; want %g and none", recent.Births, recent.Deaths[census.Cull], want)
	}
}

func TestTheLedgerIsExactOverTheSpanThatItNames(t *testing.T) {
	w, births := small(), map[world.Time]float64{}
	for w = after(t, w, world.Year-w.Now()); w.Now() < 70*world.Year; w.Advance(world.Year) {
		births[w.Now()] = w.Census().Ledger(index("hare")).Births
	}
	widened := 0
	for year := world.Year; year < 69*world.Year; year += world.Year {
		from, to := w.History().LedgerSpan(year, year+world.Year)
		got := w.History().Ledger(index("hare"), from, to).Births
		if from > year || to <= year || from > 0 && !near(got, births[to]-births[from], 1e-3) {
			t.Errorf("asked for %v: %g born from %v to %v, want %g", year, got, from, to, births[to]-births[from])
		}
		if to-from > world.Year {
			widened++
		}
	}
	if widened == 0 || widened > 60 {
		t.Errorf("%d years were widened; want the old ones only", widened)
	}
}

func TestMemoryOfThePastIsBounded(t *testing.T) {
	config := small().Config()
	config.Species = must(species.Parse("one", []byte("[[species]]\nid = 'hare'\nmass_kg = 2\nbiomes = 'meadow'")))
	w := after(t, must(sim.New(config)), 3000*world.Year)
	for i, most := range [...]int{1400, 48, 161, 40} {
		if kept := w.Remembered()[i]; kept > most || kept < most*2/3 {
			t.Errorf("after 3,000 years it keeps %v, want near %d at place %d", w.Remembered(), most, i)
		}
	}
	if err := w.Rewind(700 * world.Year); err != nil {
		t.Fatal(err)
	}
	requireSame(t, "opened after a long rewind", must(sim.Restore(config, nil, w.Checkpoint())), w)
}
