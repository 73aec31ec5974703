package play

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/thicket/thicket/saves"
	"github.com/thicket/thicket/saves/scenario"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/tui/internal/ui"
)

// keeper autosaves a session's world.
type keeper struct {
	opened  *saves.File
	slot    *saves.Slot
	writing chan error // the outcome of an autosave under way, or nil
}

// Load opens a file behind a progress bar and plays it, having autosaved the
// world that it replaces.
func (s *Session) Load(f *saves.File) {
	s.LoadThen(f, nil, func(err error) {
		if err != nil {
			s.Warn(err)
		}
	})
}

// LoadThen is Load for a caller that must know how it went, and that may have
// opened the file already.
func (s *Session) LoadThen(f *saves.File, w *sim.World, then func(error)) {
	if s.LargestSize != 0 && f.Size > s.LargestSize {
		then(fmt.Errorf("worlds here are %s at most, and that one is %s", s.LargestSize, f.Size))
		return
	}
	s.work("Growing world "+saves.Printable(f.Seed), func(progress func(float64)) func() {
		opened, err := scenario.Opened{World: w, Screen: f.Screen, Steps: f.Steps}, error(nil)
		if w == nil {
			opened, err = scenario.Open(f, progress)
		}
		return func() {
			if err == nil {
				err = s.Shelve()
			}
			if err != nil {
				then(err)
				return
			}
			s.Home()
			if s.World != nil {
				s.Notify("") // whatever it said was of another world
			}
			s.Path, s.keeper.opened, s.lesson = f.Path, f, lessonOf(f)
			s.Begin(opened)
			then(nil)
			s.introduce(f)
		}
	})
}

// introduce shows what a file has to say for itself.
func (s *Session) introduce(f *saves.File) {
	if text := strings.TrimSpace(f.About + "\n\n" + strings.Join(f.Notes, "\n")); text != "" {
		s.Open(ui.NewPage(s, cmp.Or(f.Title, "About this world"), s.Discreet(text)))
	}
}

// Discreet takes the server's paths out of a text for a visitor.
func (s *Session) Discreet(text string) string {
	if !s.Visiting || s.Store == nil {
		return text
	}
	return strings.NewReplacer(s.Store.Dir+string(filepath.Separator), "", s.Store.Dir, "your saves").Replace(text)
}

// Warn shows a failure, discreetly.
func (s *Session) Warn(err error) { s.Host.Warn(errors.New(s.Discreet(err.Error()))) }

// Capture returns the world and the screen as a file.
func (s *Session) Capture() *saves.File {
	f := saves.Capture(s.World, s.screen())
	f.Title = s.Title()
	return f
}

// Autosave saves off the update loop, so that the picture does not hitch.
func (s *Session) Autosave() {
	if err := s.startSaving(); err != nil {
		s.Warn(fmt.Errorf("autosave failed: %w", err))
	}
}

// startSaving starts a save, and returns what went wrong with the one before.
func (s *Session) startSaving() error {
	if s.Store == nil || s.World == nil {
		return nil
	}
	earlier := s.keeper.wait()
	if s.keeper.slot == nil {
		slot, err := s.Store.Claim(s.keeper.opened)
		if err != nil {
			return err
		}
		s.keeper.slot = slot
	}
	slot, file, outcome := s.keeper.slot, s.Capture(), make(chan error, 1)
	s.keeper.writing = outcome
	go func() {
		defer func() {
			// Unlike the update loop's, a panic here would end a whole server.
			if cause := recover(); cause != nil {
				outcome <- fmt.Errorf("%v", cause)
			}
		}()
		outcome <- slot.Save(file)
	}()
	return earlier
}

// Shelve autosaves the world, waits for the disk, and gives up its slot.
func (s *Session) Shelve() error {
	_ = s.keeper.wait() // the save that follows makes good a failed one
	if err := cmp.Or(s.startSaving(), s.keeper.wait()); err != nil {
		return fmt.Errorf("autosave failed: %w", err)
	}
	if s.keeper.slot != nil {
		s.keeper.slot.Release()
		s.keeper.slot = nil
	}
	return nil
}

func (k *keeper) wait() error {
	if k.writing == nil {
		return nil
	}
	err := <-k.writing
	k.writing = nil
	return err
}
