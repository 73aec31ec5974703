package crowd

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world/exact"
)

// raft is ducks: they paddle in a line behind the first, stop to dabble, and
// make off across the water from whatever comes near.
type raft struct {
	*party
	fellows []flock.Vehicle
}

func (h *raft) settle() bool                 { return h.settleOnWater(0.7) }
func (h *raft) haunt() flock.Disc            { return flock.Disc{Centre: h.home, Radius: pondPx} }
func (h *raft) share() float64               { return h.present() }
func (h *raft) prospect() (live.Event, bool) { return h.sighting() }

func (h *raft) place(m *member) {
	m.Pos, m.FacesLeft = h.waterNear(h.home, 0.6*pondPx), h.Key.IntN(2) == 0
	m.show(creatures.Swim, live.Swimming, "paddling about")
}

func (h *raft) tick() {
	h.fellows = h.fellows[:0]
	for i := range h.members {
		h.fellows = append(h.fellows, h.members[i].vehicle(0, 0))
	}
	for i := range h.members {
		m := &h.members[i]
		v, force := h.steer(m, i)
		h.swim(m, v, force.Add(v.Separate(h.fellows, h.body.LengthPx+2).Scale(2)))
	}
}

func (h *raft) steer(m *member, place int) (flock.Vehicle, exact.Vec) {
	const paddlePx, warinessPx, spellSeconds = 5, 24, 8
	if threat, ok := h.danger(m.Pos, warinessPx); ok {
		m.show(creatures.Swim, live.Fleeing, "making for open water")
		v := m.vehicle(3*paddlePx, 0.3)
		return v, v.Flee(threat)
	}
	v := m.vehicle(paddlePx, 0.6)
	switch dabbling := int64(h.seconds()/spellSeconds)%3 == 0; {
	case !h.row.ActiveAt(h.stage.Now):
		m.show(creatures.Sleep, live.Sleeping, "asleep, safe on the water")
		return v, v.Brake()
	case dabbling:
		m.show(creatures.Swim, live.Feeding, "dabbling for weed")
		if m.whim(h.seconds(), 1.5).Float() < 0.6 {
			m.Pose = creatures.Drink
		}
		return v, v.Brake()
	case place == 0:
		m.show(creatures.Swim, live.Swimming, "leading the others about")
		return v, h.potter(m, v)
	}
	m.show(creatures.Swim, live.Swimming, "following the one in front")
	v.MaxSpeed *= 1.4
	return v, v.FollowLeader(h.fellows[place-1], h.body.LengthPx+2)
}
