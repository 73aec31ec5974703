package census

import (
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// weatherToday returns the factor on all grazers' capacity. Each year is drawn
// good or bad from the seed, and the factor glides from one to the next.
func (c *Census) weatherToday() float64 {
	luck := func(year int) float64 {
		draws := c.weather.Nth(year).Stream()
		return draws.Normal()
	}
	today := c.midnight()
	gliding := exact.Lerp(luck(today.Year()), luck(today.Year()+1), float64(today.DayOfYear())/world.DaysPerYear)
	return exact.Exp(float64(c.web.table.Settings().Weather * gliding))
}
