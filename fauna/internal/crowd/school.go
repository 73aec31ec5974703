package crowd

import (
	"math"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// school is small fish under Couzin's rules, by turns cruising in parallel and
// milling. They burst apart from a hunter and close up behind it.
type school struct {
	*party
	scale     creatures.Scale
	unitPx    float64     // of the flock's rules
	shown     float64     // the share of the school that its water has room for
	was       []exact.Vec // each member's place before this tick's step
	calmAgain world.Time
}

func (h *school) settle() bool {
	const elbowRoom, fewest, fryUnitPx = 1.6, 6, 2.5 // elbowRoom is in body lengths
	ok := h.settleOnWater(0.9)
	if !h.hasRoom(h.home) { // only fry fit in a trickle
		h.scale, h.unitPx, h.shown = creatures.Wide, fryUnitPx, 1
		return ok
	}
	// A small water shows a part of the school, which would fill it from bank to bank.
	waterPx2 := math.Pi * pondPx * pondPx * h.openness(h.home)
	fitting := max(fewest, waterPx2/(elbowRoom*elbowRoom*h.body.LengthPx*h.body.LengthPx))
	h.scale, h.unitPx = creatures.Close, max(fryUnitPx, 1.1*h.body.LengthPx)
	h.shown = min(1, fitting/float64(h.row.GroupMax))
	return ok
}

func (h *school) haunt() flock.Disc            { return flock.Disc{Centre: h.home, Radius: pondPx} }
func (h *school) prospect() (live.Event, bool) { return h.sighting() }

// share makes good those eaten from the part of the school that is not shown.
func (h *school) share() float64 {
	eaten := h.called - len(h.members)
	return h.present() * min(1, h.shown+float64(eaten)/float64(max(1, h.Size)))
}

func (h *school) place(m *member) {
	m.Pos = h.waterNear(h.home, 0.6*pondPx)
	m.Vel = h.round(m.Pos).Add(h.random.InDisc(0.2)).Unit().Scale(h.flock.Rules.Speed * h.unitPx)
	m.Scale = h.scale
	m.show(creatures.Swim, live.Schooling, "milling with the school")
}

// round returns the way round the home at a point.
func (h *school) round(at exact.Vec) exact.Vec {
	return at.Sub(h.home).Unit().Rotate(exact.Vec{Y: float64(2*h.Key.IntN(2) - 1)})
}

func (h *school) tick() {
	const spellSeconds = 14
	if h.unseen() {
		return
	}
	rules, tempo, why := &h.flock.Rules, 0.7, "milling with the school"
	milling := int64(h.seconds()/spellSeconds)%2 == 0
	rules.Zones.Orientation = 1.5
	if !milling {
		rules.Zones.Orientation, why = 8, "keeping station in the school"
	}
	if h.stage.Now < h.calmAgain {
		tempo = 1.5
	} else if !h.row.ActiveAt(h.stage.Now) {
		tempo = 0.2
	}

	h.was = h.was[:0]
	for i := range h.members {
		m := &h.members[i]
		h.was = append(h.was, m.Pos)
		m.show(creatures.Swim, live.Schooling, why)
		h.flock.Agents[i].Urge = h.urge(m, milling).Scale(rules.Speed)
	}
	h.flockStep(h.unitPx, tempo)
	for i := range h.members {
		h.stayAfloat(&h.members[i], h.was[i])
	}
}

// urge returns what sways a fish besides its school, which counts for 1.
func (h *school) urge(m *member, milling bool) exact.Vec {
	const frightPx = 14
	urge := h.shunShore(m.vehicle(0, 0)).Unit().Scale(3)
	if threat, ok := h.danger(m.Pos, frightPx); ok {
		h.calmAgain = h.stage.Now + world.TicksPerSecond/2
		m.State, m.Why = live.Fleeing, "darting from danger"
		return urge.Add(m.Pos.Sub(threat).Unit().Scale(3))
	}
	homeward := h.home.Sub(m.Pos)
	if !milling {
		return urge.Add(homeward.Unit().Scale(exact.Clamp(homeward.Len()/pondPx-0.6, 0, 1)))
	}
	// So few fish, so hemmed in, need a hint to find the mill.
	ringPx := float64(h.unitPx * (1.5 + float64(len(h.members))/20))
	return urge.Add(h.round(m.Pos).Scale(1.2)).Add(homeward.Unit().Scale(exact.Clamp(homeward.Len()/ringPx-0.9, -1, 2)))
}
