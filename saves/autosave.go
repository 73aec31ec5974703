package saves

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/thicket/thicket/saves/internal/disk"
)

const defaultAutosaves = 10

var autosaveName = regexp.MustCompile(`(?i)^autosave-\d+$`)

// IsAutosave reports whether a path has the name of an autosave.
func IsAutosave(path string) bool {
	return autosaveName.MatchString(strings.TrimSuffix(filepath.Base(path), extension))
}

// Slot is an autosave file that no other running copy will write. The
// operating system frees it if the program dies.
type Slot struct {
	path string
	lock *flock.Flock
}

// Claim takes a slot for one world. If resumedPath is one of the store's
// autosaves and is free, the world keeps it. Otherwise the slot is an empty
// one or, when the store is full, the one left longest ago.
func (s Store) Claim(resumedPath string) (*Slot, error) {
	if err := s.makeDir(); err != nil {
		return nil, err
	}
	for _, path := range s.slotPaths(resumedPath) {
		if slot, err := tryClaim(path); slot != nil || err != nil {
			return slot, err
		}
	}
	// Every slot is in play, so one more is made.
	for number := s.slots() + 1; ; number++ {
		path := s.slotPath(number)
		if _, err := os.Stat(path); err == nil && isForeign(path) {
			continue
		}
		if slot, err := tryClaim(path); slot != nil || err != nil {
			return slot, err
		}
	}
}

func (s Store) slots() int { return cmp.Or(s.MaxAutosaves, defaultAutosaves) }

func (s Store) slotPath(number int) string {
	return filepath.Join(s.Dir, fmt.Sprintf("autosave-%d%s", number, extension))
}

// slotPaths returns the slots in the order in which they should be tried.
func (s Store) slotPaths(resumedPath string) []string {
	resumed, _ := os.Stat(resumedPath)
	var own, others []string
	saved := map[string]time.Time{} // the zero time, and so first, for an empty slot
	for number := 1; number <= s.slots(); number++ {
		path := s.slotPath(number)
		info, err := os.Stat(path)
		switch {
		case err != nil:
			others = append(others, path)
		case isForeign(path):
		case os.SameFile(info, resumed):
			own = append(own, path)
		default:
			others, saved[path] = append(others, path), info.ModTime()
		}
	}
	slices.SortStableFunc(others, func(a, b string) int { return saved[a].Compare(saved[b]) })
	return append(own, others...)
}

// isForeign reports a slot that holds a hand-written world, a scenario or the save of a newer release.
func isForeign(path string) bool {
	data, err := disk.ReadAtMost(path, maxFileBytes)
	if err != nil {
		return true
	}
	l := newLoader(path, data)
	return l.checkReplaceable() != nil && (l.saved || opens(path, data))
}

// tryClaim returns no slot and no error if another copy has it.
func tryClaim(path string) (*Slot, error) {
	lock := flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, &Error{Path: path, Err: fmt.Errorf("cannot autosave: %w", disk.Cause(err))}
	}
	if !locked {
		return nil, nil
	}
	return &Slot{path, lock}, nil
}

// Save writes f to the slot.
func (s *Slot) Save(f *File) error { return Overwrite(s.path, f) }

// Release frees the slot for others. Its file stays.
func (s *Slot) Release() { _ = s.lock.Close() } // closing frees the lock even if it reports an error
