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
		prey := &c.web.table.All()[food.Prey]
		refuge, massKg := prey.Rates.Refuge, prey.MassKg
		counts, capacity := c.counts(food.Prey)[:len(foodKg)], c.web.niches[food.Prey].capacity[:len(foodKg)]
		for r, reach := range c.web.niches[s.Index].reach[j][:len(foodKg)] {
			if exposed := counts[r] - float64(refuge*capacity[r]); exposed > 0 {
				foodKg[r] += float64(exposed * reach * massKg)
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
	halfFedKg, expected := n.halfFedKg[:len(foodKg)], n.capacity[:len(foodKg)]
	born, aged, starved := 0.0, 0.0, 0.0
	for r, kg := range foodKg {
		heads, perKg := counts[r], 1/(halfFedKg[r]+kg+tiny)
		fed := float64(kg * perKg)
		crowded := crowding * heads / (expected[r] + tiny)
		if crowded > famine {
			crowded = famine
		}
		young := float64(heads * growth * fed)
		next := (heads + young) / (1 + mortality + crowded)
		counts[r], effort[r] = next, heads*appetiteKg*perKg
		// Of those that die in any case, the share that went unfed died of that.
		age := float64(mortality * min(fed, 1))
		born, aged, starved = born+young, aged+float64(next*age), starved+float64(next*(mortality-age+crowded))
	}
	c.book(s.Index)[births] += born
	c.lose(today, s.Index, Age, aged)
	c.lose(today, s.Index, Hunger, starved)
}

// kill takes what a predator ate of one food out of that prey's counts.
func (c *Census) kill(s *species.Species, food int, today *day) {
	prey, effort := s.Diet[food].Prey, c.work.effort
	refuge := c.web.table.All()[prey].Rates.Refuge
	counts, capacity := c.counts(prey)[:len(effort)], c.web.niches[prey].capacity[:len(effort)]
	kills := 0.0
	for r, reach := range c.web.niches[s.Index].reach[food][:len(effort)] {
		if exposed := counts[r] - float64(refuge*capacity[r]); exposed > 0 {
			share := effort[r] * reach
			if share > 1 {
				share = 1
			}
			killed := float64(exposed * share)
			counts[r] -= killed
			kills += killed
		}
	}
	c.state.Kills[int(s.Index)*len(c.totals)+int(prey)] = kills
	c.lose(today, prey, EatenBy(s.Index), kills)
}
