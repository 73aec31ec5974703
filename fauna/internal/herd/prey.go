package herd

import (
	"math"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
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
	h.scented, herd.worry.huntedUntil = herd.ID, now+2*ponderTicks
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
		return g.huntingReachPx(), math.Sqrt(massKg)
	case g.errand.leg == trailing || g.random.Chance(whim*food.Weight):
		return g.rangePx + g.spacingPx(), math.Sqrt(massKg) * food.Weight / 100
	}
	return 0, 0
}

func (t *Troupe) nearestPrey(g *group, prey *nature, reachPx float64) (nearest *group, distPx float64) {
	if reachPx == 0 {
		return nil, 0
	}
	distPx = reachPx
	candidates := t.awake
	if prey.large { // a herd is worth a walk beyond the band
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
