package herd

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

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
		if len(other.beasts) == 0 || other.centre.Dist(b.Pos) > 2*other.spreadPx() || other.hunt.scented == g.ID {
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
