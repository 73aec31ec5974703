package herd

import (
	"math"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// group is a herd, a pack or a loner near the camera. Until it wakes it is
// only a home and a timetable.
type group struct {
	stage.Group
	*nature
	lot    float64 // seeded, from 0 to 1: where only some groups are shown, the lowest are
	listed bool    // found by the latest survey

	home    exact.Vec
	housed  bool  // false if there is no ground for it
	pond    *pond // that has drawn it
	planned stop
	since   world.Time // when it set off for the planned stop
	from    exact.Vec

	isAwake     bool
	random      exact.Stream
	beasts      []beast
	centre      exact.Vec
	errand      errand
	noted       bool       // the errand has been told as an event
	queuesUntil world.Time // some of it are waiting for room at the water
	way         way
	worry       worry
	hunt        hunt
	meal        meal
}

func (g *group) measure() {
	var sum exact.Vec
	staying := 0
	for i := range g.beasts {
		if !g.beasts[i].leaving {
			sum, staying = sum.Add(g.beasts[i].Pos), staying+1
		}
	}
	if staying > 0 {
		g.centre = sum.Scale(1 / float64(staying))
	}
}

// spreadPx is the radius of the ground that the group covers at its ease.
func (g *group) spreadPx() float64 {
	return float64(g.spacingPx() * (0.5 + float64(0.65*math.Sqrt(float64(min(g.Size, g.LiveCap))))))
}

func (g *group) member(id live.ID) *beast {
	for i := range g.beasts {
		if g.beasts[i].id == id {
			return &g.beasts[i]
		}
	}
	return nil
}

// find returns a beast that is awake, or nil.
func (t *Troupe) find(id live.ID) (*group, *beast) {
	if g := t.byID[stage.GroupIDOf(id)]; g != nil {
		return g, g.member(id)
	}
	return nil, nil
}

// event describes the group as the subject of an event.
func (g *group) event(kind live.EventKind) live.Event {
	event := live.Event{Kind: kind, Pos: g.centre, Species: g.Index, Subject: g.ID, Count: g.Size}
	if len(g.beasts) > 0 {
		event.Subject, event.Count = g.beasts[0].id, len(g.beasts)
	}
	return event
}

// tell emits an event, unless the group is too small a thing to make news.
func (t *Troupe) tell(g *group, event live.Event) {
	if g.large {
		t.stage.Emit(event)
	}
}

// closestTo returns the beast nearest to a point. The group must have one.
func (g *group) closestTo(pos exact.Vec) (closest *beast, distPx float64) {
	for i := range g.beasts {
		if d := g.beasts[i].Pos.Dist(pos); closest == nil || d < distPx {
			closest, distPx = &g.beasts[i], d
		}
	}
	return closest, distPx
}

// position returns where a known group is, awake or not.
func (t *Troupe) position(g *group) exact.Vec {
	if g.isAwake {
		return g.centre
	}
	return t.whereabouts(g)
}
