package herd

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// errand is what a group that is awake is about, where, and why it goes there.
type errand struct {
	leg  leg
	site exact.Vec
	why  string
}

// chooseErrand follows the timetable unless something matters more: in
// order, safety, a carcass, a scent and company.
func (t *Troupe) chooseErrand(g *group) {
	before := g.planned
	t.keepTimetable(g)
	if g.planned.leg == drinking && before.leg != drinking && g.pond == nil {
		g.planned.site = t.chooseBank(g)
	}
	if g.planned.slot != before.slot {
		t.muster(g)
	}
	for _, call := range [...]func(*group) (errand, bool){t.refuge, t.dinner, t.trail, t.company} {
		if next, ok := call(g); ok {
			t.setOff(g, next)
			return
		}
	}
	t.setOff(g, t.timetabled(g))
}

func (t *Troupe) timetabled(g *group) errand {
	next := errand{g.planned.leg, g.planned.site, "moving on to fresh grazing"}
	switch {
	case next.leg == drinking && t.stage.TileAt(next.site).WaterDist > 4:
		next.leg, next.why = foraging, "thirsty, with no water in reach"
	case next.leg == drinking && g.pond != nil:
		next.why = "drawn to the new pond"
	case next.leg == drinking:
		next.why = "thirsty, heading for the water"
	case next.leg == resting && g.Role != creatures.Grazer:
		next.why = "tired, going back to the den"
	case next.leg == resting:
		next.why = "tired, heading for cover to bed down"
	case t.stage.TileAt(g.centre).Scorch > t.stage.TileAt(next.site).Scorch:
		next.why = "leaving the burnt ground"
	case g.Role != creatures.Grazer:
		next.why = "on the prowl"
	case g.Migrates && t.climbsWithTheYear(g.centre, next.site):
		next.why = "following the green-up"
	}
	return next
}

// climbsWithTheYear reports whether a move is up or down to greener ground.
func (t *Troupe) climbsWithTheYear(from, to exact.Vec) bool {
	const marked = 0.03
	green := func(pos exact.Vec) float64 { return world.Greenness(t.stage.TileAt(pos).Height, t.stage.Now) }
	return green(to) > green(from)+marked
}

// setOff starts the group on an errand, each beast in its own time.
func (t *Troupe) setOff(g *group, next errand) {
	const longestLagTicks = 24
	if next.leg == g.errand.leg && next.site == g.errand.site {
		return
	}
	if g.errand.leg == resting && g.hunts && g.large {
		t.stage.DisturbBy(g.ID, g.centre, g.flightPx)
	}
	for i := range g.beasts {
		b := &g.beasts[i]
		b.draughts, b.gaveWay = 0, false
		if !b.leaving && (b.task != travelling || next.leg != g.errand.leg) {
			b.unsettle(min(b.waitTicks, b.random.IntN(longestLagTicks)))
		}
	}
	g.errand, g.noted = next, false
}

// company has a follower keep near those that it follows.
func (t *Troupe) company(g *group) (errand, bool) {
	if g.planned.leg != foraging || !t.threats.follows[g.Index] {
		return errand{}, false
	}
	for i := range t.stage.Animals {
		other := &t.stage.Animals[i]
		if t.table.Relation(g.Index, other.Species) != species.Follows || other.State == live.Dead ||
			other.Pos.Dist(g.centre) > 3*g.flightPx {
			continue
		}
		next := errand{foraging, g.errand.site, t.threats.mentions[other.Species].following}
		if other.Pos.Dist(next.site) > 1.5*g.flightPx {
			next.site = stage.Footing(t.stage.Terrain, other.Pos.Add(g.centre.Sub(other.Pos).Limit(g.flightPx)))
		}
		return next, true
	}
	return errand{}, false
}
