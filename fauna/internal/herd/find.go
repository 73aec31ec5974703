package herd

import (
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// peek returns a group as it stands, without making a record of it. It reports
// false if there would be nothing of it to see.
func (t *Troupe) peek(listed stage.Group) (*group, bool) {
	t.readWorld()
	g := t.byID[listed.ID]
	if g == nil {
		t.peeked = t.glimpse(listed, nil)
		g = &t.peeked
	}
	return g, g.housed && t.wanted(g) > 0
}

// Nearest finds the closest group of a species that is above ground.
func (t *Troupe) Nearest(s species.Index, from exact.Vec) (exact.Vec, bool) {
	if row := &t.stage.Species[s]; row.Habit != species.Roam || row.AbsentIn(t.stage.Now.Season()) {
		return exact.Vec{}, false
	}
	return t.stage.NearestGroup(s, from, func(listed stage.Group) (exact.Vec, bool) {
		g, visible := t.peek(listed)
		if len(g.beasts) > 0 {
			closest, _ := g.closestTo(from)
			return closest.Pos, true
		}
		return t.position(g), visible
	})
}

// Locate finds an animal or a group that is asleep, or out of sight.
func (t *Troupe) Locate(id live.ID) (exact.Vec, bool) {
	if g, b := t.find(id); b != nil {
		return b.Pos, true
	} else if g != nil && g.isAwake && id == g.ID {
		return g.centre, true
	}
	listed, ok := t.stage.Group(id)
	if !ok || t.stage.Species[listed.Species].Habit != species.Roam || t.hasFallen(id) {
		return exact.Vec{}, false
	}
	g, _ := t.peek(listed)
	present := g.housed && !g.AbsentIn(t.stage.Now.Season())
	return t.position(g), present && (id == listed.ID || t.rank(g, id) < g.Size-t.lostToday(g))
}

// Prospects appends what the large animals round a point are doing.
func (t *Troupe) Prospects(from exact.Vec, into []live.Event) []live.Event {
	t.readWorld()
	for _, n := range t.natures {
		if n == nil || n.burrows {
			continue
		}
		reachPx := stage.RegionPx / 2
		if n.large {
			reachPx = 2 * stage.RegionPx
		}
		for _, listed := range t.groupsNear(n, stage.Around(from, reachPx)) {
			if g, visible := t.peek(listed); visible {
				into = append(into, t.prospect(g))
			}
		}
	}
	return into
}

func (t *Troupe) prospect(g *group) live.Event {
	s := t.stage
	event, doing := g.event(live.Sighting), g.errand
	event.At, event.Pos = s.Now, t.position(g)
	if len(g.beasts) == 0 {
		doing, event.Subject = t.timetabled(g), g.Member(0)
		for serial := 1; t.hasFallen(event.Subject); serial++ {
			event.Subject = g.Member(serial)
		}
	}
	switch {
	case g.hunt.phase != idle && len(g.beasts) > 0:
		event = g.huntEvent(live.Stalk)
		if event.At = s.Now; g.hunt.phase == chasing {
			event.Kind = live.Chase
		}
		return event
	case doing.leg == trailing && t.byID[g.hunt.scented] != nil:
		event.Kind, event.Other = live.Stalk, t.byID[g.hunt.scented].Index
	case doing.leg == feeding:
		event.Kind, event.Other = live.Feast, g.meal.species
	case doing.leg == drinking:
		event.Kind = live.Watering
	case doing.leg == resting:
		event.Kind = live.Bedding
	default:
		return event
	}
	walkPx := max(0, event.Pos.Dist(doing.site)-g.spreadPx())
	event.At += world.Time(walkPx / (striding * g.walkPxPerSecond) * world.TicksPerSecond)
	return event
}
