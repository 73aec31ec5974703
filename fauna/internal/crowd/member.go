package crowd

import (
	"math"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world/exact"
)

// member is one individual.
type member struct {
	live.Animal
	number int       // in its group
	key    exact.Key // of its own quirks
	aim    exact.Vec // of its wandering
	// risen goes from 0 to 1 as it leaves a perch or the ground for its
	// party's own height.
	risen float64
	hunt  *hunt // if it hunts
}

func (m *member) drawnAt() exact.Vec { return exact.Vec{X: m.Pos.X, Y: m.Pos.Y - m.Z} }

// ceilingPx is the greatest height that others are told of.
const ceilingPx = 24

// shown returns the member as others see it. One above the ceiling is moved
// down to it along the line of sight: it is drawn in the same place, and a
// camera or a hawk that makes for the ground beneath it still finds it.
func (m *member) shown() live.Animal {
	a := m.Animal
	if a.Z > ceilingPx {
		a.Pos.Y, a.Z = a.Pos.Y-(a.Z-ceilingPx), ceilingPx
	}
	return a
}

func (m *member) show(pose creatures.Pose, state live.State, why string) {
	m.Pose, m.State, m.Why = pose, state, why
}

// vehicle returns the member as something to steer.
func (m *member) vehicle(speedPx, responseSeconds float64) flock.Vehicle {
	// Speed above the limit, as after a dive, drains away and is not cut off.
	const drain = 0.93
	return flock.Vehicle{Pos: m.Pos, Vel: m.Vel, MaxSpeed: max(speedPx, drain*m.Vel.Len()), Mass: responseSeconds}
}

// move takes a tick's step as a vehicle under a force.
func (m *member) move(v flock.Vehicle, force exact.Vec) {
	v.Move(force, stage.TickSeconds)
	m.Pos, m.Vel = v.Pos, v.Vel
	m.face()
}

// face turns the sprite the way it goes, unless that is nearly up or down the
// screen, when it would flicker.
func (m *member) face() {
	if math.Abs(m.Vel.X) > float64(0.3*math.Abs(m.Vel.Y))+0.5 {
		m.FacesLeft = m.Vel.X < 0
	}
}

// climb takes a tick's step toward a height.
func (m *member) climb(toPx, pxPerSecond float64) {
	step := float64(pxPerSecond * stage.TickSeconds)
	m.Z += exact.Clamp(toPx-m.Z, -step, step)
}

// bob returns a number that swings between 0 and 1 at about a pace, in the
// member's own time.
func (m *member) bob(seconds, radiansPerSecond float64) float64 {
	own := m.key.Float()
	angle := float64(seconds*radiansPerSecond*(0.7+float64(0.6*own))) + float64(100*own)
	return float64(0.5*exact.Sin(angle)) + 0.5
}

// whim returns a key that the member holds for a spell, and then changes.
func (m *member) whim(seconds, spellSeconds float64) exact.Key {
	spells := math.Floor(float64(seconds/spellSeconds) + m.key.Float())
	return m.key.Nth(int(int64(spells) & math.MaxInt32))
}

// scaleAt returns how large a small flier is drawn at a height.
func scaleAt(heightPx float64) creatures.Scale {
	const wideFromPx, speckFromPx = 12, 24
	switch {
	case heightPx < wideFromPx:
		return creatures.Close
	case heightPx < speckFromPx:
		return creatures.Wide
	}
	return creatures.Speck
}
