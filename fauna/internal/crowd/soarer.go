package crowd

import (
	"math"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

const (
	// beatPx is how far a hunter ranges from the middle of its beat.
	beatPx = 72
	// raidPx is how far it will go for a murmuration.
	raidPx   = 220
	circlePx = 20
	soarPx   = 18 // a second
	stoopPx  = 64 // a second
)

// soarer is a bird of prey. It circles over its beat, stoops, and eats what it
// catches on the ground. If a flock that it preys on roosts within reach, it
// stays up late to raid the murmuration.
type soarer struct {
	*party
	raided   *murmuration
	revision int // of the stage, when raided was chosen
}

func (h *soarer) settle() bool { return h.settleAtRoost() }

// raid returns the murmuration that it is after at this hour, if any.
func (h *soarer) raid() *murmuration {
	const setsOut, givesUp = 18*world.Hour + 30*world.Minute, 21*world.Hour + 35*world.Minute
	now := h.stage.Now
	if now.Clock() < setsOut || now.Clock() >= givesUp || !h.row.ActiveAt(now-now.Clock()+setsOut) {
		return nil
	}
	if h.revision != h.stage.Revision {
		h.revision, h.raided = h.stage.Revision, nil
		if prey := h.preyNear(species.Murmurate, raidPx); prey != nil {
			h.raided, _ = prey.habit.(*murmuration)
		}
	}
	if h.raided == nil || !h.raided.inDisplay(now) {
		return nil
	}
	return h.raided
}

func (h *soarer) share() float64 {
	// It must leave its perch while the perches still show it there.
	const early = 5 * world.Minute
	if h.row.ActiveAt(h.stage.Now) || h.row.ActiveAt(h.stage.Now+early) || h.raid() != nil {
		return 1
	}
	return 0
}

// station returns the ground under the middle of its circling, and its height.
func (h *soarer) station() (under exact.Vec, heightPx float64) {
	if prey := h.raid(); prey != nil {
		return prey.arena.Add(h.sway(0.2, beatPx)), ceilingPx
	}
	heightPx = 22
	if h.stage.Now.Phase() == world.Night {
		heightPx = 13 // it hunts by ear
	}
	return h.home.Add(h.sway(0.09, beatPx-circlePx)), heightPx
}

func (h *soarer) haunt() flock.Disc {
	under, heightPx := h.station()
	return flock.Disc{Centre: under.Sub(exact.Vec{Y: heightPx}), Radius: circlePx}
}

func (h *soarer) prospect() (live.Event, bool) { return h.huntProspect() }

func (h *soarer) place(m *member) {
	under, heightPx := h.station()
	outward := h.random.Direction()
	m.Pos, m.Z = under.Add(outward.Scale(circlePx/2)), heightPx
	m.Vel, m.hunt = outward.Rotate(exact.Vec{Y: soarPx}), &hunt{until: h.after(1, 4)}
	m.show(creatures.Glide, live.Flying, whyCircling)
}

const whyCircling = "circling, on the watch for prey"

func (h *soarer) tick() {
	for i := range h.members {
		switch m := &h.members[i]; {
		case m.hunt.catch.ID != 0:
			h.eat(m)
		case m.hunt.chasing:
			h.stoop(m)
		default:
			h.circle(m)
		}
	}
}

func (h *soarer) circle(m *member) {
	const climbPx, sightPx, stoopSeconds = 14, 56, 3
	under, heightPx := h.station()
	inward := under.Sub(m.Pos)
	strayed := exact.Clamp(inward.Len()/circlePx-1, -1, 3)
	v := m.vehicle(soarPx*max(1, 0.8*strayed), 0.5)
	round := inward.Unit().Rotate(exact.Vec{Y: math.Copysign(1, inward.Cross(m.Vel))})
	m.move(v, v.Head(round.Add(inward.Unit().Scale(strayed+0.4))))
	m.climb(heightPx, climbPx)
	m.show(creatures.Glide, live.Flying, whyCircling)
	if m.Z < heightPx-1 || strayed > 2 || m.whim(h.seconds(), 1.2).Float() < 0.25 {
		m.Pose = creatures.Fly
	}
	reach := float64(sightPx)
	if h.raid() != nil {
		reach *= 2
	}
	if m.Z > heightPx/2 && h.seekQuarry(m, reach, h.isExposed) {
		h.beginChase(m, stoopSeconds)
	}
}

// isExposed reports whether an animal can be taken from the air.
func (h *soarer) isExposed(a *live.Animal) bool {
	if h.raid() != nil {
		return a.State == live.Murmurating
	}
	tile := h.stage.TileAt(a.Pos)
	return a.Z == 0 && !tile.Cover && tile.Depth == world.Dry && h.stage.Species[a.Species].Habit != species.Perch
}

func (h *soarer) stoop(m *member) {
	const talonsPx = 4
	on, quarry := h.trackQuarry(m.hunt), &m.hunt.quarry
	across, down := m.Pos.Dist(quarry.Pos), math.Abs(m.Z-quarry.Z-1)
	distance := exact.Vec{X: across, Y: down}.Len()
	if reached := on && distance < talonsPx; reached || !on {
		restSeconds, caught := 8.0, *quarry
		if quarry.State == live.Murmurating {
			restSeconds = 4
		}
		if h.endHunt(m, reached, restSeconds) {
			m.hunt.catch = caught
		}
		return
	}
	// It comes down the straight line, however steep.
	share := stoopPx / max(distance, talonsPx)
	v := m.vehicle(float64(share*across)+float64(quarry.Vel.Len()/2), 0.15)
	m.move(v, v.Pursue(m.hunt.quarryVehicle(), 0.5))
	m.climb(quarry.Z+1, share*down)
	m.show(creatures.Bank, live.Chasing, "stooping on prey")
}

// eat bears the catch to firm ground, and feeds there for a while.
func (h *soarer) eat(m *member) {
	const fallPx, mealSeconds = 40, 6
	if m.State == live.Feeding {
		if _, flushed := h.danger(m.Pos, h.row.Roost.FleePx); flushed || h.stage.Now >= m.hunt.until {
			*m.hunt = hunt{until: h.after(mealSeconds, 2*mealSeconds)}
		}
		return
	}
	ground := stage.Footing(h.stage.Terrain, m.hunt.catch.Pos)
	v := m.vehicle(2*soarPx, 0.15)
	m.move(v, v.Arrive(ground, 10))
	m.climb(min(m.Z, (m.Pos.Dist(ground)-2)/2), fallPx)
	m.show(creatures.Land, live.Arriving, "bearing a catch to the ground")
	if m.Z > 0 {
		return
	}
	m.Z, m.Vel, m.hunt.until = 0, exact.Vec{}, h.after(mealSeconds, mealSeconds)
	m.show(creatures.Peck, live.Feeding, "eating a catch")
	if moves(&h.stage.Species[m.hunt.catch.Species]) { // the herds lay out their own dead
		h.layOutCatch(m)
	}
}

func (h *soarer) layOutCatch(m *member) {
	beak := exact.Vec{X: float64(h.body.LengthPx / 2), Y: 1}
	if m.FacesLeft {
		beak.X = -beak.X
	}
	h.stage.LeaveCarcass(stage.Carcass{
		ID: m.hunt.catch.ID, Species: m.hunt.catch.Species, Pos: m.Pos.Add(beak), FacesLeft: !m.FacesLeft,
		Until: m.hunt.until + world.Hour, Why: "taken by a bird of prey",
	})
}
