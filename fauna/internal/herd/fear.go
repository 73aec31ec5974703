package herd

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// worry is what a group remembers of a fright.
type worry struct {
	until       world.Time
	pos         exact.Vec
	why         *mentions
	bolted      bool       // and so keeps to where it ran until the worry passes
	huntedUntil world.Time // a hunter has it in mind, so it must stay awake
}

const (
	glanceTicks = 3
	// An animal watches a threat from this many flight distances.
	watchingFlights = 1.5
	worryLength     = 7 * world.TicksPerSecond
)

// keepWatch lets a group notice what is near, and fear run through it.
func (t *Troupe) keepWatch(g *group) {
	for _, fright := range t.stage.Disturbances {
		t.startle(g, fright)
	}
	if !t.due(g, glanceTicks) {
		return
	}
	t.spreadFear(g)
	for i := range g.beasts {
		t.dodge(g, &g.beasts[i])
	}
	t.dangers(g, g.centre, float64(boldest*watchingFlights*g.flightPx)+g.spreadPx(), func(danger threat) {
		for i := range g.beasts {
			t.notice(g, &g.beasts[i], danger)
		}
	})
}

func (t *Troupe) startle(g *group, fright stage.Disturbance) {
	if g.Poisonous || fright.By == g.Group.ID {
		return
	}
	for i := range g.beasts {
		if b := &g.beasts[i]; b.fear == 0 && b.Pos.Dist(fright.Pos) < fright.RadiusPx {
			t.frighten(g, b, threat{pos: fright.Pos, why: &t.threats.startled}, 0.9)
		}
	}
}

func (t *Troupe) notice(g *group, b *beast, danger threat) {
	flightPx := float64(g.flightPx * danger.boldness)
	switch b.pose {
	case creatures.Sleep:
		flightPx *= 0.6
	case creatures.Graze, creatures.Drink:
		flightPx *= 0.85
	default:
	}
	switch flights := b.Pos.Dist(danger.pos) / flightPx; {
	case flights < 1:
		t.frighten(g, b, danger, exact.Lerp(1, 0.7, flights))
	case flights < watchingFlights && b.fear == 0 && !g.burrows:
		b.threat, b.watchingTicks = danger, max(b.watchingTicks, b.ticksBetween(0.5, 1.2))
		t.trouble(g, danger)
	}
}

func (t *Troupe) trouble(g *group, danger threat) {
	g.worry.until, g.worry.pos, g.worry.why = t.stage.Now+worryLength, danger.pos, danger.why
}

func (t *Troupe) frighten(g *group, b *beast, danger threat, fear float64) {
	if b.leaving || fear < b.fear {
		return
	}
	if b.hidingTicks > 0 {
		b.hidingTicks = max(b.hidingTicks, world.TicksPerSecond)
		return
	}
	if !g.worry.bolted && len(g.beasts) > 1 {
		t.tell(g, g.event(live.Alarm))
	}
	if b.fear == 0 {
		b.runTicks = 0
	}
	b.fear, b.threat, b.watchingTicks = fear, danger, 0
	g.worry.bolted = true
	t.trouble(g, danger)
	t.giveUp(g)
}

// spreadFear passes the worst fear in a group to those near it, a little
// weakened, so the whole herd bolts though only one saw the wolf.
func (t *Troupe) spreadFear(g *group) {
	const caught, catching = 0.92, 0.4
	reachPx := g.flightPx + float64(g.spreadPx()/2)
	for i := range g.beasts {
		from := &g.beasts[i]
		if from.fear < catching || from.runTicks == 0 {
			continue
		}
		for j := range g.beasts {
			if b := &g.beasts[j]; b.Pos.Dist(from.Pos) < reachPx {
				t.frighten(g, b, from.threat, float64(caught*from.fear))
			}
		}
	}
}

// flee is the selfish herd: run harder the greater the fear, make for the
// middle, and take the others' heading.
func (t *Troupe) flee(g *group, b *beast) {
	const calmingPerSecond, cohesion, alignment, lookSeconds = 0.4, 0.6, 0.5, 0.35
	if b.runTicks++; g.burrows && b.runTicks > world.TicksPerSecond*3/4 && b.flaggingPxPerSecond == 0 {
		b.goToGround(b.threat.why.hiding, b.ticksBetween(2, 4))
		return
	}
	b.do(live.Fleeing, creatures.Run, b.threat.why.fleeing)
	b.MaxSpeed = float64(g.runPxPerSecond * exact.Lerp(0.3, 1, min(1, b.fear/0.8)))
	if b.flaggingPxPerSecond > 0 {
		b.MaxSpeed = min(b.MaxSpeed, b.flaggingPxPerSecond)
	}
	// Running from the threat as the herd's middle sees it keeps them from fanning out.
	away := b.Pos.Lerp(g.centre, 0.7).Sub(b.threat.pos.Add(b.threat.vel.Scale(0.15))).Unit()
	if away == (exact.Vec{}) {
		away = b.random.Direction()
	}
	fellows := t.fellows(g, b)
	if len(fellows) > 0 {
		away = away.Add(g.centre.Sub(b.Pos).Scale(cohesion / g.spacingPx()).Limit(1.2))
	} else if !g.large && !g.burrows {
		away = away.Add(t.towardCover(b).Scale(0.5))
	}
	force := b.Head(t.skirt(b, away, lookSeconds, world.Dry))
	t.move(b, force.Add(b.Align(fellows).Scale(alignment)).Add(b.Separate(fellows, 0.8*g.spacingPx()).Scale(2)))

	if b.fear -= calmingPerSecond * stage.TickSeconds; b.fear < 0.15 {
		b.fear, b.flaggingPxPerSecond, b.watchingTicks = 0, 0, b.ticksBetween(1, 2)
	}
}

func (t *Troupe) towardCover(b *beast) exact.Vec {
	step, _, _ := t.stage.Routes.Toward(world.ToCover, world.TileAt(b.Pos))
	return exact.FromPoint(step).Unit()
}

// skirt bends a heading as little as will keep a runner off cliffs and out of
// still water deeper than it fords.
func (t *Troupe) skirt(b *beast, heading exact.Vec, lookSeconds float64, fords world.Depth) exact.Vec {
	probe := flock.Vehicle{Pos: b.Pos, Vel: heading.Unit().Scale(b.MaxSpeed), MaxSpeed: b.MaxSpeed}
	deepest := max(fords, t.stage.TileAt(b.Pos).Depth)
	open := func(pos exact.Vec) bool {
		tile := t.stage.TileAt(pos)
		return tile.Walkable() && (tile.Depth <= deepest || tile.River)
	}
	return probe.Vel.Add(probe.Contain(open, lookSeconds, b.Pos.Add(b.Vel)))
}

func (b *beast) watch() {
	b.watchingTicks--
	b.halt()
	b.face(b.threat.pos)
	b.do(live.Alert, creatures.Alert, b.threat.why.watching)
	b.unsettle(0)
}

// hide keeps a beast underground, and then gives it time to come up.
func (b *beast) hide() {
	b.sinking = true
	if b.hidingTicks--; b.hidingTicks == 0 {
		b.do(live.Alert, creatures.Alert, "peeping out after a fright")
		b.unsettle(world.TicksPerSecond)
	}
}

func (b *beast) goToGround(why string, ticks int) {
	b.fear, b.hidingTicks = 0, max(b.hidingTicks, ticks)
	b.halt()
	b.do(live.Alert, creatures.Stand, why)
}

// dodge gets small life out from under a large animal: to ground, or aside.
func (t *Troupe) dodge(g *group, b *beast) {
	if g.large || b.leaving || b.fear > 0 {
		return
	}
	for _, other := range t.large {
		if len(other.beasts) == 0 || other.centre.Dist(b.Pos) > 2*other.spreadPx() || other.hunt.scented == g.Group.ID {
			continue
		}
		roomPx := float64(0.6 * (g.spacingPx() + other.spacingPx()))
		switch closest, distPx := other.closestTo(b.Pos); {
		case distPx > roomPx:
		case g.burrows:
			t.giveUp(g)
			b.goToGround(t.threats.mentions[other.Index].dodging, b.ticksBetween(2, 4))
		case b.task == settled:
			if spot := closest.Pos.Add(b.Pos.Sub(closest.Pos).Unit().Scale(1.5 * roomPx)); t.clearWalk(b.Pos, spot, world.Dry) {
				b.spot, b.task, b.waitTicks = spot, approaching, 0
			}
		}
	}
}

// refuge keeps a group where it ran to, or short of its site, for as long as a
// fright is fresh or a hunter is there.
func (t *Troupe) refuge(g *group) (errand, bool) {
	if g.burrows {
		return errand{}, false
	}
	barred := false
	t.dangers(g, g.planned.site, g.flightPx+g.spreadPx(), func(danger threat) {
		if danger.why != &t.threats.walker && danger.pos.Dist(g.centre) < 3*g.flightPx {
			barred = true
			t.trouble(g, danger)
		}
	})
	if t.stage.Now >= g.worry.until {
		g.worry.bolted = false
	}
	if !barred && !g.worry.bolted || t.stage.TileAt(g.centre).Scorch > t.stage.TileAt(g.planned.site).Scorch {
		return errand{}, false
	}
	if g.errand.leg == sheltering && g.errand.site.Dist(g.centre) < g.spreadPx() {
		return g.errand, true
	}
	return errand{sheltering, stage.Footing(t.stage.Terrain, g.centre), g.worry.why.avoiding}, true
}
