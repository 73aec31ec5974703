// Package herd moves everything that goes on foot: herds and packs, loners,
// and the small life underfoot.
//
// A group has a home and a timetable, so its whereabouts is known at any hour
// without following it. Near the camera it wakes into beasts, which keep to
// the same timetable unless fear, a hunt or a carcass calls them away.
package herd

import (
	"image"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world"
)

// Troupe is the animals on foot in one view.
type Troupe struct {
	stage   *stage.Stage
	table   *species.Table
	natures []*nature // by species; nil for those of other troupes

	known  []*group // every group that could come into the band
	byID   map[live.ID]*group
	awake  []*group
	large  []*group // those awake that are large
	spare  []*group
	fallen []fallen

	revision int
	surveyed image.Rectangle
	band     live.Band
	terrain  *world.Terrain
	ponds    []pond

	threats    threats
	routed     bool               // a flow field has been built this tick
	fields     []*world.FlowField // spare
	peeked     group
	listed     []stage.Group
	neighbours []flock.Vehicle
}

// New returns the troupe of a stage.
func New(s *stage.Stage) *Troupe { return &Troupe{stage: s, byID: map[live.ID]*group{}} }

// Reset forgets every animal, after a jump in time.
func (t *Troupe) Reset() {
	t.forget(func(*group) bool { return true })
	t.awake, t.large, t.fallen = t.awake[:0], t.large[:0], t.fallen[:0]
	t.surveyed = image.Rectangle{}
	t.readWorld()
}

// Tick moves every group that is awake on by one tick.
func (t *Troupe) Tick() {
	t.routed = false
	t.threats.gather(t.stage)
	for _, id := range t.stage.Taken {
		t.fell(id)
	}
	for _, g := range t.awake {
		if len(g.beasts) == 0 {
			continue
		}
		g.measure()
		t.keepWatch(g)
		t.hunt(g)
		if t.due(g, ponderTicks) {
			t.chooseErrand(g)
		}
		for i := range g.beasts {
			t.act(g, &g.beasts[i])
		}
		t.dropDeparted(g)
	}
}

// ponderTicks is how often a group thinks over what to do.
const ponderTicks = 10

// due spreads work that need not be done every tick evenly over the groups.
func (t *Troupe) due(g *group, everyTicks int) bool {
	return (t.stage.Now+world.Time(g.Key&0xffff))%world.Time(everyTicks) == 0
}

// act does the most pressing thing that a beast has to do.
func (t *Troupe) act(g *group, b *beast) {
	switch {
	case b.leaving:
		t.leave(g, b)
	case b.hidingTicks > 0:
		b.hide()
	case b.fear > 0:
		t.flee(g, b)
	case g.hunt.phase == stalking:
		t.stalk(g, b)
	case g.hunt.phase == chasing:
		t.chase(g, b)
	case b.watchingTicks > 0:
		b.watch()
	default:
		t.runErrand(g, b)
	}
	b.animate()
}

// Show appends the beasts that are awake and above ground.
func (t *Troupe) Show(into []live.Animal) []live.Animal {
	for _, g := range t.awake {
		for i := range g.beasts {
			if b := &g.beasts[i]; b.sunk < 1 {
				into = append(into, t.animal(g, b))
			}
		}
	}
	return into
}
