package crowd

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world/exact"
)

// lurker is a lone fish, such as the pike: it hangs in the water, drifts up to
// its prey and finishes with a short dash.
type lurker struct{ *party }

const driftPx, creepPx, dashPx = 3, 8, 46

func (h *lurker) settle() bool {
	const neighbourPx = 48
	if !h.settleOnWater(0.9) {
		return false
	}
	if prey := h.preyNear(species.School, neighbourPx); prey != nil {
		h.home = prey.home
	}
	return true
}

func (h *lurker) haunt() flock.Disc            { return flock.Disc{Centre: h.home, Radius: pondPx} }
func (h *lurker) share() float64               { return h.present() }
func (h *lurker) prospect() (live.Event, bool) { return h.huntProspect() }

func (h *lurker) place(m *member) {
	m.Pos, m.Vel, m.hunt = h.waterNear(h.home, pondPx), h.random.Direction(), &hunt{until: h.after(1, 8)}
	m.show(creatures.Swim, live.Swimming, whyLurking)
}

const whyLurking = "hanging still in the water"

func (h *lurker) tick() {
	for i := range h.members {
		if m := &h.members[i]; m.hunt.quarry.ID == 0 {
			h.lurk(m)
		} else {
			h.closeIn(m)
		}
	}
}

func (h *lurker) lurk(m *member) {
	const stalkSeconds = 8
	m.show(creatures.Swim, live.Swimming, whyLurking)
	v := m.vehicle(driftPx, 1)
	h.swim(m, v, h.potter(m, v))
	reachable := func(a *live.Animal) bool { return a.Z == 0 && h.isOpenWater(m.Pos, a.Pos) }
	if h.row.ActiveAt(h.stage.Now) && h.seekQuarry(m, 2*pondPx, reachable) {
		m.hunt.until = h.after(stalkSeconds, stalkSeconds)
	}
}

// isOpenWater reports whether there is only water from one point to another.
func (h *lurker) isOpenWater(from, to exact.Vec) bool {
	const samples = 6
	for n := range samples {
		if !h.isWater(to.Lerp(from, float64(n)/samples)) {
			return false
		}
	}
	return true
}

func (h *lurker) closeIn(m *member) {
	const dashFromPx, dashSeconds, bitePx, restSeconds = 22, 1.2, 3.5, 12
	on := h.trackQuarry(m.hunt)
	distance := m.Pos.Dist(m.hunt.quarry.Pos)
	if reached := on && m.hunt.chasing && distance < bitePx; reached || !on {
		h.endHunt(m, reached, restSeconds)
		return
	}
	if !m.hunt.chasing && distance < dashFromPx {
		h.beginChase(m, dashSeconds)
	}
	v := m.vehicle(creepPx, 0.6)
	m.show(creatures.Swim, live.Stalking, "drifting closer to prey")
	if m.hunt.chasing {
		v = m.vehicle(dashPx, 0.15)
		m.show(creatures.Swim, live.Chasing, "dashing in for a bite")
	}
	h.swim(m, v, v.Pursue(m.hunt.quarryVehicle(), 0.4))
}
