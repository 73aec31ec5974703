package sim

import (
	"errors"
	"fmt"
	"slices"

	"github.com/thicket/thicket/fauna/census"
	"github.com/thicket/thicket/world"
)

// Fork returns a world with the same past that goes its own way. It copies the
// counts and shares all else.
func (w *World) Fork() *World {
	fork := *w
	fork.census, fork.past, fork.snapshots = w.census.Clone(), w.past.clone(), slices.Clone(w.snapshots)
	return &fork
}

// Earliest returns the first moment that the world can be rewound to.
func (w *World) Earliest() world.Time {
	if w.inherited {
		return w.snapshots[0].at
	}
	return world.Start
}

// Rewind takes the world back to a moment and drops every later change. If it
// returns an error, the world is as it was.
func (w *World) Rewind(to world.Time) error {
	switch {
	case to > w.now:
		return fmt.Errorf("cannot rewind to %v: it is only %v", to, w.now)
	case to < w.Earliest() && w.inherited:
		return w.errInherited()
	case to < w.Earliest():
		return fmt.Errorf("cannot rewind to %v: play begins at %v", to, world.Start)
	}
	kept := w.dueBy(to)
	earlier, err := w.replayed(w.changes[:kept], kept, to)
	if err == nil {
		*w = *earlier
	}
	return err
}

// AsOf returns the world as it stood at an earlier moment, back to its Founding.
// Its later changes are scheduled, so it lives the same history again.
func (w *World) AsOf(t world.Time) (*World, error) {
	switch {
	case t > w.now:
		return nil, fmt.Errorf("%v is still to come: it is only %v", t, w.now)
	case t < w.Earliest() && w.inherited:
		return nil, w.errInherited()
	case t < Founding:
		return nil, fmt.Errorf("a world's history begins at %s", Founding.Text())
	}
	return w.replayed(w.changes, w.dueBy(t), t)
}

// Without returns the world as it would be now had the change at an index of
// Changes never been made, and leaves w as it is. It is both undo and the ghost
// that runs beside a change.
func (w *World) Without(change int) (*World, error) {
	switch {
	case change < 0 || change >= len(w.changes):
		return nil, errors.New("there is no such change to undo")
	case w.inherited && change < w.snapshots[0].applied:
		return nil, w.errInherited()
	}
	return w.replayed(slices.Delete(slices.Clone(w.changes), change, change+1), change, w.now)
}

func (w *World) errInherited() error {
	return fmt.Errorf("cannot go back before %v: until then this world lived under another release's rules", w.Earliest())
}

// replayed returns the world at a moment under other changes, of which the
// first few are the same as its own.
func (w *World) replayed(changes []Change, same int, to world.Time) (*World, error) {
	other := w.Fork()
	other.revision++
	if w.now > to || w.applied > same {
		if err := other.goBack(to, same); err != nil {
			return nil, err
		}
	}
	planned, err := retabled(other.Species(), changes[other.applied:])
	if err != nil {
		return nil, fmt.Errorf("a later change depends on that one: %w", err)
	}
	other.changes, other.planned = changes, planned
	other.Advance(to - other.now)
	return other, nil
}

// goBack returns to the last snapshot that is no later than a moment and has
// had no more than some changes, or else to the founding.
func (w *World) goBack(to world.Time, mostApplied int) error {
	w.snapshots = slices.DeleteFunc(w.snapshots, func(s snapshot) bool { return s.at > to || s.applied > mostApplied })
	if len(w.snapshots) == 0 {
		w.found()
		return nil
	}
	last := w.snapshots[len(w.snapshots)-1]
	if err := w.resume(last); err != nil {
		return err
	}
	w.past.forgetAfter(w.census)
	return nil
}

// resume sets the clock and the census to a snapshot.
func (w *World) resume(s snapshot) error {
	state, err := s.unpack()
	if err != nil {
		return err
	}
	table, done := w.cast, w.changes[:s.applied]
	if w.census != nil && !slices.ContainsFunc(w.changes[s.applied:w.applied], func(c Change) bool { return c.Do == Set }) {
		table = w.Species()
	} else if table, err = retabled(table, done); err != nil {
		return err
	}
	counts, err := census.Resume(state, table, reshaped(w.config.Land, done, state.Day), w.census)
	if err == nil {
		w.now, w.applied, w.census = s.at, s.applied, counts
	}
	return err
}
