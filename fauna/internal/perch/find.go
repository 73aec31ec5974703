package perch

import (
	"image"
	"slices"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// Nearest implements stage.Troupe.
func (t *Troupe) Nearest(s species.Index, from exact.Vec) (exact.Vec, bool) {
	f, ok := t.fieldOf(s)
	if !ok || !f.sitsNow() {
		return exact.Vec{}, false
	}
	return t.stage.NearestGroup(s, from, func(g stage.Group) (exact.Vec, bool) {
		_, r := t.roostOf(g)
		for i := range f.tenantsOf(r, g) {
			if p := &r.places[i]; f.wanted(p, true) && f.stateOf(p) != live.Fled && !t.contested(p, f) {
				return p.Pos, true
			}
		}
		return exact.Vec{}, false
	})
}

// contested reports whether a place that has no sitter may lose out to another
// species', so that someone sent there would find the wrong bird.
func (t *Troupe) contested(p *place, asker *field) (contested bool) {
	for _, f := range t.fields {
		if f != asker && f.sitsNow() && p.critter == nil {
			f.eachRoost(stage.Around(p.Pos, 0), func(r *roost) {
				contested = contested || slices.ContainsFunc(r.places[:r.tenants], func(other place) bool { return other.crowds(p) })
			})
		}
	}
	return contested
}

// Locate implements stage.Troupe.
func (t *Troupe) Locate(id live.ID) (exact.Vec, bool) {
	if id == stage.GroupIDOf(id) {
		id = stage.Group{ID: id}.Member(0)
	}
	if f, p := t.placeOf(id); p != nil && f.wanted(p, f.sitsNow()) {
		return p.Pos, true
	}
	return exact.Vec{}, false
}

// Prospects implements stage.Troupe. It offers the groups that are sitting
// awake, and scavengers at a carcass.
func (t *Troupe) Prospects(from exact.Vec, into []live.Event) []live.Event {
	t.revise()
	for _, f := range t.fields {
		if f.row.Habit != species.Perch || !f.row.ActiveAt(t.stage.Now) {
			continue
		}
		f.eachRoost(stage.Around(from, 2*stage.RegionPx), func(r *roost) {
			if r.tenants > 0 && !r.places[0].fled {
				into = append(into, f.event(live.Sighting, &r.places[0]))
			}
		})
		if i := slices.IndexFunc(f.critters, func(c *critter) bool { return c.mode == feeding && c.errand.atCarcass }); i >= 0 {
			if carcass, ok := t.stage.NearestCarcass(f.critters[i].errand.food, 1); ok {
				feast := f.event(live.Feast, f.critters[i].place)
				feast.Pos, feast.Other = carcass.Pos, carcass.Species
				into = append(into, feast)
			}
		}
	}
	return into
}

// Places lists the places in a rectangle of pixels whose animals should be
// sitting at this hour.
func (t *Troupe) Places(px image.Rectangle) (places []live.Place) {
	t.revise()
	for _, f := range t.fields {
		sitsNow := f.sitsNow()
		if !sitsNow && len(f.critters) == 0 {
			continue
		}
		f.eachRoost(px, func(r *roost) {
			for i := range r.tenants {
				if p := &r.places[i]; p.Pos.Point().In(px) && f.wanted(p, sitsNow) {
					places = append(places, live.Place{Species: f.row.Index, Pos: p.Pos, Z: p.Z, State: f.stateOf(p)})
				}
			}
		})
	}
	return places
}

func (f *field) stateOf(p *place) live.PlaceState {
	switch {
	case p.fled && (p.critter != nil || f.stage.Now < p.rearmsAt || f.stage.InPlainView(p.onScreen())):
		return live.Fled
	case p.critter == nil:
		return live.Asleep
	case p.critter.alarm.set:
		return live.Alarmed
	}
	return live.Live
}

// Sightings returns the last few roosts to come into view or take fright, the
// latest first.
func (t *Troupe) Sightings() []live.Event { return t.sightings }

func (t *Troupe) remember(event live.Event) {
	const most = 12
	t.sightings = slices.Insert(t.sightings[:min(len(t.sightings), most-1)], 0, event)
}

// noteSighting is told of each sitter in view, and remembers those of a roost
// that has not been seen for a while.
func (f *field) noteSighting(p *place) {
	const aWhile = 5 * world.TicksPerSecond
	if f.stage.Now-p.roost.watched > aWhile {
		f.troupe.remember(f.event(live.Sighting, p))
	}
	p.roost.watched = f.stage.Now
}

func (f *field) event(kind live.EventKind, p *place) live.Event {
	return live.Event{Kind: kind, At: f.stage.Now, Pos: p.Pos, Species: f.row.Index, Subject: p.id, Count: p.roost.tenants}
}
