package sim_test

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
)

func TestRestoringAndGoingOnIsTheUnbrokenRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := after(t, small(), anyMoment.Draw(t, "now")-world.Start, anyChanges.Draw(t, "changes")...)
		opened := must(sim.Restore(w.Config(), w.Changes(), w.Checkpoint()))
		requireSame(t, "opened", opened, w)
		w.Advance(2 * world.Year)
		opened.Advance(2 * world.Year)
		requireSame(t, "played on", opened, w)
		hare := index("hare")
		if !reflect.DeepEqual(lived(opened, "hare"), lived(w, "hare")) ||
			!reflect.DeepEqual(regionSeries(opened), regionSeries(w)) ||
			!reflect.DeepEqual(opened.History().Ledger(hare, world.Day, w.Now()), w.History().Ledger(hare, world.Day, w.Now())) {
			t.Fatal("the opened world has another history")
		}
	})
}

func TestAMediumCheckpointKeepsToItsRoom(t *testing.T) {
	if size := len(after(t, medium(), 130*world.Year).Checkpoint()); size > 208_000 {
		t.Errorf("%d bytes", size)
	}
}

func TestADamagedCheckpointIsNeverAnotherWorld(t *testing.T) {
	w := after(t, small(), 3*world.Year)
	good := w.Checkpoint()
	for at := 0; at < len(good); at += 1 + at/12 {
		if _, err := sim.Restore(w.Config(), nil, good[:at]); err == nil {
			t.Errorf("opened a checkpoint cut at byte %d", at)
		}
		bad := bytes.Clone(good)
		bad[at] ^= 1 << (at % 8)
		if _, err := sim.Restore(w.Config(), nil, bad); err == nil {
			t.Errorf("opened a checkpoint damaged at byte %d", at)
		}
	}
}

func TestAStaleCheckpointIsNoticed(t *testing.T) {
	cull := sim.Change{At: world.Year, Do: sim.Cull, Species: "deer", Share: 0.5}
	w := after(t, small(), 2*world.Year, cull)
	for name, edit := range map[string]func(*sim.Config, *[]sim.Change){
		"seed":          func(c *sim.Config, _ *[]sim.Change) { c.Seed = "2" },
		"size":          func(c *sim.Config, _ *[]sim.Change) { c.Size = world.Medium },
		"table":         func(c *sim.Config, _ *[]sim.Change) { c.Species = must(species.Builtin().With(0, "growth", 3)) },
		"edited change": func(_ *sim.Config, c *[]sim.Change) { (*c)[0].Share = 0.6 },
		"lost change":   func(_ *sim.Config, c *[]sim.Change) { *c = nil },
		"added change":  func(_ *sim.Config, c *[]sim.Change) { *c = append(*c, cull) },
	} {
		config, changes := w.Config(), w.Changes()
		edit(&config, &changes)
		if _, err := sim.Restore(config, changes, w.Checkpoint()); err == nil || !strings.Contains(err.Error(), "made with another") {
			t.Errorf("%s: %v", name, err)
		}
	}
	later := sim.Change{At: 3 * world.Year, Do: sim.Enrich, Factor: 2}
	opened := must(sim.Restore(w.Config(), []sim.Change{later, cull}, w.Checkpoint()))
	requireSame(t, "with a later change added", after(t, opened, 2*world.Year), after(t, w, 2*world.Year, later))
}

func TestAWorldFromOtherRulesOpensAsItStood(t *testing.T) {
	// It has counts that today's rules would never give this seed.
	older := small().Config()
	older.Species = must(species.Builtin().With(index("hare"), "growth", 3))
	lived := must(sim.New(older))
	lived.PassOffAsBuiltin()
	lived = after(t, lived, 3*world.Year, sim.Change{At: world.Year, Do: sim.Cull, Species: "deer", Share: 0.5})

	w := must(sim.Restore(small().Config(), lived.Changes(), lived.CheckpointUnder(sim.RulesVersion-1)))
	requireSame(t, "opened", w, lived)
	w = after(t, w, 20*world.Year, sim.Change{Do: sim.Enrich, Factor: 2})
	w = must(sim.Restore(w.Config(), w.Changes(), w.Checkpoint())) // saved again, under today's rules

	_, undoErr := w.Without(0)
	for _, err := range []error{w.Rewind(lived.Now() - 1), undoErr} {
		if err == nil || !strings.Contains(err.Error(), "another release's rules") {
			t.Errorf("going back into older rules: %v", err)
		}
	}
	w = must(w.Without(1))
	if err := w.Rewind(w.Earliest()); err != nil {
		t.Fatal(err)
	}
	requireSame(t, "rewound to the opening", after(t, w, world.Year), after(t, lived, world.Year))
}

func FuzzRestore(f *testing.F) {
	w := after(f, small(), world.Year)
	f.Add(w.Checkpoint())
	f.Fuzz(func(t *testing.T, checkpoint []byte) {
		if opened, err := sim.Restore(w.Config(), nil, slices.Clip(checkpoint)); err == nil {
			requireSame(t, "opened", opened, w)
		}
	})
}
