package saves

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/thicket/thicket/sim"
)

// autosave plays a short session, which ended so many hours ago, and returns its slot's name.
func autosave(t *testing.T, store Store, resumed *File, n, hoursAgo int) string {
	t.Helper()
	slot := must(store.Claim(resumed))
	defer slot.Release()
	when := time.Now().Add(-time.Duration(hoursAgo) * time.Hour)
	if err := errors.Join(slot.Save(numbered(n)), os.Chtimes(slot.path, when, when)); err != nil {
		t.Fatal(err)
	}
	return filepath.Base(slot.path)
}

func TestRunningCopiesNeverShareASlot(t *testing.T) {
	store := Store{Dir: filepath.Join(t.TempDir(), "new"), MaxAutosaves: 2}
	first := must(store.Claim(nil))
	defer first.Release()
	if err := first.Save(numbered(0)); err != nil {
		t.Fatal(err)
	}
	taken := map[string]bool{first.path: true}
	for range 3 {
		slot := must(store.Claim(must(Read(first.path))))
		defer slot.Release()
		if taken[slot.path] {
			t.Fatalf("%s was given out twice", slot.path)
		}
		taken[slot.path] = true
	}
	if err := store.Delete(store.List()[0]); err == nil {
		t.Error("an autosave in use was deleted")
	}
}

func TestAResumedWorldKeepsItsSlotAndANewOneTakesTheOldest(t *testing.T) {
	store := Store{Dir: t.TempDir(), MaxAutosaves: 3}
	writeFile(t, store.slotPath(3), []byte(tidy))
	if err := os.Chtimes(store.slotPath(3), time.Time{}, time.Unix(0, 0)); err != nil {
		t.Fatal(err)
	}
	got := []string{
		autosave(t, store, nil, 0, 9),
		autosave(t, store, nil, 1, 8),
		autosave(t, store, must(store.Last()), 2, 7),
		autosave(t, store, nil, 3, 6),
	}
	if strings.Join(got, " ") != "autosave-1.toml autosave-2.toml autosave-2.toml autosave-1.toml" {
		t.Errorf("the slots were %q", got)
	}
}

func TestASlotIsKeptOnlyByTheWorldThatItStillHolds(t *testing.T) {
	store := Store{Dir: t.TempDir()}
	home := autosave(t, store, nil, 0, 9)
	ann, bob, reseeded := must(store.Last()), must(store.Last()), must(store.Last())
	reseeded.Seed += " by a flag"
	if autosave(t, store, reseeded, 5, 8) == home {
		t.Error("another seed took the slot")
	}
	if autosave(t, store, ann, 1, 7) != home || autosave(t, store, bob, 2, 6) == home {
		t.Error("of two copies that resumed one world, the first to save did not keep the slot to itself")
	}
}

func TestGlancingAtOtherSeedsDoesNotEvictAChangedWorld(t *testing.T) {
	store := Store{Dir: t.TempDir(), MaxAutosaves: 2}
	for i := range 5 {
		f, slot := numbered(i), must(store.Claim(nil))
		if f.Changes = nil; i == 0 {
			f.Changes = []sim.Change{{At: f.Now, Do: sim.Enrich, Factor: 2}}
		}
		if err := slot.Save(f); err != nil {
			t.Fatal(err)
		}
		slot.Release()
	}
	if !slices.ContainsFunc(store.List(), func(e Entry) bool { return e.Changes == 1 }) {
		t.Errorf("the changed world is gone: %+v", store.List())
	}
}

func TestLastFallsBackToThePreviousCopyAndSaysSo(t *testing.T) {
	store := Store{Dir: t.TempDir()}
	if _, err := store.Last(); !errors.Is(err, ErrNoSaves) {
		t.Errorf("an empty store gave %v", err)
	}
	must(store.Save("mine", numbered(0)))
	writeFile(t, must(store.Save("mine", numbered(1))), make([]byte, 4096))
	if f := must(store.Last()); f.Now != numbered(0).Now || len(f.Notes) != 1 || !strings.Contains(f.Notes[0], "opened the previous copy") {
		t.Errorf("resumed at %v with notes %q", f.Now, f.Notes)
	}
}

func TestNamesStayTextInAPath(t *testing.T) {
	store := Store{Dir: t.TempDir()}
	for name, want := range map[string]string{
		"Año del lobo (2)":       "Año del lobo (2)",
		"mine.toml":              "mine",
		"../../etc/passwd":       "_.._etc_passwd",
		`C:\worlds\a`:            "C__worlds_a",
		"--help":                 "help",
		"\x1b[2J\n":              "__2J",
		"..":                     "world",
		"NUL":                    "_NUL",
		"autosave-1":             "_autosave-1",
		strings.Repeat("🦌", 300): strings.Repeat("🦌", 50),
	} {
		if path, err := store.Save(name, numbered(0)); err != nil || path != filepath.Join(store.Dir, want+".toml") {
			t.Errorf("%q was saved as %q, %v", name, path, err)
		}
	}
}

func TestAFullStoreSavesOnlyOverOldNames(t *testing.T) {
	store := Store{Dir: t.TempDir(), MaxSaves: 1}
	autosave(t, store, nil, 0, 1)
	must(store.Save("a", numbered(0)))
	must(store.Save("a", numbered(1)))
	if _, err := store.Save("b", numbered(0)); err == nil {
		t.Error("a second name was taken")
	}
	if entry := store.List()[0]; entry.Name != "a" || entry.Seed != "kill" || entry.Now != numbered(1).Now || store.Delete(entry) != nil {
		t.Errorf("the newest entry is %+v", entry)
	}
	must(store.Save("b", numbered(0)))
}

func TestDataDirFollowsThePlatform(t *testing.T) {
	const termuxHome = "/data/data/com.termux/files/home"
	t.Setenv("HOME", termuxHome)
	t.Setenv("XDG_DATA_HOME", "")
	if dir := must(platformDataDir("android")); dir != termuxHome+"/.local/share" {
		t.Errorf("on Termux it is %s", dir)
	}
	t.Setenv("XDG_DATA_HOME", "/xdg")
	t.Setenv("THICKET_DATA", "")
	if dir := must(DataDir()); dir != "/xdg/thicket" {
		t.Errorf("with XDG_DATA_HOME it is %s", dir)
	}
}
