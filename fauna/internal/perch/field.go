package perch

import (
	"math"
	"slices"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

const longAgo = world.Time(math.MinInt64 / 2)

// field is one species: its places, and those of their sitters that are live.
type field struct {
	troupe *Troupe
	stage  *stage.Stage
	row    *species.Species
	key    exact.Key // of its places; by id, so that other species don't matter

	districts map[world.Region]*district
	nearby    nearby
	critters  []*critter // never more than the live cap

	active      bool // the species is in its waking hours
	nextArrival world.Time
	nextSummons world.Time    // to a carcass
	groups      []stage.Group // scratch
	unseen      []*place      // scratch
}

func newField(t *Troupe, row *species.Species) *field {
	return &field{
		troupe: t, stage: t.stage, row: row, key: t.stage.Key.For("places").For(row.ID),
		districts: map[world.Region]*district{}, nextArrival: longAgo, nextSummons: longAgo,
	}
}

// sitsNow reports whether the species is at its roosts at this hour.
func (f *field) sitsNow() bool {
	return !f.row.AbsentIn(f.stage.Now.Season()) && (f.row.Habit == species.Perch || !f.row.ActiveAt(f.stage.Now))
}

// tenantsOf returns how many of a roost's places a group takes. A roost too small
// for its group is full only in a good year, and otherwise seats a fixed share,
// or no cull would show.
func (f *field) tenantsOf(r *roost, g stage.Group) int {
	if g.Size == 0 || len(r.places) == 0 {
		return 0
	}
	const goodYear = 1.1 // times the usual size
	fillsAt := goodYear * float64(f.row.GroupMin+f.row.GroupMax) / 2
	seated := int(math.Round(float64(g.Size*len(r.places)) / fillsAt))
	return max(1, min(seated, g.Size, len(r.places)))
}

// tenanted reports whether the census holds a place's animal.
func (f *field) tenanted(p *place) bool {
	r := p.roost
	if r.revision != f.stage.Revision {
		group, _ := f.stage.Group(r.id)
		r.tenants, r.revision = f.tenantsOf(r, group), f.stage.Revision
	}
	return memberOf(p.id) < r.tenants
}

func memberOf(id live.ID) int { return int(id-stage.GroupIDOf(id)) - 1 }

// wanted reports whether a place should have a sitter, given sitsNow.
func (f *field) wanted(p *place, sitsNow bool) bool {
	if f.isHeld(p.roost) {
		sitsNow = !p.aloft
	}
	return sitsNow && f.tenanted(p)
}

// release lets go of critters that are far from the camera or no longer wanted.
func (f *field) release() {
	s, sitsNow := f.stage, f.sitsNow()
	f.active = f.row.ActiveAt(s.Now)
	f.closePlacesOfTheKilled()
	f.sweep(func(c *critter) bool {
		switch {
		case slices.Contains(s.Taken, c.place.id):
			return true
		case !f.wanted(c.place, sitsNow):
			if s.Abrupt && !c.escaped() || !s.InPlainView(c.onScreen()) {
				return true
			}
			if !c.leaving() {
				c.takeOff("leaving the roost")
			}
			return false
		}
		return !c.leaving() && !c.boundForCarcass() && s.Band.Releases(c.Pos) && s.Band.Releases(c.place.Pos) && !c.followed()
	})
}

// closePlacesOfTheKilled keeps the dead from coming home, whether they were
// taken from their places or in flight.
func (f *field) closePlacesOfTheKilled() {
	for _, id := range f.stage.Taken {
		if stage.SpeciesOf(id) != f.row.Index {
			continue
		}
		if _, p := f.troupe.placeOf(id); p != nil {
			p.fled, p.rearmsAt = true, f.stage.Now+world.Day
		}
	}
}

// sweep removes the critters that are gone.
func (f *field) sweep(gone func(*critter) bool) {
	f.critters = slices.DeleteFunc(f.critters, func(c *critter) bool {
		if !gone(c) {
			return false
		}
		c.place.critter = nil
		return true
	})
}

// fill gives sitters to the empty places in the band, while the budget lasts.
// Those that the camera has just reached come first.
func (f *field) fill() {
	s, sitsNow := f.stage, f.sitsNow()
	var watched watchedPlaces
	f.unseen = f.unseen[:0]
	for _, r := range f.roostsInBand() {
		if !sitsNow && !f.isHeld(r) {
			continue
		}
		for i := range r.tenants {
			if p := &r.places[i]; s.Band.Wakes(p.Pos) && f.wanted(p, sitsNow) {
				f.attend(p, &watched)
			}
		}
	}
	for _, p := range f.unseen {
		f.seat(p)
	}
	if p := watched.vacant; p != nil && watched.tooFew() && s.Now >= f.nextArrival && f.hasBudget() {
		f.flyIn(p)
	}
}

// nearby is the roosts of one band, under one revision of the world.
type nearby struct {
	band     live.Band
	revision int
	roosts   []*roost
}

func (f *field) roostsInBand() []*roost {
	if s := f.stage; f.nearby.band != s.Band || f.nearby.revision != s.Revision {
		f.nearby = nearby{s.Band, s.Revision, f.nearby.roosts[:0]}
		f.eachRoost(s.Band.Wake(), func(r *roost) { f.nearby.roosts = append(f.nearby.roosts, r) })
	}
	return f.nearby.roosts
}

// watchedPlaces tallies the places in view.
type watchedPlaces struct {
	wanted, taken int
	vacant        *place // one that a bird could fly in to
}

func (w watchedPlaces) tooFew() bool { return 4*w.taken < 3*w.wanted }

// attend sees to one wanted place in the band.
func (f *field) attend(p *place, watched *watchedPlaces) {
	s := f.stage
	inView, inPlainView := p.onScreen().Point().In(s.Band.View), s.InPlainView(p.onScreen())
	switch {
	case !p.rearmed(s.Now):
	case inPlainView && (p.fled || !s.Abrupt):
		if inView && watched.vacant == nil && f.invites(p) {
			watched.vacant = p
		}
	case inView:
		f.seat(p)
	default:
		f.unseen = append(f.unseen, p)
	}
	if inView {
		watched.wanted++
		if p.critter != nil && !p.fled {
			watched.taken++
			f.noteSighting(p)
		}
	}
}

// invites reports whether a bird may be seen to fly in to a place. One that
// landed beside the walker would only leave again.
func (f *field) invites(p *place) bool {
	return f.row.Roost.ReturnsSeen && f.stage.Walker.Pos.Dist(p.Pos) > 2*f.row.Roost.FleePx && !f.troupe.taken(p, f)
}

func (f *field) hasBudget() bool { return len(f.critters) < f.row.LiveCap }

// seat puts a sitter on a place, if the budget allows.
func (f *field) seat(p *place) {
	p.fled = false
	if f.hasBudget() && !f.troupe.taken(p, f) {
		f.hatch(p)
	}
}

// taken reports whether another species sits where a place is. Each is placed
// as if it were alone, so two may want the same lamp.
func (t *Troupe) taken(p *place, asker *field) bool {
	for _, f := range t.fields {
		if f != asker && slices.ContainsFunc(f.critters, func(c *critter) bool { return c.place.crowds(p) }) {
			return true
		}
	}
	return false
}

func (f *field) tick(seconds float64) {
	f.summonScavengers()
	for _, c := range f.critters {
		c.step(seconds)
	}
	// Alarms are raised only once all have moved, so that each takes a tick to
	// act however the critters are ordered.
	for _, c := range f.critters {
		f.spreadAlarm(c)
		c.keepWatch()
	}
	f.sweep((*critter).hasLeft)
}
