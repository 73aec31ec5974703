package cycle_test

import (
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/thicket/thicket/fauna/cycle"
)

func countsAt(t *testing.T, run *cycle.Run, year float64) cycle.Counts {
	t.Helper()
	counts, err := run.To(year)
	if err != nil {
		t.Fatalf("year %v: %v", year, err)
	}
	return counts
}

// The files in testdata were computed with SciPy's DOP853.
func TestMatchesReferenceTrajectories(t *testing.T) {
	for name, c := range map[string]struct{ capacity, season float64 }{
		"rm-cycle": {140, 0}, "rm-cycle-seasonal": {140, 0.15},
		"rm-settle": {80, 0}, "rm-settle-seasonal": {80, 0.15},
	} {
		data, err := os.ReadFile("testdata/" + name + ".csv")
		if err != nil {
			t.Fatal(err)
		}
		model, start := cycle.Textbook()
		model.Capacity, model.Season = c.capacity, c.season
		run, rows, worst := model.Start(start), strings.Fields(string(data))[1:], 0.0
		for _, row := range rows {
			var year, prey, predators float64
			if _, err := fmt.Sscanf(row, "%g,%g,%g", &year, &prey, &predators); err != nil {
				t.Fatal(err)
			}
			got := countsAt(t, run, year)
			worst = max(worst, math.Abs(got.Prey/prey-1), math.Abs(got.Predators/predators-1))
		}
		t.Logf("%s: worst relative error %.2g", name, worst)
		if len(rows) != 501 || !(worst < 0.001) {
			t.Errorf("%s: %d rows, off by up to %v", name, len(rows), worst)
		}
	}
}

func TestThresholdPartsSettlingFromCycling(t *testing.T) {
	model, start := cycle.Textbook()
	if threshold, ok := model.Threshold(); !ok || math.Abs(threshold-110) > 1e-9 {
		t.Fatalf("threshold %v, %v; want 110", threshold, ok)
	}
	for capacity, want := range map[float64]cycle.Fate{25: cycle.Starves, 105: cycle.Settles, 115: cycle.Cycles} {
		model.Capacity = capacity
		run, low, high := model.Start(start), math.Inf(1), 0.0
		var last cycle.Counts
		for year := 500.0; year < 520; year += 0.5 {
			last = countsAt(t, run, year)
			low, high = min(low, last.Prey), max(high, last.Prey)
		}
		seen := cycle.Settles
		if high/low > 1.1 {
			seen = cycle.Cycles
		} else if last.Predators < 1e-6 {
			seen = cycle.Starves
		}
		if seen != want || model.Fate() != want {
			t.Errorf("capacity %v: foretold fate %v, seen %v, want %v", capacity, model.Fate(), seen, want)
		}
	}
}

func TestLotkaVolterraKeepsItsInvariant(t *testing.T) {
	m, start := cycle.Textbook()
	m.Capacity, m.Handling = math.Inf(1), 0
	invariant := func(c cycle.Counts) float64 {
		return m.Efficiency*m.Attack*c.Prey - m.Mortality*math.Log(c.Prey) + m.Attack*c.Predators - m.Growth*math.Log(c.Predators)
	}
	if drift := invariant(countsAt(t, m.Start(start), 200)) - invariant(start); math.Abs(drift) > 1e-5 || m.Fate() != cycle.Orbits {
		t.Errorf("drifted by %v, with fate %v", drift, m.Fate())
	}
}

func TestPreyAloneGrowToCapacityOrRunAway(t *testing.T) {
	model, _ := cycle.Textbook()
	alone := cycle.Counts{Prey: 1}
	if got := countsAt(t, model.Start(alone), 30); math.Abs(got.Prey-140) > 1e-6 || got.Predators != 0 {
		t.Errorf("with a capacity of 140: %+v", got)
	}
	model.Capacity = math.Inf(1)
	if _, err := model.Start(alone).To(1000); !errors.Is(err, cycle.ErrRunaway) {
		t.Errorf("with no capacity: %v", err)
	}
}
