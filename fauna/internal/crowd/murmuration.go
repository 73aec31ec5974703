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
	// arenaPx is how far from the roost the middle of a murmuration may be.
	arenaPx = 75
	// displayPx is how far it sweeps from there.
	displayPx = 110
	// starlingUnitPx turns the library's starlings into pixels.
	starlingUnitPx = 2.1
	// displayHeightPx is the height of a murmuration's middle.
	displayHeightPx = 56
)

// murmuration is the starlings' day. A few stay near the roost to feed. Toward
// evening the rest stream in, and all wheel near the roost until they pour down
// into it; at dawn they rise together and scatter.
type murmuration struct {
	*party
	foraging
	arena     exact.Vec // where the middle of the display is drawn
	announced bool      // that the display is on
}

func (h *murmuration) settle() bool {
	ok := h.settleAtRoost()
	h.pasture, h.arena = h.findPasture(), h.findArena()
	return ok
}

// findArena returns the most open ground near the roost, since a flock is lost
// against a wood.
func (h *murmuration) findArena() (arena exact.Vec) {
	const candidates, sweepPx, worthMoving = 20, 56, 0.01
	isClear := func(at exact.Vec) bool { return !h.stage.TileAt(at).Cover }
	best := -1.0
	for n := range candidates {
		spot := h.home.Add(spiral(n).Scale(arenaPx / math.Sqrt(candidates)))
		if clearness := shareAround(flock.Disc{Centre: spot, Radius: sweepPx}, isClear); clearness > best+worthMoving {
			arena, best = spot, clearness
		}
	}
	return arena
}

// feeding returns 1 in the working day, and 0 once the whole flock has gathered.
func (h *murmuration) feeding(at world.Time) float64 {
	if at.Phase() == world.Dusk {
		return 0
	}
	return min(activity(h.row, at+90*world.Minute, 35*world.Minute), activity(h.row, at-10*world.Minute, 30*world.Minute))
}

func (h *murmuration) abroad(at world.Time) float64 {
	return max(activity(h.row, at+world.Hour, 25*world.Minute), activity(h.row, at-95*world.Minute, 35*world.Minute))
}

func (h *murmuration) share() float64 {
	const stayingNear = 0.03
	return h.abroad(h.stage.Now) * exact.Lerp(1, stayingNear, h.feeding(h.stage.Now))
}

// inDisplay reports whether the flock is wheeling at a moment.
func (h *murmuration) inDisplay(at world.Time) bool {
	return h.feeding(at) < 1 && h.abroad(at) > 0
}

func (h *murmuration) haunt() flock.Disc {
	if h.feeding(h.stage.Now) == 1 {
		return flock.Disc{Centre: h.pasture, Radius: foragePx}
	}
	return flock.Disc{Centre: h.arena, Radius: displayPx}
}

// overhead returns the ground under the middle of the display.
func (h *murmuration) overhead() exact.Vec { return h.arena.Add(exact.Vec{Y: displayHeightPx}) }

func (h *murmuration) place(m *member) {
	if m.number == 0 {
		h.announced = false
		h.scatterBands()
	}
	if !h.inDisplay(h.stage.Now) {
		h.placeForager(m)
		return
	}
	const packing = 0.35
	m.Pos = h.overhead().Add(spiral(m.number).Scale(packing * h.flock.Rules.Boids.Spacing * starlingUnitPx)).Add(h.random.InDisc(1))
	m.Vel = h.sway(0.3, 1).Add(exact.Vec{X: 0.01}).Unit().Scale(h.flock.Rules.Speed * starlingUnitPx)
	m.Z, m.Scale = displayHeightPx, creatures.Speck
	m.show(creatures.Fly, live.Murmurating, whyWheeling)
	h.flock.Agents[len(h.members)-1].Pos = m.Pos.Scale(1 / starlingUnitPx)
	if !h.announced && len(h.members) == h.due() {
		h.fold() // so that a paused world shows a murmuration, and not a disc
	}
}

const whyWheeling = "wheeling before roosting, safe in numbers"

func (h *murmuration) tick() {
	switch {
	case !h.inDisplay(h.stage.Now):
		h.announced = false
		h.forage()
	case !h.unseen():
		h.wheel()
	}
}

// display describes the murmuration, counting those still on their way to it.
func (h *murmuration) display() live.Event {
	event := h.event(live.Murmuration)
	event.Count = h.Size
	return event
}

func (h *murmuration) wheel() {
	if !h.announced {
		h.announced = true
		h.stage.Emit(h.display())
	}
	h.flock.Rules.Roost.Centre = h.overhead().Scale(1 / starlingUnitPx)
	h.heedFrights()
	h.flockStep(starlingUnitPx, 1)
	h.fold()
}

// heedFrights starts a banking wave wherever a hawk comes through.
func (h *murmuration) heedFrights() {
	const hawkPx = 8
	for i := range h.troupe.hunters {
		if hunter := &h.troupe.hunters[i]; hunter.Z > 0 && h.fears(hunter) {
			h.scare(flock.Disc{Centre: hunter.Pos.Sub(exact.Vec{Y: hunter.Z}), Radius: hawkPx})
		}
	}
	for _, fright := range h.stage.Disturbances {
		// What a wolf does on the ground is nothing to a flock in the air.
		if fright.By == 0 || h.stage.Table.Relation(h.Species, stage.SpeciesOf(fright.By)) == species.Fears {
			h.scare(flock.Disc{Centre: fright.Pos, Radius: fright.RadiusPx})
		}
	}
}

// scare scatters the birds round the one that is drawn nearest a danger.
func (h *murmuration) scare(danger flock.Disc) {
	const radius, force = 6, 120 // in the flock's units
	var nearest *member
	for i := range h.members {
		if m := &h.members[i]; danger.Contains(m.drawnAt()) {
			nearest, danger.Radius = m, m.drawnAt().Dist(danger.Centre)
		}
	}
	if nearest != nil {
		at := exact.Vec{X: danger.Centre.X, Y: danger.Centre.Y + nearest.Z}
		h.flock.Scare(flock.Disc{Centre: at.Lerp(nearest.Pos, 0.5).Scale(1 / starlingUnitPx), Radius: radius}, force)
	}
}

// fold lifts the birds onto the flock's rippling sheet.
func (h *murmuration) fold() {
	const risingSeconds, lowestPx, bankShows = 1.5, 6, 0.45
	sheet := h.flock.Sheet()
	for i := range h.members {
		m, agent := &h.members[i], &h.flock.Agents[i]
		if m.Vel == (exact.Vec{}) {
			m.Vel = h.random.Direction() // off the ground
		}
		m.risen = min(1, m.risen+stage.TickSeconds/risingSeconds)
		heightPx := max(lowestPx, displayHeightPx+float64(sheet.Height(agent.Pos)*starlingUnitPx))
		m.Z = exact.Lerp(m.Z, heightPx, float64(m.risen*m.risen*m.risen))
		m.Scale = creatures.Speck
		if m.risen < 0.25 && m.number < birdsInBand*len(h.bands) {
			m.Scale = scaleAt(m.Z)
		}
		m.show(creatures.Fly, live.Murmurating, whyWheeling)
		if agent.Bank > bankShows {
			m.show(creatures.Bank, live.Murmurating, "banking as the wave passes")
		}
	}
}

func (h *murmuration) prospect() (live.Event, bool) {
	const notice = 15 * world.Minute
	soon := h.stage.Now + notice
	if h.feeding(h.stage.Now) < 0.5 && h.inDisplay(soon) && h.abroad(soon) > 0.5 {
		return h.display(), true
	}
	return h.sighting()
}
