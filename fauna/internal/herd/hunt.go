package herd

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// hunt is a group's pursuit of one animal.
type hunt struct {
	phase   phase
	scented live.ID // the group that it is after
	quarry  live.ID
	prey    species.Index
	target  flock.Vehicle // the quarry as last seen
	began   world.Time    // the phase
	ended   world.Time    // the last hunt, in failure
	next    world.Time    // no new hunt before then

	// A chase is settled as it begins, since the census has the last word.
	fated             bool
	failures          int        // since the last kill
	closesIn          world.Time // how long a fated quarry keeps ahead
	sprintPxPerSecond float64
	bitePx            float64
}

type phase uint8

const (
	idle phase = iota
	stalking
	chasing
)

const (
	longestStalk = 7 * world.TicksPerSecond
	stamina      = 4 * world.TicksPerSecond
)

// hunt takes a group's hunt from one phase to the next.
func (t *Troupe) hunt(g *group) {
	h, now := &g.hunt, t.stage.Now
	if h.phase == idle {
		if h.scented != 0 && t.due(g, glanceTicks) {
			t.sight(g)
		}
		return
	}
	herd, quarry := t.find(h.quarry)
	if quarry == nil || quarry.leaving || quarry.sunk > 0.5 {
		t.giveUp(g)
		return
	}
	h.target, herd.worry.huntedUntil = quarry.Vehicle, now+world.TicksPerSecond
	closest, gapPx := g.closestTo(quarry.Pos)
	switch biting, lasted := gapPx < h.bitePx, now-h.began; {
	case h.phase == stalking:
		if quarry.fear > 0 || gapPx < 0.85*herd.flightPx || lasted > longestStalk {
			t.pounce(g, herd)
		}
	case !h.fated:
		if cornered := biting && lasted > stamina/2; cornered || lasted > stamina {
			t.giveUp(g)
		}
	case lasted > 2*stamina || t.stage.KillsOwed(g.Group, h.prey) < 1:
		t.giveUp(g)
	case biting && lasted > h.closesIn && (t.stage.TileAt(quarry.Pos).Depth == world.Dry || lasted > 3*stamina/2):
		t.kill(g, closest, herd, quarry)
	case lasted >= h.closesIn:
		quarry.flaggingPxPerSecond = float64(0.65 * h.sprintPxPerSecond)
	}
}

// sight begins a stalk once one of the scented group is near and in the clear.
func (t *Troupe) sight(g *group) {
	herd := t.byID[g.hunt.scented]
	if herd == nil || len(herd.beasts) == 0 || g.errand.leg != trailing {
		return
	}
	quarry, _ := herd.closestTo(g.centre)
	leader, gapPx := g.closestTo(quarry.Pos)
	if gapPx > float64(1.8*herd.flightPx)+float64(g.spacingPx()/2) || quarry.sunk > 0 || !t.clearWalk(leader.Pos, quarry.Pos, world.Shallow) {
		return
	}
	g.hunt.phase, g.hunt.began = stalking, t.stage.Now
	g.hunt.quarry, g.hunt.prey, g.hunt.target = quarry.id, herd.Index, quarry.Vehicle
	t.tell(g, g.huntEvent(live.Stalk))
}

// pounce begins the chase. It can succeed only if the census owes the group a
// kill, and never twice running, so most chases fail.
func (t *Troupe) pounce(g *group, herd *group) {
	const luck = 0.8
	h := &g.hunt
	h.phase, h.began = chasing, t.stage.Now
	h.sprintPxPerSecond = min(1.15*herd.runPxPerSecond, 1.3*g.runPxPerSecond)
	h.bitePx = 0.35 * (g.body.LengthPx + herd.body.LengthPx)
	h.fated = h.failures > 0 && t.stage.KillsOwed(g.Group, h.prey) >= 1 && g.random.Chance(luck)
	if !herd.burrows {
		h.closesIn = stamina / 2
	}
	t.tell(g, g.huntEvent(live.Chase))
}

func (t *Troupe) kill(g *group, killer *beast, herd *group, quarry *beast) {
	s := t.stage
	s.Kill(g.Group, killer.id, t.animal(herd, quarry))
	carcass := stage.Carcass{
		ID: quarry.id, Species: herd.Index, Pos: quarry.Pos, FacesLeft: quarry.facesLeft,
		Until: s.Now + carcassLasts(herd.MassKg), Why: t.threats.mentions[g.Index].killedBy,
	}
	s.LeaveCarcass(carcass)
	t.fell(quarry.id)
	g.hunt = hunt{}
	g.meal = t.mealOf(carcass)
	t.setOff(g, errand{feeding, carcass.Pos, "hungry, coming in to the kill"})
	t.endHunt(g)
}

// giveUp ends a hunt without a kill, if one is on.
func (t *Troupe) giveUp(g *group) {
	h := &g.hunt
	if h.phase == idle {
		return
	}
	if _, quarry := t.find(h.quarry); quarry != nil {
		quarry.flaggingPxPerSecond = 0
	}
	chased := h.phase == chasing
	if chased {
		h.failures++
		t.tell(g, g.huntEvent(live.Escape))
	}
	breather := world.Time(2 * world.TicksPerSecond)
	if t.stage.KillsOwed(g.Group, h.prey) < 1 {
		breather *= 8
	}
	*h = hunt{failures: h.failures, next: t.stage.Now + breather, ended: t.stage.Now}
	t.endHunt(g)
	for i := range g.beasts {
		if b := &g.beasts[i]; chased && !b.leaving {
			b.do(live.Resting, creatures.Stand, "winded after a failed chase")
			b.waitTicks = b.ticksBetween(2, 3)
		}
	}
}

func (t *Troupe) endHunt(g *group) {
	for i := range g.beasts {
		b := &g.beasts[i]
		b.halt()
		b.unsettle(0)
	}
}

// stalk creeps toward the quarry, and freezes while it has its head up.
func (t *Troupe) stalk(g *group, b *beast) {
	b.do(live.Stalking, creatures.Stalk, t.threats.mentions[g.hunt.prey].stalking)
	if _, quarry := t.find(g.hunt.quarry); quarry != nil && quarry.pose == creatures.Alert && quarry.watchingTicks == 0 {
		b.halt()
		return
	}
	b.MaxSpeed = g.walkPxPerSecond // which skirt looks ahead by
	t.walk(g, b, b.Pos.Add(t.skirt(b, g.hunt.target.Pos.Sub(b.Pos), 1, world.Shallow)), 1)
}

// chase aims ahead of the quarry, and slows as the hunter tires.
func (t *Troupe) chase(g *group, b *beast) {
	const leadSeconds, spent = 0.4, 0.6
	h := &g.hunt
	b.do(live.Chasing, creatures.Run, t.threats.mentions[h.prey].chasing)
	lasted := t.stage.Now - h.began
	b.MaxSpeed = h.sprintPxPerSecond
	if !h.fated {
		b.MaxSpeed = float64(b.MaxSpeed * exact.Lerp(1, spent, min(1, float64(lasted)/stamina)))
	}
	if atHeels := b.Pos.Dist(h.target.Pos) < 1.5*h.bitePx; atHeels && (!h.fated || lasted < h.closesIn) {
		b.MaxSpeed = exact.Clamp(h.target.Vel.Len(), g.walkPxPerSecond, b.MaxSpeed)
	}
	heading := b.Pursue(h.target, leadSeconds).Add(b.Vel)
	t.move(b, b.Head(t.skirt(b, heading, 0.2, world.Shallow)).Add(b.Separate(t.fellows(g, b), g.spacingPx())))
}

func (g *group) huntEvent(kind live.EventKind) live.Event {
	event := g.event(kind)
	closest, _ := g.closestTo(g.hunt.target.Pos)
	event.Other, event.Subject, event.Pos = g.hunt.prey, closest.id, closest.Pos.Lerp(g.hunt.target.Pos, 0.5)
	return event
}
