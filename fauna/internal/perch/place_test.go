package perch

import (
	"flag"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
)

var seeds = flag.Int("seeds", 100, "how many seeds to check the camp on")

func TestEveryCliffTopIsOneLedgeInOneRegion(t *testing.T) {
	terrain := world.NewTerrain(sampleLand(), nil, 0)
	topsPx, ledgesPx := 0, 0
	for region := range terrain.RegionsIn(terrain.Bounds()) {
		tiles := terrain.RegionBounds(region)
		for i := range tiles.Dx() * tiles.Dy() {
			at := tiles.Min.Add(image.Pt(i%tiles.Dx(), i/tiles.Dx()))
			if terrain.Tile(at).Cliff && !terrain.Tile(at.Sub(image.Pt(0, 1))).Cliff {
				topsPx += world.TilePx
			}
		}
		for _, p := range scanCliffs(terrain, tiles) {
			for along := 0; along < p.widthPx && p.surface == species.Ledge; along++ {
				ledgesPx++
				under := world.TileAt(Seat{p.point(along), float64(p.z)}.onScreen())
				if !under.In(tiles) || !terrain.Tile(under).Cliff || terrain.Tile(under.Sub(image.Pt(0, 1))).Cliff {
					t.Fatalf("%+v is not level rock with air above, inside %v", p, tiles)
				}
			}
		}
	}
	if topsPx == 0 || ledgesPx != topsPx {
		t.Errorf("%d pixels of ledge on %d of cliff top", ledgesPx, topsPx)
	}
}

func TestSameSeedSamePlaces(t *testing.T) {
	first := newRig(t, sampleLand(), species.Builtin())
	again := newRig(t, world.Generate(*sampleSeed, world.Medium, nil), species.Builtin())
	again.look(world.TileCentre(image.Pt(300, 300))) // the order of visits must not matter
	again.run(10 * second)
	for _, id := range []string{"raven", "dove", "bat", "starling"} {
		want := seatsOf(first.allPlaces(id))
		if got := seatsOf(again.allPlaces(id)); len(want) < 50 || !slices.Equal(got, want) {
			t.Errorf("%s: %d places, then %d that differ", id, len(want), len(got))
		}
	}
}

func TestAddingASpeciesMovesNoOthersPlaces(t *testing.T) {
	const row = "\n[[species]]\n"
	text := strings.Replace(string(species.Builtin().TOML()), row, row+`id = "jackdaw"
kind = "raven"
mass_kg = 0.25
biomes = ["meadow", "broadleaf", "tundra"]
habit = "perch"
`+row, 1)
	table, err := species.Parse("with jackdaws first", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	without, with := newRig(t, sampleLand(), species.Builtin()), newRig(t, sampleLand(), table)
	if len(with.allPlaces("jackdaw")) == 0 {
		t.Error("the new species has no places")
	}
	// Which places are taken is the census's affair, so compare whole roosts.
	for _, id := range []string{"raven", "dove", "bat"} {
		for region := range world.Region(world.Medium.Regions()) {
			if !slices.Equal(seatsOf(with.field(id).roostIn(region, 1).places), seatsOf(without.field(id).roostIn(region, 1).places)) {
				t.Fatalf("%s moved in region %d", id, region)
			}
		}
	}
}

func TestPlacesKeepToTheirSurfacesAndApart(t *testing.T) {
	r := newRig(t, sampleLand(), species.Builtin())
	for _, f := range r.fields {
		for _, p := range r.allPlaces(f.row.ID) {
			if !slices.Contains(f.row.Roost.On, p.perch.surface) || !onPerch(p.Seat, p.perch) {
				t.Fatalf("a %s's place %v is off its perch %+v", f.row.ID, p.Seat, p.perch)
			}
			for _, other := range p.roost.places {
				if other.id != p.id && other.onScreen().Dist(p.onScreen()) < f.spacingPx() {
					t.Fatalf("%s places %v and %v touch", f.row.ID, p.Seat, other.Seat)
				}
			}
		}
	}
}

func onPerch(s Seat, p perch) bool {
	return s.Pos.Y == p.point(0).Y && s.Pos.X >= p.point(0).X && s.Pos.X <= p.point(p.widthPx-1).X
}

func TestDovesFavourSunAndBatsShade(t *testing.T) {
	for id, light := range map[string]species.Light{"dove": species.Sun, "bat": species.Shade} {
		r := newRig(t, sampleLand(), species.Builtin())
		share := func() float64 {
			places := r.allPlaces(id)
			all := len(places)
			return float64(len(slices.DeleteFunc(places, func(p place) bool { return p.perch.light != light }))) / float64(all)
		}
		choosy := share()
		indifferent := *r.field(id).row
		indifferent.Roost.Light = species.AnyLight
		r.Reset()
		r.field(id).row = &indifferent
		if choosy <= share() {
			t.Errorf("%.2f of %s places are in the %s, and %.2f with no preference", choosy, id, light, share())
		}
	}
}

func TestTheCampStaysClear(t *testing.T) {
	const radiusPx = world.CampRadiusTiles * world.TilePx
	neighbours := 0
	for seed := range *seeds {
		r := newRig(t, world.Generate(strconv.Itoa(seed), world.Small, nil), species.Builtin())
		camp := world.TileCentre(r.stage.Terrain.Camp())
		for _, f := range r.fields {
			for region := range r.stage.Regions(stage.Around(camp, radiusPx+overhangPx)) {
				for slot := 0; len(f.district(region).unused) > 0; slot++ { // however many groups there may be
					for _, p := range f.roostIn(region, slot).places {
						if p.Pos.Dist(camp) < radiusPx {
							t.Fatalf("seed %d: a %s's place is %s in the camp", seed, f.row.ID, p.perch.name)
						}
						neighbours++
					}
				}
			}
		}
	}
	if neighbours == 0 {
		t.Error("there were no places near any camp")
	}
}

func TestASpanThatRunsIntoTheCampSeatsNoOneThere(t *testing.T) {
	r := newRig(t, sampleLand(), species.Builtin())
	f, camp := r.field("starling"), world.TileCentre(sampleLand().Camp())
	long := perch{surface: species.Bough, left: camp.Point(), widthPx: 80}
	roost := new(roost)
	f.occupy(roost, long)
	if f.inCamp(long.middle()) || len(roost.places) == 0 || slices.ContainsFunc(roost.places, func(p place) bool { return f.inCamp(p.Pos) }) {
		t.Errorf("from the camp at %v: %v", camp, seatsOf(roost.places))
	}
}

func TestABurntTreeLosesItsPerches(t *testing.T) {
	r, f, _ := watching(t, "dove")
	burnt := *f.critters[slices.IndexFunc(f.critters, func(c *critter) bool { return c.place.perch.surface == species.Bough })].place
	r.change(r.stage.Terrain.With(world.Edit{Kind: world.Burn, Centre: world.TileAt(burnt.Pos), Radius: 10}), usualPerRegion)
	if a, _ := r.shown(burnt.id); a.State != live.Fleeing {
		t.Errorf("the dove in the burning tree is %v", a.State)
	}
	for _, p := range r.allPlaces("dove") {
		if p.perch.surface == species.Bough && r.stage.TileAt(p.perch.middle()).Scorch > 0 {
			t.Errorf("a place remains at %v", p.Seat)
		}
	}
}

func TestTheCensusLimitsThePlacesTaken(t *testing.T) {
	r, f, _ := watching(t, "raven")
	all := r.allPlaces("raven")
	if len(f.critters) == 0 {
		t.Fatal("no ravens to begin with")
	}
	r.change(r.stage.Terrain, usualPerRegion/2)
	half := r.allPlaces("raven")
	if share := float64(len(half)) / float64(len(all)); share < 0.4 || share > 0.6 {
		t.Errorf("half the ravens take %d places of %d", len(half), len(all))
	}
	r.change(r.stage.Terrain, 0)
	if len(r.stage.Animals) > 0 || len(r.Places(r.everywhere())) > 0 {
		t.Errorf("%d sitters outlive their species", len(r.stage.Animals))
	}
}
