package perch

import (
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// errand is a trip to the ground to feed: at a carcass for those that scavenge,
// and now and then beneath the perch for any.
type errand struct {
	food      exact.Vec
	atCarcass bool
	seconds   float64
}

// startErrand may send a sitter down to feed, and reports whether it did.
func (c *critter) startErrand() bool {
	const carcassSightPx, foragePx, forageChance = 160, 18, 0.04
	f := c.field
	if f.row.Habit != species.Perch || c.alarm.set {
		return false
	}
	var ground exact.Vec
	carcass, found := f.stage.NearestCarcass(c.Pos, carcassSightPx)
	switch {
	case found && f.stage.Table.Relation(f.row.Index, carcass.Species) == species.Scavenges:
		c.errand, c.why = errand{carcass.Pos, true, c.dice.Between(15, 30)}, "drawn to a carcass"
		ground = carcass.Pos.Add(c.dice.Direction().Scale(c.dice.Between(6, 11)))
	case c.dice.Chance(forageChance):
		c.errand, c.why = errand{c.Pos, false, c.dice.Between(4, 9)}, "picking over the ground"
		ground = c.Pos.Add(c.dice.InDisc(foragePx)).Add(exact.Vec{Y: foragePx})
	default:
		return false
	}
	tile := f.stage.Terrain.Tile(world.TileAt(ground))
	if tile.Depth != world.Dry || tile.Cliff || f.inCamp(ground) || f.stage.Walker.Pos.Dist(ground) < 2*c.fleePx {
		return false
	}
	c.glideTo(Seat{Pos: ground}, feeding)
	return true
}

func (c *critter) pursueErrand() {
	e := c.errand
	_, meatLeft := c.field.stage.NearestCarcass(e.food, 1)
	if e.atCarcass {
		c.facesLeft = e.food.X < c.Pos.X
	}
	if c.seconds > e.seconds || e.atCarcass && !meatLeft || !c.field.active {
		c.goHome()
	}
}
