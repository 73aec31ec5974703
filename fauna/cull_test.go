package fauna_test

import (
	"math"
	"testing"

	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// cullTally is how many of each group were on the screen before and after a cull.
type cullTally map[seenGroup][2]float64

type seenGroup struct {
	seed string
	id   live.ID
}

// survey counts what some views of the land show, before (0) or after (1).
func (w *watcher) survey(tallies []cullTally, when int) {
	for i := range 24 {
		w.look(w.randomLand(exact.NewKey("survey").Nth(i)))
		for _, a := range w.living(w.onScreen) {
			group := seenGroup{w.world.Config().Seed, a.Group}
			heads := tallies[a.Species][group]
			heads[when]++
			tallies[a.Species][group] = heads
		}
		w.skip(2 * world.Tick)
	}
}

// left returns the share still seen, and its standard error: a cull takes some
// groups whole, and which of them are in view is luck.
func (c cullTally) left() (share, standardError float64) {
	var before, after, squares float64
	for _, heads := range c {
		before, after = before+heads[0], after+heads[1]
	}
	share = after / before
	for _, heads := range c {
		miss := heads[1] - share*heads[0]
		squares += miss * miss
	}
	return share, math.Sqrt(squares) / before
}

func cullHalfOfEverything(t *testing.T, hour float64) []cullTally {
	tallies := make([]cullTally, len(species.Builtin().All()))
	for i := range tallies {
		tallies[i] = cullTally{}
	}
	eachSeed(t, wideZoom, func(w *watcher) {
		w.skip(w.until(hour))
		w.survey(tallies, 0)
		for _, row := range w.world.Species().All() {
			if w.world.Census().Total(row.Index) > 0 {
				w.apply(sim.Change{Do: sim.Cull, Species: row.ID, Share: 0.5})
			}
		}
		w.survey(tallies, 1)
	})
	return tallies
}

func TestCullingHalfOfAnySpeciesHalvesItByDayAndByNight(t *testing.T) {
	const enoughGroups = 12
	rows, judged := species.Builtin().All(), map[string]bool{}
	for _, hour := range []float64{12, 20.5, 23.5} {
		for i, tally := range cullHalfOfEverything(t, hour) {
			if len(tally) < enoughGroups {
				continue
			}
			judged[rows[i].ID] = true
			left, standardError := tally.left()
			t.Logf("hour %v, %s: %.2f ± %.2f are left, of %d groups", hour, rows[i].ID, left, standardError, len(tally))
			if !(math.Abs(left-0.5) < max(0.15, 3*standardError)) {
				t.Errorf("hour %v, %s: that is not about half", hour, rows[i].ID)
			}
		}
	}
	if len(judged) < len(rows)*4/5 {
		t.Errorf("only %d of %d species were seen often enough to judge", len(judged), len(rows))
	}
}
