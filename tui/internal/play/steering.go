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

// lesson is what a file has in store for the player.
type lesson struct {
	title string
	steps []saves.Step // still to come
	ends  world.Time   // when all that it expects has happened; zero once it has
}

func lessonOf(f *saves.File) lesson {
	l := lesson{title: f.Title}
	for _, e := range f.Expectations {
		if ends := e.At + max(e.Within, e.For); ends > f.Now && f.About != "" {
			l.ends = max(l.ends, ends)
		}
	}
	return l
}

// Title returns the name of the lesson being played, if there is one.
func (s *Session) Title() string { return s.lesson.title }

// endLessonIfDue stops a time-lapse from running far past what a lesson set
// out to show.
func (s *Session) endLessonIfDue() {
	if s.lesson.ends == 0 || s.World.Now() < s.lesson.ends {
		return
	}
	s.lesson.ends = 0
	if s.Lapsing() {
		s.Pause()
		s.Notify("The lesson ends here. c opens the charts, and space goes on.")
	}
}

// followScript takes the lesson's steps that have fallen due. Those that a
// time-lapse has run past are dropped.
func (s *Session) followScript() {
	for len(s.lesson.steps) > 0 && s.lesson.steps[0].At <= s.World.Now() {
		step := s.lesson.steps[0]
		s.lesson.steps = s.lesson.steps[1:]
		if s.World.Now()-step.At < world.Hour && !s.Lapsing() {
			if err := s.Steer(step); err != nil {
				s.Warn(err)
			}
		}
	}
}
