package herd

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// meal is the carcass that a group is feeding on, or last fed on.
type meal struct {
	id      live.ID
	species species.Index
	pos     exact.Vec
	until   world.Time
}

// carcassLasts is seconds for a beetle, and half a day for a deer.
func carcassLasts(massKg float64) world.Time {
	return world.Time(exact.Clamp(3+float64(1.5*massKg), 3, 110) * world.TicksPerSecond)
}

func (t *Troupe) mealOf(c stage.Carcass) meal {
	const longest = 12 * world.TicksPerSecond
	return meal{c.ID, c.Species, c.Pos, min(c.Until-world.TicksPerSecond, t.stage.Now+longest)}
}

// dinner keeps a group at its carcass, or draws it to somebody else's.
func (t *Troupe) dinner(g *group) (errand, bool) {
	s := t.stage
	if s.Now < g.meal.until {
		if g.errand.leg == feeding {
			return g.errand, true
		}
		return errand{feeding, g.meal.pos, t.threats.mentions[g.meal.species].scavenging}, true
	}
	if g.Role == creatures.Grazer || g.planned.leg != foraging || g.hunt.phase != idle {
		return errand{}, false
	}
	c, ok := s.NearestCarcass(g.centre, 2*g.rangePx)
	if !ok || c.ID == g.meal.id || c.Until-s.Now < 2*world.Hour || !t.scavenges(g, c) {
		return errand{}, false
	}
	g.meal = t.mealOf(c)
	g.meal.until += world.Time(c.Pos.Dist(g.centre) / (trotting * g.walkPxPerSecond) * world.TicksPerSecond)
	g.meal.until = min(g.meal.until, c.Until-world.TicksPerSecond)
	event := g.event(live.Feast)
	event.Pos, event.Other = c.Pos, c.Species
	t.tell(g, event)
	return t.dinner(g)
}

// scavenges reports whether a group would come to a carcass now. Any large meat
// eater will, once whatever it fears has left.
func (t *Troupe) scavenges(g *group, c stage.Carcass) bool {
	guarded := false
	t.dangers(g, c.Pos, watchingFlights*g.flightPx, func(threat) { guarded = true })
	return !guarded && (g.large || t.table.Relation(g.Index, c.Species) == species.Scavenges)
}
