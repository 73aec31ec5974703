package play

import (
	"fmt"

	"github.com/thicket/thicket/saves"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// Steer carries out a look, a walk or a startle, typed or from a lesson.
func (s *Session) Steer(step saves.Step) error {
	target, err := s.targetOf(step)
	if err != nil {
		return err
	}
	switch step.Do {
	case saves.Look:
		s.Visit(target)
	case saves.Walk:
		s.journey(target)
	case saves.Startle:
		if !target.Point().In(s.Seen()) {
			s.Visit(target)
		}
		s.View.Startle(target)
	}
	return nil
}

func (s *Session) targetOf(step saves.Step) (exact.Vec, error) {
	switch {
	case step.Tile != nil:
		return world.TileCentre(*step.Tile), nil
	case step.Species == "":
		return s.Camera.Centre, nil
	}
	index, err := s.World.Species().Find(step.Species)
	if err != nil {
		return exact.Vec{}, err
	}
	pos, found := s.View.Nearest(index, s.Camera.Centre)
	if !found {
		return pos, fmt.Errorf("no %s is about", step.Species)
	}
	return pos, nil
}

// followScript takes the lesson's steps that have fallen due. Those that a
// time-lapse has run past are dropped.
func (s *Session) followScript() {
	for len(s.script) > 0 && s.script[0].At <= s.World.Now() {
		step := s.script[0]
		s.script = s.script[1:]
		if s.World.Now()-step.At < world.Hour && !s.Lapsing() {
			if err := s.Steer(step); err != nil {
				s.Warn(err)
			}
		}
	}
}
