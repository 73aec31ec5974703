package crowd

import (
	"slices"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// swarm is Couzin's swarm about a marker: bats near their cave, midges over a
// tussock, moths round a lamp.
type swarm struct {
	*party
	dance dance
}

// dance is the size and pace of a swarm.
type dance struct {
	unitPx, tempo float64 // of the flock's rules
	lowPx, highPx float64 // between which the members bob
	beatPx        float64 // how far the whole swarm drifts
	tetherPx      float64 // how far from its middle they stray
	scale         creatures.Scale
	why           string
}

var (
	batDance = dance{
		unitPx: 7, tempo: 1.7, lowPx: 6, highPx: 24, beatPx: 30, tetherPx: 32,
		scale: creatures.Wide, why: "hawking for insects",
	}
	midgeDance = dance{
		unitPx: 1.3, tempo: 2.5, lowPx: 5, highPx: 12, beatPx: 4, tetherPx: 6,
		scale: creatures.Speck, why: "dancing, to be seen by a mate",
	}
	mothDance = dance{
		unitPx: 3, tempo: 1.3, lowPx: 3, highPx: 10, beatPx: 18, tetherPx: 14,
		scale: creatures.Close, why: "fluttering from flower to flower",
	}
)

func (h *swarm) settle() bool {
	const speckKg = 1e-5
	if lamp, ok := h.findLamp(); ok {
		// They are drawn in front of the lantern.
		height := float64(lamp.Height)
		h.home = exact.FromPoint(lamp.Foot).Add(exact.Vec{Y: 3})
		h.dance = dance{
			unitPx: 2.5, tempo: 2.2, lowPx: height + 2, highPx: height + 9, tetherPx: 5,
			scale: creatures.Wide, why: "drawn to the light",
		}
		return true
	}
	switch {
	case h.row.Plan == creatures.Bird:
		h.dance = batDance
	case h.row.MassKg < speckKg:
		h.dance = midgeDance
	default:
		h.dance = mothDance
	}
	return h.settleAtRoost()
}

// findLamp returns a light in or near the region, if the species is drawn to one.
func (h *swarm) findLamp() (world.Prop, bool) {
	if !h.row.Lured {
		return world.Prop{}, false
	}
	props := h.stage.Terrain.Props(h.stage.Terrain.RegionBounds(h.Region).Inset(-beatPx/world.TilePx/2), nil)
	lamps := slices.DeleteFunc(props, func(p world.Prop) bool { return p.Kind != world.Lamp && p.Kind != world.Campfire })
	if len(lamps) == 0 {
		return world.Prop{}, false
	}
	return lamps[h.Key.IntN(len(lamps))], true
}

// Those that roost come out in the last of the light.
const (
	swarmRamp     = 30 * world.Minute
	emergenceLead = 35 * world.Minute
)

func (h *swarm) shareAt(at world.Time) float64 {
	share := activity(h.row, at, swarmRamp)
	if h.roosts() {
		share = max(share, activity(h.row, at+emergenceLead, swarmRamp))
	}
	return share
}

func (h *swarm) share() float64 { return h.shareAt(h.stage.Now) }

// marker returns the ground under the swarm's middle.
func (h *swarm) marker() exact.Vec {
	return h.home.Add(h.sway(0.25, h.dance.beatPx)).Add(exact.Vec{Y: float64(h.dance.beatPx / 2)})
}

func (h *swarm) haunt() flock.Disc {
	return flock.Disc{Centre: h.home, Radius: h.dance.beatPx + h.dance.tetherPx}
}

func (h *swarm) place(m *member) {
	d := &h.dance
	m.Pos = h.marker().Add(h.random.InDisc(d.tetherPx))
	m.Vel = h.random.Direction().Scale(h.flock.Rules.Speed * d.unitPx * d.tempo)
	m.Z = h.height(m)
	h.dress(m)
}

func (h *swarm) height(m *member) float64 {
	return exact.Lerp(h.dance.lowPx, h.dance.highPx, m.bob(h.seconds(), 1.6))
}

func (h *swarm) dress(m *member) {
	m.Scale = h.dance.scale
	if m.Scale == creatures.Wide && (m.number%3 == 0 || m.risen < 1 && h.roosts()) {
		m.Scale = creatures.Close // a few come near; all at full size would be one tangle of wings
	}
	m.show(creatures.Fly, live.Swarming, h.dance.why)
}

func (h *swarm) tick() {
	const dropSeconds, risingSeconds = 0.25, 1.5
	if h.unseen() {
		return
	}
	d, marker, speed := &h.dance, h.marker(), h.flock.Rules.Speed
	for i := range h.members {
		toward := marker.Sub(h.members[i].Pos)
		strayed := exact.Clamp(toward.Len()/d.tetherPx-0.7, 0, 2)
		h.flock.Agents[i].Urge = toward.Unit().Scale(speed * strayed)
	}
	h.flockStep(d.unitPx, d.tempo)
	for i := range h.members {
		m := &h.members[i]
		m.risen = min(1, m.risen+stage.TickSeconds/risingSeconds)
		h.dress(m)
		if h.row.Roost.Drops && m.risen < dropSeconds/risingSeconds {
			m.Pos, m.Pose = m.Pos.Sub(m.Vel.Scale(stage.TickSeconds)), creatures.Drop
			m.climb(1, 12)
		} else {
			m.climb(h.height(m), 16)
		}
	}
}

func (h *swarm) prospect() (live.Event, bool) {
	if h.roosts() && h.shareAt(h.stage.Now+15*world.Minute) > h.share() {
		return h.emergence(), true
	}
	return h.sighting()
}
