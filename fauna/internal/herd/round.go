package herd

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/world/exact"
)

// runErrand is the calm of an animal's life: go to the group's site, find a
// spot of its own there, and do what it came for.
func (t *Troupe) runErrand(g *group, b *beast) {
	switch {
	case b.waitTicks > 0:
		b.waitTicks--
	case b.task == travelling:
		t.travel(g, b)
	case b.task == approaching:
		t.approach(g, b)
	default:
		t.carryOn(g, b)
	}
}

func (t *Troupe) travel(g *group, b *beast) {
	distPx := b.Pos.Dist(g.errand.site)
	if distPx < g.spreadPx()+g.spacingPx() && t.claimSpot(g, b, distPx < 0.7*g.spreadPx()) {
		t.approach(g, b)
		return
	}
	waypoint, ok := t.waypoint(g, b)
	if !ok {
		t.makeDo(g, b)
		t.approach(g, b)
		return
	}
	pace := striding
	if g.legOf(b) == trailing || g.legOf(b) == feeding || distPx > 1.5*g.rangePx || b.Pos.Dist(g.centre) > 2*g.spreadPx() {
		pace = trotting
	}
	b.do(live.Walking, creatures.Walk, g.errand.why)
	t.walk(g, b, waypoint, pace)
}

func (t *Troupe) approach(g *group, b *beast) {
	const closePx, patienceTicks = 0.8, 6
	switch {
	case b.Pos.Dist(b.spot) < closePx:
		t.settle(g, b)
		return
	case b.blockedTicks > patienceTicks && (g.legOf(b) == foraging || g.legOf(b) == sheltering):
		b.spot = b.Pos
		t.settle(g, b)
		return
	case b.blockedTicks > patienceTicks:
		b.halt()
		b.unsettle(0)
		return
	}
	pace, why := striding, g.errand.why
	switch {
	case g.legOf(b) == drinking && b.atBank && b.Pos.Dist(b.spot) > g.spacingPx() && t.queueNear(b) != nil:
		pace = trotting // or its place stands empty while it walks
	case b.gaveWay && t.stage.TileAt(b.Pos).WaterDist <= gangwayTiles:
		why = "done drinking, and making room"
	case g.legOf(b) != foraging || b.Pos.Dist(b.spot) > 1.5*g.spacingPx():
	case g.Role == creatures.Grazer:
		pace, why = ambling, "looking for a better mouthful"
	default:
		pace, why = 1, "casting about for prey"
	}
	b.do(live.Walking, creatures.Walk, why)
	b.MaxSpeed = float64(pace * g.walkPxPerSecond)
	courtesy := exact.Clamp(float64(b.Pos.Dist(b.spot)/g.spacingPx())-0.3, 0, 1)
	t.move(b, b.Arrive(b.spot, 2*float64(b.MaxSpeed*b.Mass)).Add(t.elbowRoom(g, b, b.spot).Scale(courtesy)))
}

// settle begins what the beast came for, head down.
func (t *Troupe) settle(g *group, b *beast) {
	b.halt()
	b.task = settled
	switch g.legOf(b) {
	case drinking:
		t.drink(g, b)
	case resting:
		b.do(live.Sleeping, creatures.Sleep, g.whyAsleep())
		b.waitTicks = b.ticksBetween(10, 30)
		t.note(g, live.Bedding)
	case feeding:
		b.face(g.errand.site)
		b.do(live.Feeding, creatures.Graze, t.threats.mentions[g.meal.species].eating)
		b.waitTicks = b.ticksBetween(2, 4)
	case sheltering:
		t.lookUp(g, b)
	default:
		t.forage(g, b)
	}
}

func (t *Troupe) forage(g *group, b *beast) {
	switch {
	case g.Role != creatures.Grazer:
		b.do(live.Resting, creatures.Graze, "nosing about for prey")
		b.waitTicks = b.ticksBetween(0.6, 2.5)
	case t.stage.TileAt(b.Pos).Scorch > 128:
		b.do(live.Grazing, creatures.Graze, "hungry, picking over burnt ground")
		b.waitTicks = b.ticksBetween(0.6, 1.5)
	default:
		b.do(live.Grazing, creatures.Graze, "hungry, and the grazing is good here")
		b.waitTicks = b.ticksBetween(1.5, 5)
	}
}

func (g *group) whyAsleep() string {
	switch g.Activity {
	case creatures.Diurnal:
		return "bedded down until morning"
	case creatures.Nocturnal:
		return "lying up until dark"
	case creatures.Crepuscular:
		return "lying up until the light is low"
	default:
		return "napping between meals"
	}
}

// note tells of the group's errand, once.
func (t *Troupe) note(g *group, kind live.EventKind) {
	if !g.noted {
		g.noted = true
		t.tell(g, g.event(kind))
	}
}

// carryOn chooses what follows a spell in one pose.
func (t *Troupe) carryOn(g *group, b *beast) {
	switch headDown := b.pose == creatures.Graze || b.pose == creatures.Drink; {
	case g.legOf(b) == resting:
		t.settle(g, b)
	case g.legOf(b) == drinking && !b.atBank:
		t.claimSpot(g, b, true)
	case g.legOf(b) == drinking && t.queueNear(b) != nil:
		t.makeRoom(g, b)
	case b.wantsAnotherTurn() && t.queueNear(b) == nil:
		b.gaveWay = false
		t.claimSpot(g, b, true)
	case headDown && b.random.Chance(t.vigilance(g)):
		t.lookUp(g, b)
	case g.legOf(b) == drinking || g.legOf(b) == feeding || b.wantsAnotherTurn():
		t.settle(g, b)
	case g.legOf(b) == sheltering && g.planned.leg != resting && g.Role == creatures.Grazer:
		b.do(live.Grazing, creatures.Graze, "nervous, snatching a mouthful")
		b.waitTicks = b.ticksBetween(0.5, 1.5)
	case g.legOf(b) == sheltering:
		t.lookUp(g, b)
	case !t.claimSpot(g, b, false):
		t.settle(g, b)
	}
}

// vigilance is the chance of looking up between mouthfuls. Many eyes share the
// work; water and a recent fright add to it.
func (t *Troupe) vigilance(g *group) float64 {
	if t.stage.Now < g.worry.until && !g.burrows {
		return 0.9
	}
	chance := 0.1 + 0.2/float64(len(g.beasts))
	if g.errand.leg == drinking {
		chance *= 2
	}
	return chance
}

func (t *Troupe) lookUp(g *group, b *beast) {
	if t.stage.Now < g.worry.until && !g.burrows {
		b.face(g.worry.pos)
		b.do(live.Alert, creatures.Alert, g.worry.why.avoiding)
		b.waitTicks = b.ticksBetween(1.5, 3)
		return
	}
	b.do(live.Alert, creatures.Alert, "looking round for danger")
	if g.Role != creatures.Grazer || g.Poisonous {
		b.do(live.Resting, creatures.Stand, "pausing to look about")
	}
	b.waitTicks = b.ticksBetween(0.6, 1.4)
}
