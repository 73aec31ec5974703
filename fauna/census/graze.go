package census

import (
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// seasonalSwing is how far growth rises in summer and falls in winter.
const seasonalSwing = 0.15

// graze breeds a grazer and thins it toward what the land can carry. Deaths are
// taken from the new count, N' = N (1 + births) / (1 + deaths), which no rate
// can drive below zero.
func (c *Census) graze(s *species.Species, today *day) {
	counts, capacity := c.counts(s.Index), c.web.niches[s.Index].capacity
	season := float64(seasonalSwing * exact.Sin(exact.Turn*float64(today.at.DayOfYear())/world.DaysPerYear))
	spare := max(0, s.Rates.GrowthPerYear-s.Rates.MortalityPerYear)
	birth := float64((s.Rates.GrowthPerYear + float64(spare*season)) * dt)
	age := float64(s.Rates.MortalityPerYear * dt)
	// Even an animal that cannot replace itself goes hungry when crowded.
	crowding := max(birth-age, birth/10, tiny) / today.weather
	famine := birth + worstFaminePerYear*dt

	perHead := c.web.niches[s.Index].perHead
	if s.Migrates {
		perHead = c.sharedOut(counts, sum(capacity))
	}
	c.book(s.Index)[births] += float64(sum(counts) * birth)
	starved := 0.0
	for r, share := range perHead[:len(counts)] {
		hunger := float64(crowding * counts[r] * share)
		if hunger > famine {
			hunger = famine
		}
		counts[r] *= (1 + birth) / (1 + age + hunger)
		starved += float64(counts[r] * hunger)
	}
	c.lose(today, s.Index, Age, float64(sum(counts)*age))
	c.lose(today, s.Index, Hunger, starved)
	c.roam(s, capacity)
}

// sharedOut makes migrants as crowded in every region as they are in the whole
// world, since each of them grazes far more than one region in a year.
func (c *Census) sharedOut(counts []float64, capacity float64) (perHead []float64) {
	crowdedness := sum(counts) / (capacity + tiny)
	for r, n := range counts {
		c.work.wanted[r] = crowdedness / (n + tiny)
	}
	return c.work.wanted
}
