package play

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/tui/internal/ui"
	"github.com/thicket/thicket/world"
)

// Apply makes a change now, or schedules it if its time is still to come.
func (s *Session) Apply(change sim.Change) error {
	if err := s.World.Apply(change); err != nil {
		return err
	}
	if change.At > s.World.Now() {
		s.Notify(fmt.Sprintf("At %s: %s", change.At, change.Describe(s.World.Species())))
	}
	s.noteChanges()
	s.noteExtinctions()
	s.Autosave()
	return nil
}

// Undo takes back the latest change that has happened, as if it never had.
func (s *Session) Undo() {
	if s.applied == 0 {
		s.Warn(errors.New("there is no change to undo"))
		return
	}
	last, undone := s.applied-1, s.World.Changes()[s.applied-1]
	s.work("Undoing", func(progress func(float64)) func() {
		without, err := replayWithout(s.World, last, progress)
		if err != nil {
			return func() { s.Warn(err) }
		}
		return func() {
			s.switchTo(without)
			s.Notify("Undone: " + undone.Describe(s.World.Species()))
		}
	})
}

// replayWithout is [sim.World.Without] in strides, since the change may be
// thousands of years old.
func replayWithout(w *sim.World, change int, progress func(float64)) (*sim.World, error) {
	const stride = 5 * world.Year
	eve := w.Changes()[change].At - world.Tick
	if eve < w.Earliest() && w.Earliest() > world.Start {
		return w.Without(change) // which knows whether older rules allow it
	}
	then, err := w.AsOf(eve)
	if err == nil {
		then, err = then.Without(change)
	}
	for err == nil && then.Now() < w.Now() {
		then.Advance(min(stride, w.Now()-then.Now()))
		progress(float64(then.Now()-eve) / float64(w.Now()-eve))
	}
	return then, err
}

// Rewind goes back to an earlier moment. If that drops changes it asks first,
// and the future that they made stays on the chart as the ghost.
func (s *Session) Rewind(to world.Time) {
	later := slices.DeleteFunc(s.World.Changes(), func(c sim.Change) bool { return c.At <= to })
	if len(later) == 0 {
		s.rewind(to)
		return
	}
	deed := "Rewind, and drop " + english.Plural(len(later), "later change", "")
	ui.Confirm(s, "Go back to "+to.String()+"?", deed, func() { s.rewind(to) })
}

func (s *Session) rewind(to world.Time) {
	s.work("Rewinding", func(func(float64)) func() {
		earlier := s.World.Fork()
		if err := earlier.Rewind(to); err != nil {
			return func() { s.Warn(err) }
		}
		return func() {
			left := s.World
			s.switchTo(earlier)
			if len(earlier.Changes()) < len(left.Changes()) {
				s.Ghost = left
			}
			s.Notify("Back at " + earlier.Now().String())
		}
	})
}

// switchTo carries on in another history of the same land.
func (s *Session) switchTo(w *sim.World) {
	walker := s.View.Walker().Pos
	s.World, s.View, s.stroll, s.director = w, w.NewView(), stroll{}, director{}
	s.View.PlaceWalker(walker)
	s.cut(s.Camera.Centre)
	s.setMode(s.rig.mode)
	s.recallChanges()
}

// happened returns the changes that are no longer merely scheduled.
func (s *Session) happened() []sim.Change {
	changes := s.World.Changes()
	if due := slices.IndexFunc(changes, func(c sim.Change) bool { return c.At > s.World.Now() }); due >= 0 {
		return changes[:due]
	}
	return changes
}

// recallChanges brings the journal and the ghost in line with a world that
// was opened or rewritten. A change of long ago gets no ghost, which would take
// a replay of all the years since.
func (s *Session) recallChanges() {
	const longAgo = 100 * world.Year
	s.applied, s.revision, s.Ghost = len(s.happened()), s.World.Revision(), nil
	s.rewriteJournal()
	if s.applied > 0 && s.World.Now()-s.happened()[s.applied-1].At <= longAgo {
		s.raiseGhost()
	}
}

// noteChanges reports the changes that have happened since it last looked.
func (s *Session) noteChanges() {
	if s.World.Revision() == s.revision {
		return
	}
	s.revision = s.World.Revision()
	happened := s.happened()
	if len(happened) == s.applied {
		return
	}
	for _, change := range happened[s.applied:] {
		s.Notify(s.noteChange(change))
	}
	s.applied = len(happened)
	s.raiseGhost()
}

func (s *Session) raiseGhost() {
	// A history that cannot be replayed has no ghost, and undo says why.
	s.Ghost, _ = s.World.Without(s.applied - 1)
}
