package perch

import (
	"flag"
	"image"
	"slices"
	"sync"
	"testing"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/census"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

const second = world.TicksPerSecond

// evenCensus holds the same number of every species in every region.
type evenCensus struct {
	census.Reader
	regions   int
	perRegion float64
}

const usualPerRegion = 100

func (c evenCensus) Total(species.Index) float64                   { return c.perRegion * float64(c.regions) }
func (c evenCensus) Count(species.Index, world.Region) float64     { return c.perRegion }
func (evenCensus) Usual(species.Index, world.Region) float64       { return usualPerRegion }
func (evenCensus) KillsToday(species.Index, species.Index) float64 { return 0 }

// rig runs the troupe alone, as a view would, at noon.
type rig struct {
	*Troupe
	testing.TB
}

var sampleSeed = flag.String("seed", "perches", "the land that most tests look at")

var sampleLand = sync.OnceValue(func() *world.Land { return world.Generate(*sampleSeed, world.Medium, nil) })

var builtinBodies = sync.OnceValue(func() (bodies []*creatures.Body) {
	for _, row := range species.Builtin().All() {
		bodies = append(bodies, creatures.Bake(creatures.NewGenome(0, row.Traits())))
	}
	return bodies
})

func newRig(tb testing.TB, land *world.Land, table *species.Table) rig {
	s := &stage.Stage{Key: exact.NewKey(land.Seed()), Now: 12 * world.Hour, Bodies: builtinBodies()}
	s.Revise(world.NewTerrain(land, nil, 0), evenCensus{nil, land.Size().Regions(), usualPerRegion}, table)
	s.Clear()
	return rig{New(s), tb}
}

// watching returns a rig whose camera has just come to the largest roost of a
// species that no other species has a claim on, with the walker far away.
func watching(tb testing.TB, id string) (rig, *field, *roost) {
	r := newRig(tb, sampleLand(), species.Builtin())
	f, best := r.field(id), new(roost)
	f.eachRoost(r.everywhere(), func(roost *roost) {
		if roost.tenants > best.tenants && r.undisputed(roost, f) {
			best = roost
		}
	})
	r.look(best.heart())
	return r, f, best
}

// undisputed reports whether no other species wants a roost's places. A throng
// always has a few lodgers, so only its first place counts.
func (r rig) undisputed(roost *roost, f *field) bool {
	places := roost.places
	if f.throngs() {
		places = places[:1]
	}
	return !slices.ContainsFunc(places, func(p place) bool { return r.contested(&p, f) })
}

func (r rig) everywhere() image.Rectangle {
	return image.Rectangle{Max: r.stage.Terrain.Bounds().Max.Mul(world.TilePx)}
}

func (r rig) field(id string) *field {
	index, err := r.stage.Table.Find(id)
	if err != nil {
		r.Fatal(err)
	}
	f, _ := r.fieldOf(index)
	return f
}

func (r rig) look(at exact.Vec) { r.frame(image.Rect(-80, -70, 80, 60).Add(at.Point())) }

func (r rig) frame(px image.Rectangle) {
	r.stage.Band.View = px
	r.settle()
}

func (r rig) settle() {
	r.Wake()
	r.stage.Abrupt = false
	r.stage.Gather([]stage.Troupe{r.Troupe})
}

// change is a change of the player's to the land or the counts.
func (r rig) change(terrain *world.Terrain, perRegion float64) {
	r.stage.Revise(terrain, evenCensus{nil, terrain.Size().Regions(), perRegion}, r.stage.Table)
	r.stage.Abrupt = true
	r.settle()
}

func (r rig) run(ticks int) {
	for range ticks {
		r.stage.Now++
		r.stage.BeginTick()
		r.Wake()
		r.Tick()
		r.stage.Gather([]stage.Troupe{r.Troupe})
	}
}

func (r rig) jumpTo(clock world.Time) {
	r.stage.Now = clock
	r.stage.Clear()
	r.Reset()
	r.settle()
}

// shown returns an animal as the view would show it.
func (r rig) shown(id live.ID) (live.Animal, bool) {
	i := slices.IndexFunc(r.stage.Animals, func(a live.Animal) bool { return a.ID == id })
	if i < 0 {
		return live.Animal{}, false
	}
	return r.stage.Animals[i], true
}

func (r rig) count(group *roost, state live.State) (n int) {
	for _, a := range r.stage.Animals {
		if a.Group == group.id && a.State == state {
			n++
		}
	}
	return n
}

// allPlaces lists a species' tenanted places in the whole world.
func (r rig) allPlaces(id string) (places []place) {
	r.field(id).eachRoost(r.everywhere(), func(roost *roost) { places = append(places, roost.places[:roost.tenants]...) })
	return places
}

func seatsOf(places []place) (seats []Seat) {
	for _, p := range places {
		seats = append(seats, p.Seat)
	}
	return seats
}
