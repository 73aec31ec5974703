package perch

import (
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// Starlings, bats and hawks sit only outside their hours. The methods in this
// file let the troupe that flies them take them off their places and put them back.

// Roost returns the heart of a group's roost, if its region offers one.
func (t *Troupe) Roost(g stage.Group) (exact.Vec, bool) {
	_, r := t.roostOf(g)
	if r == nil || len(r.places) == 0 {
		return exact.Vec{}, false
	}
	return r.heart(), true
}

// Seat returns an animal's own seat. A large group may have too few to go round.
func (t *Troupe) Seat(id live.ID) (Seat, bool) {
	if _, p := t.placeOf(id); p != nil {
		return p.Seat, true
	}
	return Seat{}, false
}

// Hold takes charge of a group until the next tick is over: meanwhile its
// members come and go only by Settle and Rouse, whatever the hour.
func (t *Troupe) Hold(group live.ID) {
	g, ok := t.stage.Group(group)
	if !ok {
		return
	}
	if f, r := t.roostOf(g); r != nil {
		f.hold(r)
	}
}

func (f *field) hold(r *roost) {
	if !f.isHeld(r) {
		away := !f.sitsNow()
		for i := range r.places {
			r.places[i].aloft = away && r.places[i].critter == nil
		}
	}
	r.heldUntil = f.stage.Now + 2*world.Tick
}

func (f *field) isHeld(r *roost) bool { return f.stage.Now < r.heldUntil }

// Settle takes over a flier that has reached its seat.
func (t *Troupe) Settle(id live.ID, facesLeft bool) {
	f, p := t.placeOf(id)
	if p == nil || p.critter != nil {
		return
	}
	f.hold(p.roost)
	p.aloft, p.fled = false, false
	if f.hasBudget() {
		c := f.hatch(p)
		c.facesLeft = facesLeft
		c.begin(landing, 0.25)
	}
}

// Rouse gives an animal up to the fliers, and reports whether it was to be seen
// on its seat.
func (t *Troupe) Rouse(id live.ID) bool {
	f, p := t.placeOf(id)
	if p == nil {
		return false
	}
	f.hold(p.roost)
	roused := p.critter
	p.aloft, p.fled = true, false
	if roused != nil {
		f.sweep(func(c *critter) bool { return c == roused })
	}
	return roused != nil && roused.mode == sitting
}

func (t *Troupe) roostOf(g stage.Group) (*field, *roost) {
	f, ok := t.fieldOf(g.Species)
	if !ok {
		return nil, nil
	}
	slot := 0
	for stage.GroupID(g.Species, g.Region, slot) != g.ID {
		slot++
	}
	return f, f.roostIn(g.Region, slot)
}

// placeOf finds the place of an animal that the census holds, or else nil.
func (t *Troupe) placeOf(id live.ID) (*field, *place) {
	if g, ok := t.stage.Group(id); ok {
		if f, r := t.roostOf(g); r != nil && memberOf(id) >= 0 && memberOf(id) < f.tenantsOf(r, g) {
			return f, &r.places[memberOf(id)]
		}
	}
	return nil, nil
}

// isHome reports whether a place is still its animal's, and wants it.
func (f *field) isHome(p *place) bool {
	_, current := f.troupe.placeOf(p.id)
	return current == p && f.wanted(p, f.sitsNow())
}
