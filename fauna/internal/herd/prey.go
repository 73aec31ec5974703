package herd

import (
	"math"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// trail sends hungry hunters after a group of their prey.
func (t *Troupe) trail(g *group) (errand, bool) {
	h, now := &g.hunt, t.stage.Now
	if panting := h.ended != 0 && now < h.ended+2*world.TicksPerSecond; h.phase != idle || panting {
		return g.errand, true
	}
	if !g.hunts || g.planned.leg != foraging || now < h.next {
		h.scented = 0
		return errand{}, false
	}
	herd := t.scent(g)
	if herd == nil {
		h.scented, h.next = 0, now+world.Time((1+g.random.IntN(3))*world.TicksPerSecond)
		return errand{}, false
	}
	h.scented, herd.worry.huntedUntil = herd.Group.ID, now+2*ponderTicks
	t.rouse(herd)
	next := errand{trailing, g.errand.site, t.threats.mentions[herd.Index].trailing}
	if g.errand.leg != trailing || herd.centre.Dist(next.site) > herd.centre.Dist(g.centre)/3 {
		next.site = stage.Footing(t.stage.Terrain, herd.centre)
	}
	return next, true
}

// scent picks the group most worth going after: near, heavy, and of a kind that
// the census says these hunters are killing.
func (t *Troupe) scent(g *group) *group {
	var best *group
	bestWorth := 0.0
	for _, food := range g.Diet {
		n := t.natures[food.Prey]
		if n == nil || n.Poisonous || t.table.Relation(g.Index, food.Prey) != species.Eats {
			continue
		}
		reachPx, keenness := t.appetite(g, food)
		if herd, distPx := t.nearestPrey(g, n, reachPx); herd != nil {
			if worth := keenness / (distPx + g.flightPx); worth > bestWorth {
				best, bestWorth = herd, worth
			}
		}
	}
	return best
}

// appetite returns how far hunters will go for a prey, and how much they want it.
// With no kill owed they still test a staple that they happen upon.
func (t *Troupe) appetite(g *group, food species.Food) (reachPx, keenness float64) {
	const whim = 0.15
	massKg := t.natures[food.Prey].MassKg
	switch owed := t.stage.KillsOwed(g.Group, food.Prey) >= 1; {
	case owed && g.large:
		return 3 * g.rangePx, math.Sqrt(massKg)
	case g.errand.leg == trailing || g.random.Chance(whim*food.Weight):
		return g.rangePx + g.spacingPx(), math.Sqrt(massKg) * food.Weight / 100
	}
	return 0, 0
}

func (t *Troupe) nearestPrey(g *group, prey *nature, reachPx float64) (nearest *group, distPx float64) {
	distPx = reachPx
	candidates := t.awake
	if reachPx == 0 {
		return nil, 0
	}
	if prey.large {
		for _, listed := range t.groupsNear(prey, stage.Around(g.centre, int(reachPx)-prey.reachPx)) {
			t.know(listed)
		}
		candidates = t.known
	}
	for _, herd := range candidates {
		if herd.nature != prey || herd == g || herd.isAwake && (len(herd.beasts) == 0 || herd.beasts[0].sunk > 0) {
			continue
		}
		if d := t.position(herd).Dist(g.centre); d < distPx && herd.housed && t.wanted(herd) > 0 {
			nearest, distPx = herd, d
		}
	}
	return nearest, distPx
}

// position returns where a known group is, awake or not.
func (t *Troupe) position(g *group) exact.Vec {
	if g.isAwake {
		return g.centre
	}
	return t.whereabouts(g)
}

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
