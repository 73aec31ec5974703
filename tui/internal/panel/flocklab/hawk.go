package flocklab

import (
	"slices"

	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world/exact"
)

// hawk makes one pass at a bird and flies on out of the picture.
type hawk struct {
	flock.Vehicle
	quarry      int // an index among the flock's agents
	passed      bool
	secondsLeft float64
}

// throwHawk sends a hawk, from above and behind, at the bird nearest a place.
func (l *lab) throwHawk(at exact.Vec) {
	const mostHawks, speedOverPrey = 5, 2.4
	agents := l.flock.Agents
	if len(agents) == 0 || len(l.hawks) == mostHawks {
		return
	}
	quarry := 0
	for i := range agents {
		if agents[i].Pos.Dist(at) < agents[quarry].Pos.Dist(at) {
			quarry = i
		}
	}
	approach := exact.Vec{X: agents[quarry].Vel.Unit().X, Y: 1}.Unit()
	speed := speedOverPrey * l.flock.Rules.Speed
	l.hawks = append(l.hawks, hawk{
		Vehicle: flock.Vehicle{Pos: agents[quarry].Pos.Sub(approach.Scale(l.sky.reach)), Vel: approach.Scale(speed), MaxSpeed: speed, Mass: 0.2},
		quarry:  quarry, secondsLeft: 4 * l.sky.reach / speed,
	})
	l.record.markHawk()
	l.paused = false
}

func (l *lab) flyHawks() {
	seconds, rules := l.preset.StepSeconds, &l.flock.Rules
	dangerRadius := max(5, l.flock.Radius()/4)
	for i := range l.hawks {
		h := &l.hawks[i]
		quarry := l.flock.Agents[h.quarry]
		h.passed = h.passed || h.Pos.Dist(quarry.Pos) < dangerRadius/2
		var force exact.Vec
		if !h.passed {
			force = h.Pursue(flock.Vehicle{Pos: quarry.Pos, Vel: quarry.Vel}, 0.5)
		}
		h.Move(force, seconds)
		h.secondsLeft -= seconds
		l.flock.Scare(flock.Disc{Centre: h.Pos, Radius: dangerRadius}, 12*rules.Speed)
	}
	l.hawks = slices.DeleteFunc(l.hawks, func(h hawk) bool { return h.secondsLeft <= 0 })
}
