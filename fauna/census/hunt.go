package census

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/species"
)

// hunt is a meat eater's day: it finds food, breeds or starves by how much,
// kills what it ate, and moves toward the best hunting.
func (c *Census) hunt(s *species.Species, today *day) {
	foodKg := c.findFood(s, today)
	c.feed(s, today, foodKg)
	if s.Role == creatures.Predator {
		for j, food := range s.Diet {
			if today.present[food.Prey] {
				c.kill(s, j, today)
			}
		}
	}
	c.roam(s, foodKg)
}

// findFood returns the mass of prey that can be caught in each region, weighted
// by the diet.
func (c *Census) findFood(s *species.Species, today *day) []float64 {
	foodKg := c.work.wanted
	clear(foodKg)
	for j, food := range s.Diet {
		if !today.present[food.Prey] {
			continue
		}
		counts, massKg := c.counts(food.Prey), c.web.table.All()[food.Prey].MassKg
		for _, g := range c.web.niches[s.Index].grounds[j] {
			if exposed := counts[g.region] - g.hidden; exposed > 0 {
				foodKg[g.region] += float64(exposed * g.reach * massKg)
			}
		}
	}
	return foodKg
}

// feed breeds and starves a meat eater by a Holling type II response, and notes
// how hard it hunts in each region.
func (c *Census) feed(s *species.Species, today *day, foodKg []float64) {
	growth, mortality := float64(s.Rates.GrowthPerYear*dt), float64(s.Rates.MortalityPerYear*dt)
	appetiteKg, famine := float64(s.Rates.AppetiteKgPerYear*dt), growth+worstFaminePerYear*dt
	// Even one that the table never crowds stops at a thousand times its expected number.
	crowding := max(s.Rates.CrowdingPerYear*dt, growth/1000)

	n := &c.web.niches[s.Index]
	counts, effort := c.counts(s.Index)[:len(foodKg)], c.work.effort[:len(foodKg)]
	halfFedKg, perHead := n.halfFedKg[:len(foodKg)], n.perHead[:len(foodKg)]
	before, born, starved := sum(counts), 0.0, 0.0
	for r, kg := range foodKg {
		heads, perKg := counts[r], 1/(halfFedKg[r]+kg+tiny)
		crowded := float64(crowding * heads * perHead[r])
		if crowded > famine {
			crowded = famine
		}
		young := float64(heads * growth * kg * perKg)
		next := (heads + young) / (1 + mortality + crowded)
		counts[r], effort[r] = next, heads*appetiteKg*perKg
		born, starved = born+young, starved+float64(next*crowded)
	}
	// Of those that die however few they are, the share that went unfed died of that.
	died, fed := float64(sum(counts)*mortality), min(1, born/(float64(before*growth)+tiny))
	c.book(s.Index)[births] += born
	c.lose(today, s.Index, Age, float64(died*fed))
	c.lose(today, s.Index, Hunger, starved+float64(died*(1-fed)))
}

// kill takes what a predator ate of one food out of that prey's counts.
func (c *Census) kill(s *species.Species, food int, today *day) {
	prey := s.Diet[food].Prey
	counts, effort, kills := c.counts(prey), c.work.effort, 0.0
	for _, g := range c.web.niches[s.Index].grounds[food] {
		killed := counts[g.region] - g.hidden
		if killed <= 0 {
			continue
		}
		if share := effort[g.region] * g.reach; share < 1 {
			killed = float64(killed * share)
		}
		counts[g.region] -= killed
		kills += killed
	}
	c.state.Kills[int(s.Index)*len(c.totals)+int(prey)] = kills
	c.lose(today, prey, EatenBy(s.Index), kills)
}
