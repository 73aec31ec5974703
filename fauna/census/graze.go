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

	room := capacity
	if s.Migrates {
		room = c.sharedOut(counts, sum(capacity))
	}
	before, after, starved := 0.0, 0.0, 0.0
	for r, n := range counts {
		hunger := crowding * n / (room[r] + tiny)
		if hunger > famine {
			hunger = famine
		}
		next := n * (1 + birth) / (1 + age + hunger)
		counts[r] = next
		before, after, starved = before+n, after+next, starved+float64(next*hunger)
	}
	c.book(s.Index)[births] += float64(before * birth)
	c.lose(today, s.Index, Age, float64(after*age))
	c.lose(today, s.Index, Hunger, starved)
	c.roam(s, capacity)
}

// sharedOut divides the whole world's capacity among migrants wherever they
// are, since each of them grazes far more than one region in a year.
func (c *Census) sharedOut(counts []float64, capacity float64) []float64 {
	each := capacity / (sum(counts) + tiny)
	for r, n := range counts {
		c.work.wanted[r] = n * each
	}
	return c.work.wanted
}
