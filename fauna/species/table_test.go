package species_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
)

func find(t *testing.T, table *species.Table, id string) species.Species {
	t.Helper()
	i, err := table.Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return table.All()[i]
}

func TestTheCastCoversEveryPlanHourAndBiome(t *testing.T) {
	cast := species.Builtin().All()
	requireSome := func(what any, is func(species.Species) bool) {
		if !slices.ContainsFunc(cast, is) {
			t.Errorf("no species is %v", what)
		}
	}
	for _, plan := range creatures.Plans() {
		requireSome(plan, func(s species.Species) bool { return s.Plan == plan })
	}
	for _, activity := range creatures.Activities() {
		requireSome(activity, func(s species.Species) bool { return s.Activity == activity })
	}
	for biome := range world.Biomes {
		requireSome(biome, func(s species.Species) bool { return s.Biomes[biome] >= 0.8 })
	}
	for _, id := range []string{
		"hare", "lynx", "deer", "wolf", "vole", "fox", "starling", "raven", "dove", "bat",
		"hawk", "skink", "frog", "beetle", "midge", "minnow", "pike", "adder", "stranger",
	} {
		find(t, species.Builtin(), id) // users' scripts rely on these
	}
}

func TestEveryLandBiomeHasWalkersAboutAtAnyHour(t *testing.T) {
	for biome := world.Shore; biome < world.Biomes; biome++ {
		for now := world.Time(0); now < world.Year; now += world.Hour {
			about := 0
			for _, s := range species.Builtin().All() {
				if s.Habit == species.Roam && s.MassKg < 5 && s.Biomes[biome] > 0 && s.ActiveAt(now) {
					about++
				}
			}
			if about < 2 {
				t.Errorf("%d small walkers are about in the %v at %v", about, biome, now)
				break
			}
		}
	}
}

func TestRelations(t *testing.T) {
	table := species.Builtin()
	for pair, want := range map[[2]string]species.Relation{
		{"wolf", "deer"}:  species.Eats,
		{"deer", "wolf"}:  species.Fears,
		{"fox", "wolf"}:   species.Fears,
		{"raven", "wolf"}: species.Follows,
		{"raven", "deer"}: species.Scavenges,
		{"deer", "raven"}: species.Ignores,
		{"newt", "adder"}: species.Ignores,
	} {
		if got := table.Relation(find(t, table, pair[0]).Index, find(t, table, pair[1]).Index); got != want {
			t.Errorf("%s %v %s, want %v", pair[0], got, pair[1], want)
		}
	}
	for id, want := range map[string]string{"lynx": "hare", "hare": "lynx", "deer": "wolf"} {
		if partner, _ := table.Partner(find(t, table, id).Index); table.All()[partner].ID != want {
			t.Errorf("%s's partner is %s, want %s", id, table.All()[partner].ID, want)
		}
	}
}

func TestSuits(t *testing.T) {
	for _, test := range []struct {
		id        string
		tile      world.Tile
		low, high float64
	}{
		{"deer", world.Tile{Biome: world.Meadow, WaterDist: 10}, 1, 1},
		{"deer", world.Tile{Biome: world.Meadow, WaterDist: 60}, 0.3, 0.5},
		{"deer", world.Tile{Biome: world.Meadow, Scorch: 255}, 0.05, 0.15},
		{"deer", world.Tile{Biome: world.Water, Depth: world.Shallow}, 0, 0},
		{"frog", world.Tile{Biome: world.Marsh, WaterDist: 9}, 0.3, 0.7},
		{"frog", world.Tile{Biome: world.Marsh, WaterDist: 20}, 0, 0},
		{"pike", world.Tile{Biome: world.Water, Depth: world.Deep}, 1, 1},
		{"pike", world.Tile{Biome: world.Shore, Parched: true}, 0, 0},
	} {
		if got := find(t, species.Builtin(), test.id).Suits(test.tile); got < test.low || got > test.high {
			t.Errorf("%+v suits %s by %g, want %g to %g", test.tile, test.id, got, test.low, test.high)
		}
	}
}

func TestWithChangesACopyThatCanBeWrittenOut(t *testing.T) {
	table, err := species.Builtin().With(0, "Mass-KG", 3)
	if err == nil {
		table, err = table.WithSetting("scale", 2)
	}
	if err != nil {
		t.Fatal(err)
	}
	if table.All()[0].MassKg != 3 || table.Settings().Scale != 2 || species.Builtin().All()[0].MassKg != 2 {
		t.Errorf("the copy has %+v, the original %+v", table.All()[0], species.Builtin().All()[0])
	}
	requireAlike(t, parse(t, string(table.TOML())), table)
}

func requireAlike(t *testing.T, got, want *species.Table) {
	t.Helper()
	if !reflect.DeepEqual(got.All(), want.All()) || got.Settings() != want.Settings() {
		t.Errorf("read\n%s\nas other than\n%s", got.TOML(), want.TOML())
	}
}
