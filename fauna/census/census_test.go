package census_test

import (
	"image"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/thicket/thicket/fauna/census"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
)

// What a whole world does with a census is tested in package sim.

var land = sync.OnceValue(func() *world.Land { return world.Generate("1", world.Small, nil) })

func find(t *testing.T, id string) species.Index {
	t.Helper()
	i, err := species.Builtin().Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return i
}

func TestHabitatIsThatOfTheTilesOneByOne(t *testing.T) {
	c := census.Found(land(), species.Builtin(), 0)
	c.Reshape(world.Edit{Kind: world.Burn, Centre: image.Pt(128, 128), Radius: 50})
	for _, s := range species.Builtin().All() {
		want := 0.0
		for tile := range int(world.Small * world.Small) {
			want += s.Suits(c.Terrain().Tile(image.Pt(tile%int(world.Small), tile/int(world.Small))))
		}
		want *= world.RegionKm2 / (world.RegionTiles * world.RegionTiles)
		if got := c.Reader().HabitatKm2(s.Index); math.Abs(got-want) > 0.02*want {
			t.Errorf("%s has %.2f km2, want %.2f", s.ID, got, want)
		}
	}
}

func TestACountStandsStillWhileItsSpeciesIsAway(t *testing.T) {
	const lastOfAutumn = 35
	c, moth := census.Found(land(), species.Builtin(), lastOfAutumn), find(t, "moth")
	before := c.Reader().Total(moth)
	for range 12 {
		c.Step()
	}
	winter := c.Reader().Total(moth)
	if c.Step(); winter != before || c.Reader().Total(moth) == before {
		t.Errorf("%g moths in autumn, %g after winter and %g in spring", before, winter, c.Reader().Total(moth))
	}
}

func TestASpeciesThatWasNeverThereSaysWhy(t *testing.T) {
	for _, test := range []struct {
		hareFrequency float64
		id, why       string
	}{
		{0, "hare", "left out by frequency = 0"},
		{0, "lynx", "had no prey"},
		{1e-9, "hare", "found no room to live"},
	} {
		table, err := species.Builtin().With(find(t, "hare"), "frequency", test.hareFrequency)
		if err != nil {
			t.Fatal(err)
		}
		c := census.Found(land(), table, 0)
		if c, err = census.Resume(c.State(), table, c.Terrain(), c); err != nil {
			t.Fatal(err)
		}
		if end, extinct := c.Reader().Extinction(find(t, test.id)); !extinct || !end.NeverLived() || end.Why(table) != test.why {
			t.Errorf("%+v: extinct %v: %+v", test, extinct, end)
		}
	}
}

func TestResumeRefusesAnImpossibleState(t *testing.T) {
	c := census.Found(land(), species.Builtin(), 0)
	for name, spoil := range map[string]func(*census.State){
		"a short list":     func(s *census.State) { s.Counts = s.Counts[1:] },
		"a negative count": func(s *census.State) { s.Counts[0] = -1 },
		"not a number":     func(s *census.State) { s.Books[0] = math.NaN() },
		"an unknown cause": func(s *census.State) { s.Fates[0].Cause = 999 },
	} {
		state := c.Clone().State()
		spoil(&state)
		if _, err := census.Resume(state, c.Table(), c.Terrain(), c); err == nil {
			t.Errorf("resumed with %s", name)
		}
	}
}

func TestCausesByName(t *testing.T) {
	table := species.Builtin()
	names := census.CauseNames(table)
	for name, want := range map[string]census.Cause{"fire": census.Fire, "lynx": census.EatenBy(find(t, "lynx"))} {
		if got := slices.Index(names, name); got != int(want) || want.Name(table) != name {
			t.Errorf("%s is cause %d, want %d, which is named %s", name, got, want, want.Name(table))
		}
	}
}

func BenchmarkStep(b *testing.B) {
	c := census.Found(world.Generate("1", world.Medium, nil), species.Builtin(), 0)
	b.ReportAllocs()
	for b.Loop() {
		c.Step()
	}
}
