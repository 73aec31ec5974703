package play

import (
	"cmp"
	"image"
	"slices"

	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// Entry is one line of the journal.
type Entry struct {
	At   world.Time
	Text string
	// Place is where it happened, or nil for the whole world.
	Place   *exact.Vec
	Subject live.ID
	// Historic is true of changes and extinctions, which a replay repeats;
	// the rest is what this camera happened to see.
	Historic bool
}

// Eve returns a moment shortly before the entry.
func (e Entry) Eve() world.Time { return max(e.At-10*world.Minute, world.Start) }

// Journal is the notable events of a session, oldest first.
type Journal struct {
	Entries []Entry

	lastNoted map[topic]world.Time
	mourned   map[species.Index]bool
}

// topic tells one sort of event from another.
type topic struct {
	kind    live.EventKind
	species species.Index
}

// NewestFirst returns a copy of the entries, in reverse.
func (j *Journal) NewestFirst() []Entry {
	entries := slices.Clone(j.Entries)
	slices.Reverse(entries)
	return entries
}

func (j *Journal) add(entry Entry) {
	const most = 200
	if len(j.Entries) >= most {
		oldest := max(slices.IndexFunc(j.Entries, func(e Entry) bool { return !e.Historic }), 0)
		j.Entries = slices.Delete(j.Entries, oldest, oldest+1)
	}
	j.Entries = append(j.Entries, entry)
}

// rewriteJournal keeps what was seen up to now, and takes history afresh from the world.
func (s *Session) rewriteJournal() {
	seen := slices.DeleteFunc(s.Journal.Entries, func(e Entry) bool { return e.Historic || e.At > s.World.Now() })
	s.Journal = Journal{Entries: seen, lastNoted: map[topic]world.Time{}, mourned: map[species.Index]bool{}}
	for _, change := range s.happened() {
		s.noteChange(change)
	}
	s.noteExtinctions()
	slices.SortStableFunc(s.Journal.Entries, func(a, b Entry) int { return cmp.Compare(a.At, b.At) })
}

func (s *Session) noteChange(change sim.Change) (text string) {
	entry := Entry{At: change.At, Text: sentence(change.Describe(s.World.Species())), Historic: true}
	if change.Place != nil {
		centre := world.TileCentre(image.Pt(change.Place.X, change.Place.Y))
		entry.Place = &centre
	}
	s.Journal.add(entry)
	return entry.Text
}

func (s *Session) noteExtinctions() {
	for _, row := range s.World.Species().All() {
		end, extinct := s.World.Census().Extinction(row.Index)
		if extinct && !s.Journal.mourned[row.Index] {
			text := Obituary(s.World.Species(), row.Index, end)
			s.Journal.add(Entry{At: end.At, Text: text, Historic: true})
			s.Notify(text)
		}
		s.Journal.mourned[row.Index] = extinct
	}
}

// noteEvent writes down an event in the picture, unless it is commonplace or
// the like was noted lately.
func (s *Session) noteEvent(event live.Event) {
	const worthNoting, lately = 3, 3 * world.Hour
	about := topic{event.Kind, event.Species}
	last, noted := s.Journal.lastNoted[about]
	if s.interest(event) < worthNoting || noted && event.At-last < lately || !event.Pos.Point().In(s.View.Band().Wake()) {
		return
	}
	s.Journal.lastNoted[about] = event.At
	s.Journal.add(Entry{At: event.At, Text: s.describe(event), Place: &event.Pos, Subject: event.Subject})
}
