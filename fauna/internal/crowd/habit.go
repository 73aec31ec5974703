package crowd

import (
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// habit is one party's way of life.
type habit interface {
	// settle chooses the party's home, and reports whether it found one.
	settle() bool
	// haunt returns where the party is drawn at this hour, awake or not.
	haunt() flock.Disc
	// share returns the share of the party that is out at this hour.
	share() float64
	// place puts a member where it would be, had it been out all along.
	place(m *member)
	// tick moves the members.
	tick()
	// prospect says what the party offers a camera.
	prospect() (live.Event, bool)
}

// moves reports whether a species is this troupe's.
func moves(row *species.Species) bool { return row.Habit != species.Roam && row.Habit != species.Perch }

func newHabit(p *party) habit {
	const fewestSchooling = 3
	switch {
	case p.row.Habit == species.Murmurate:
		p.flock.Rules = rulesOf("starlings")
		return &murmuration{party: p}
	case p.row.Habit == species.Swarm:
		p.flock.Rules = rulesOf("swarm")
		p.flock.Rules.TurnDegreesPerSecond, p.flock.Rules.NoiseRadians = 120, 0.4
		return &swarm{party: p}
	case p.row.Habit == species.Soar:
		return &soarer{party: p}
	case p.row.Habit == species.Paddle:
		return &raft{party: p}
	case p.row.GroupMax < fewestSchooling:
		return &lurker{party: p}
	}
	p.flock.Rules = rulesOf("torus")
	p.flock.Rules.TurnDegreesPerSecond = 170
	return &school{party: p}
}

// rangePx returns how far outside its region a party of a species may be seen.
func rangePx(row *species.Species) int {
	switch row.Habit {
	case species.Soar:
		return raidPx + arenaPx + beatPx
	case species.Murmurate:
		return arenaPx + displayPx
	}
	return beatPx
}

// activity returns 1 in a species' active hours and 0 outside them, and takes
// the time of a ramp, at most 90 minutes, to go from one to the other.
func activity(row *species.Species, at, ramp world.Time) float64 {
	active := row.ActiveAt(at)
	done := 1.0
	if active != row.ActiveAt(at-ramp) {
		// It changed as the phase began or, with the season, at midnight.
		done = min(1, float64(min((at-at.Phase().Begins()).Clock(), at.Clock()))/float64(ramp))
	}
	if active {
		return done
	}
	return 1 - done
}

// seconds returns the world's clock, put out by the party's own amount so that
// neighbours do not keep time.
func (p *party) seconds() float64 {
	return float64(float64(p.stage.Now)/world.TicksPerSecond) + float64(1000*p.Key.Float())
}

// sway returns a point that loops lazily about the origin, within about a reach.
func (p *party) sway(radiansPerSecond, reachPx float64) exact.Vec {
	angle := float64(p.seconds() * radiansPerSecond)
	return exact.Vec{X: exact.Sin(angle), Y: float64(0.6 * exact.Sin(float64(angle*1.37)))}.Scale(reachPx)
}

// after returns the moment some seconds from now, between low and high.
func (p *party) after(low, high float64) world.Time {
	return p.stage.Now + world.Time(p.random.Between(low, high)*world.TicksPerSecond)
}

// rulesOf returns the rules of one of the flock library's presets.
func rulesOf(preset string) flock.Rules {
	found, err := flock.FindPreset(preset)
	if err != nil {
		panic(err)
	}
	return found.Rules
}
