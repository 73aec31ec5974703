package crowd

import (
	"slices"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world"
)

// hunt is where one hunter stands in its round of looking, chasing and eating.
type hunt struct {
	quarry live.Animal // its ID is zero between hunts
	index  int         // where the quarry last stood in the stage's animals
	// until is when it gives up a hunt or, between them, next looks for one.
	until   world.Time
	chasing bool
	catch   live.Animal // what a bird of prey holds, until it has eaten
}

// quarryVehicle returns the quarry as something to pursue.
func (h *hunt) quarryVehicle() flock.Vehicle {
	return flock.Vehicle{Pos: h.quarry.Pos, Vel: h.quarry.Vel}
}

// seekQuarry looks about now and then, and reports whether the hunter has chosen
// the nearest prey that it can get at.
func (p *party) seekQuarry(m *member, reachPx float64, reachable func(*live.Animal) bool) bool {
	if p.stage.Now < m.hunt.until {
		return false
	}
	m.hunt.until = p.after(0.5, 1.5)
	for i := range p.stage.Animals {
		a := &p.stage.Animals[i]
		if p.stage.Table.Relation(p.Species, a.Species) != species.Eats || a.State == live.Dead || a.Sunk > 0 {
			continue
		}
		if distance := a.Pos.Dist(m.Pos); distance < reachPx && reachable(a) {
			m.hunt.quarry, m.hunt.index, reachPx = *a, i, distance
		}
	}
	return m.hunt.quarry.ID != 0
}

// trackQuarry brings the quarry up to date, and reports whether the hunt is still on.
func (p *party) trackQuarry(h *hunt) bool {
	animals := p.stage.Animals
	for n := range animals {
		if i := (h.index + n) % len(animals); animals[i].ID == h.quarry.ID {
			h.quarry, h.index = animals[i], i
			return p.stage.Now < h.until && h.quarry.State != live.Dead && h.quarry.Sunk < 0.5
		}
	}
	return false
}

func (p *party) huntEvent(m *member, kind live.EventKind) live.Event {
	return live.Event{Kind: kind, Pos: m.drawnAt(), Species: p.Species, Other: m.hunt.quarry.Species, Subject: m.ID, Count: 1}
}

// chaseEvent is a strike if the quarry is one of a crowd.
func (p *party) chaseEvent(m *member) live.Event {
	if moves(&p.stage.Species[m.hunt.quarry.Species]) {
		return p.huntEvent(m, live.Strike)
	}
	return p.huntEvent(m, live.Chase)
}

func (p *party) beginChase(m *member, seconds float64) {
	m.hunt.chasing, m.hunt.until = true, p.after(seconds, seconds)
	p.stage.Emit(p.chaseEvent(m))
}

// endHunt kills the quarry if the hunter has reached it, luck is with it and
// the census has booked it a kill. It reports whether it did.
func (p *party) endHunt(m *member, reached bool, restSeconds float64) bool {
	const luck = 0.2
	quarry := m.hunt.quarry
	killed := reached && p.random.Chance(luck) && p.stage.KillsOwed(p.Group, quarry.Species) >= 1 &&
		!slices.Contains(p.stage.Taken, quarry.ID)
	if killed {
		p.stage.Kill(p.Group, m.ID, quarry)
	} else if m.hunt.chasing {
		p.stage.Emit(p.huntEvent(m, live.Escape))
	}
	*m.hunt = hunt{until: p.after(restSeconds, 2*restSeconds)}
	return killed
}

// huntProspect offers a hunt that is under way, or else the hunter itself.
func (p *party) huntProspect() (live.Event, bool) {
	for i := range p.members {
		if m := &p.members[i]; m.hunt.chasing {
			return p.chaseEvent(m), true
		} else if m.hunt.quarry.ID != 0 {
			return p.huntEvent(m, live.Stalk), true
		}
	}
	return p.sighting()
}

// preyNear returns the party of some habit that the hunter eats, and whose home
// is nearest its own.
func (p *party) preyNear(of species.Habit, reachPx int) (nearest *party) {
	for _, food := range p.row.Diet {
		if p.stage.Species[food.Prey].Habit != of {
			continue
		}
		for _, prey := range p.troupe.partiesIn(food.Prey, stage.Around(p.home, reachPx), nil) {
			if distance := int(prey.home.Dist(p.home)); distance < reachPx {
				nearest, reachPx = prey, distance
			}
		}
	}
	return nearest
}
