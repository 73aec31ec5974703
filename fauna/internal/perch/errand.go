package perch

import (
	"github.com/thicket/thicket/fauna/internal/stage"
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
	if carcass, found := f.stage.NearestCarcass(c.Pos, carcassSightPx); found && f.scavenges(carcass) {
		return c.visit(carcass)
	}
	if !c.dice.Chance(forageChance) {
		return false
	}
	c.errand, c.why = errand{c.Pos, false, c.dice.Between(4, 9)}, "picking over the ground"
	return c.alightAt(c.Pos.Add(c.dice.InDisc(foragePx)).Add(exact.Vec{Y: foragePx}))
}

func (c *critter) visit(carcass stage.Carcass) bool {
	c.errand, c.why = errand{carcass.Pos, true, c.dice.Between(15, 30)}, "drawn to a carcass"
	return c.alightAt(carcass.Pos.Add(c.dice.Direction().Scale(c.dice.Between(6, 11))))
}

// alightAt sets off to feed at a spot, and reports whether the spot will do.
func (c *critter) alightAt(ground exact.Vec) bool {
	f := c.field
	tile := f.stage.TileAt(ground)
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

func (c *critter) boundForCarcass() bool {
	return c.mode == gliding && c.glide.then == feeding && c.errand.atCarcass
}

func (f *field) scavenges(carcass stage.Carcass) bool {
	return f.stage.Table.Relation(f.row.Index, carcass.Species) == species.Scavenges
}

// summonScavengers calls birds one by one to a carcass in the band. They range
// much further than the band does, so most have to be woken for it.
func (f *field) summonScavengers() {
	const company, worthTheTrip = 5, 2 * world.Hour
	s := f.stage
	if f.row.Habit != species.Perch || !f.active || !f.sitsNow() || s.Now < f.nextSummons {
		return
	}
	for _, carcass := range s.Carcasses {
		if !f.scavenges(carcass) || !s.Band.Wakes(carcass.Pos) || carcass.Until-s.Now < worthTheTrip || f.guestsAt(carcass) >= company {
			continue
		}
		f.nextSummons = s.Now + 2*world.TicksPerSecond
		if p := f.nearestAtLeisure(carcass.Pos); p != nil {
			if p.critter == nil {
				f.hatch(p)
			}
			p.critter.visit(carcass)
		}
	}
}

// guestsAt counts those at a carcass or on their way to it.
func (f *field) guestsAt(carcass stage.Carcass) (guests int) {
	for _, c := range f.critters {
		if c.errand.food == carcass.Pos && (c.mode == feeding || c.boundForCarcass()) {
			guests++
		}
	}
	return guests
}

// nearestAtLeisure returns the nearest place within a scavenger's range whose
// bird is sitting calmly, or can be woken out of sight.
func (f *field) nearestAtLeisure(to exact.Vec) (nearest *place) {
	const rangePx = 3 * stage.RegionPx
	nearestPx := float64(rangePx)
	f.eachRoost(stage.Around(to, rangePx), func(r *roost) {
		for i := range r.tenants {
			p := &r.places[i]
			calm := p.critter != nil && p.critter.mode == sitting && !p.critter.alarm.set
			wakeable := p.rearmed(f.stage.Now) && f.hasBudget() && !f.stage.Band.Wakes(p.Pos)
			if distPx := p.Pos.Dist(to); distPx < nearestPx && (calm || wakeable) {
				nearest, nearestPx = p, distPx
			}
		}
	})
	return nearest
}
