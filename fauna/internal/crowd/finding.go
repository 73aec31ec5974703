package crowd

import (
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world/exact"
)

// The places that these methods give are where the animals are drawn, so that
// a camera sent there sees those high in the air.

// Nearest implements stage.Troupe.
func (t *Troupe) Nearest(index species.Index, from exact.Vec) (exact.Vec, bool) {
	if !moves(&t.stage.Species[index]) {
		return exact.Vec{}, false
	}
	return t.stage.NearestGroup(index, from, func(group stage.Group) (exact.Vec, bool) {
		p, ok := t.party(group)
		if !ok || p.row.AbsentIn(t.stage.Now.Season()) || p.roosts() && p.habit.share() == 0 {
			return exact.Vec{}, false
		}
		return p.spot(), true
	})
}

// Locate implements stage.Troupe.
func (t *Troupe) Locate(id live.ID) (exact.Vec, bool) {
	p, ok := t.partyOf(id)
	if !ok || p.row.AbsentIn(t.stage.Now.Season()) {
		return exact.Vec{}, false
	}
	return p.spot(), true
}

// Prospects implements stage.Troupe.
func (t *Troupe) Prospects(from exact.Vec, into []live.Event) []live.Event {
	const reachPx = 2 * stage.RegionPx
	var parties []*party
	for i := range t.stage.Species {
		if row := &t.stage.Species[i]; moves(row) {
			parties = t.partiesIn(row.Index, stage.Around(from, reachPx), parties)
		}
	}
	for _, p := range parties {
		if event, ok := p.habit.prospect(); ok {
			event.At = t.stage.Now
			into = append(into, event)
		}
	}
	return into
}

// spot returns where to look for the party.
func (p *party) spot() exact.Vec {
	if len(p.members) == 0 {
		return p.habit.haunt().Centre
	}
	var sum exact.Vec
	for i := range p.members {
		sum = sum.Add(p.members[i].drawnAt())
	}
	mean := sum.Scale(1 / float64(len(p.members)))
	if p.members[0].State == live.Murmurating {
		return mean
	}
	// The middle of a scattered party may be empty ground.
	nearest := p.members[0].drawnAt()
	for i := range p.members {
		if at := p.members[i].drawnAt(); at.Dist(mean) < nearest.Dist(mean) {
			nearest = at
		}
	}
	return nearest
}

// event describes the whole party.
func (p *party) event(kind live.EventKind) live.Event {
	return live.Event{Kind: kind, Pos: p.spot(), Species: p.Species, Subject: p.ID, Count: max(1, p.due())}
}

// sighting is the prospect of a party that is simply out and about.
func (p *party) sighting() (live.Event, bool) {
	if !p.row.ActiveAt(p.stage.Now) || p.due() == 0 {
		return live.Event{}, false
	}
	return p.event(live.Sighting), true
}
