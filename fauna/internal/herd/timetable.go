package herd

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// leg is one part of the day's round.
type leg uint8

const (
	foraging leg = iota
	drinking
	resting
	// The rest are never in a timetable: only a group that is awake has them.
	trailing
	feeding
	sheltering
)

// slot is one entry of a timetable: a leg, in one stint of the day.
type slot struct {
	leg   leg
	stint int
}

// stop is a slot and the place for it.
type stop struct {
	slot
	site exact.Vec
}

const (
	// A stint is how long a group keeps to one pasture. One ends as each of the
	// drinking hours begins.
	stintLength = 4 * world.Hour
	firstStint  = 3 * world.Hour
	drinkLength = 2*world.Hour + 30*world.Minute
)

// setsOffToDrink returns the time of day at which a species starts for the
// water, in good time to be there at its hour.
func setsOffToDrink(drinks species.Drinks) (world.Time, bool) {
	switch drinks {
	case species.AtMidday:
		return 11 * world.Hour, true
	case species.AtDusk:
		return 19 * world.Hour, true
	case species.AtNight:
		return 23 * world.Hour, true
	default:
		return 0, false
	}
}

// slotAt reads the group's timetable. Each group runs a little late by its own
// amount, so that the whole land does not turn over in one tick.
func (g *group) slotAt(now world.Time) slot {
	const latest = 20 * world.Minute
	own := now - world.Time(g.Key.IntN(int(latest)))
	stint := ((own - firstStint) * (world.Day / stintLength)).Days()
	setsOff, drinks := setsOffToDrink(g.Drinks)
	switch {
	case drinks && (own-setsOff).Clock() < drinkLength:
		return slot{drinking, stint}
	case !g.ActiveAt(own) || g.Activity == creatures.Cathemeral && g.naps(own):
		return slot{leg: resting}
	case g.pond != nil && now-g.pond.dug < pondVisit:
		return slot{leg: drinking}
	}
	return slot{foraging, stint}
}

// naps gives an animal that is about at any hour two rests a day. The smallest
// take theirs in snatches too short to show.
func (g *group) naps(now world.Time) bool {
	const every, lasting = 12 * world.Hour, 2*world.Hour + 30*world.Minute
	return !g.burrows && (now+world.Time(g.Key.Nth(4).IntN(int(every)))).Clock()%every < lasting
}

func (t *Troupe) stopAt(g *group, now world.Time) stop {
	at := stop{g.slotAt(now), g.home}
	switch {
	case !g.housed:
	case at.leg == resting && g.large:
		at.site = t.shelterNear(g.home)
	case at.leg == foraging:
		nextStint := firstStint + world.Time(at.stint+1)*stintLength
		at.site = t.pasture(g, at.stint, g.slotAt(nextStint+world.Hour).leg == drinking)
	case at.leg == drinking && g.pond != nil:
		at.site = t.bankNear(g.pond.centre.Add(g.home.Sub(g.pond.centre).Limit(g.pond.radiusPx)), bankReachTiles)
	case at.leg == drinking:
		at.site = t.bankNear(t.pasture(g, at.stint-1, true), bankReachTiles)
	}
	if at.leg != drinking {
		at.site = t.outsideCamp(at.site, g.spreadPx()/2)
	}
	return at
}

// keepTimetable moves the group's plan on when a new slot begins.
func (t *Troupe) keepTimetable(g *group) {
	if g.slotAt(t.stage.Now) != g.planned.slot {
		if g.Migrates {
			t.house(g)
		}
		t.replan(g, t.stopAt(g, t.stage.Now))
	}
}

func (t *Troupe) replan(g *group, next stop) {
	if next != g.planned {
		g.from, g.since, g.planned = t.whereabouts(g), t.stage.Now, next
	}
}

// whereabouts returns where the timetable has the group now: at its stop, or on
// the straight way there.
func (t *Troupe) whereabouts(g *group) exact.Vec {
	if g.from == g.planned.site {
		return g.from
	}
	walkedPx := float64(t.stage.Now-g.since) / world.TicksPerSecond * g.walkPxPerSecond
	ahead := g.planned.site.Sub(g.from)
	if walkedPx >= ahead.Len() {
		g.from = g.planned.site
		return g.from
	}
	return g.from.Add(ahead.Limit(walkedPx))
}
