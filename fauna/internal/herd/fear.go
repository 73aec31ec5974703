package herd

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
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

// startle passes on a sudden fright, unless it comes from an animal that the
// group has no reason to fear.
func (t *Troupe) startle(g *group, fright stage.Disturbance) {
	danger := threat{pos: fright.Pos, why: &t.threats.startled}
	if fright.By != 0 {
		cause := stage.SpeciesOf(fright.By)
		if t.table.Relation(g.Index, cause) != species.Fears {
			return
		}
		danger.why = &t.threats.mentions[cause]
	}
	for i := range g.beasts {
		if b := &g.beasts[i]; !g.Poisonous && b.fear == 0 && b.Pos.Dist(fright.Pos) < fright.RadiusPx {
			t.frighten(g, b, danger, 0.9)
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

func (b *beast) watch() {
	b.watchingTicks--
	b.halt()
	b.face(b.threat.pos)
	b.do(live.Alert, creatures.Alert, b.threat.why.watching)
	b.unsettle(0)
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
	// Once stopped it stays until the worry passes, or it would dither at the edge.
	stopped := g.errand.leg == sheltering && t.stage.Now < g.worry.until
	if !barred && !stopped && !g.worry.bolted || t.stage.TileAt(g.centre).Scorch > t.stage.TileAt(g.planned.site).Scorch {
		return errand{}, false
	}
	if g.errand.leg == sheltering && g.errand.site.Dist(g.centre) < g.spreadPx() {
		return g.errand, true
	}
	return errand{sheltering, stage.Footing(t.stage.Terrain, g.centre), g.worry.why.avoiding}, true
}
