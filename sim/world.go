// Package sim is the one core of Thicket. A World is a seed, a species table and
// a list of changes; keys, scenarios and saves all reach it through Apply and
// Advance, and the same three always give the same history on any CPU.
package sim

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"github.com/thicket/thicket/fauna/census"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
)

// RulesVersion names the history that the census and the built-in table give a
// seed. It rises whenever a release would give another.
const RulesVersion = 1

const (
	// MaxYears is the age at which a world's clock stops.
	MaxYears = 100_000
	// MaxChanges is the most changes that a world takes.
	MaxChanges = 10_000
	// Founding is when a world's history begins, so that it opens with a past.
	Founding = -20 * world.Year

	end = MaxYears * world.Year
)

// Config is what a world is made from.
type Config struct {
	Seed    string
	Size    world.Size     // zero means medium
	Species *species.Table // nil means the built-in table

	// Land, if it is that of Seed and Size, is shared and not made again.
	Land *world.Land
	// Progress, if not nil, is told the share of the making that is done.
	Progress func(done float64)
}

func (c Config) size() world.Size { return cmp.Or(c.Size, world.Medium) }

func (c Config) table() *species.Table {
	if c.Species == nil {
		return species.Builtin()
	}
	return c.Species
}

// withLand returns the config with its size and land, reporting progress up to a share.
func (c Config) withLand(share float64) (Config, error) {
	c.Size = c.size()
	if _, err := world.ParseSize(c.Size.String()); err != nil {
		return c, err
	}
	if c.Land == nil || c.Land.Seed() != c.Seed || c.Land.Size() != c.Size {
		c.Land = world.Generate(c.Seed, c.Size, func(done float64) { c.report(done * share) })
	}
	return c, nil
}

func (c Config) report(done float64) {
	if c.Progress != nil {
		c.Progress(done)
	}
}

// World is one history of one land. It is for one goroutine at a time, except
// that many may Fork a world that nobody else is using.
type World struct {
	config   Config
	cast     *species.Table // before any change
	now      world.Time
	census   *census.Census
	revision int

	changes []Change       // in order of time
	applied int            // how many of them have happened
	planned *species.Table // after all of them

	past      past
	snapshots []snapshot // in order of time
	// inherited is set when the world was lived under other rules up to its
	// first snapshot, so that nothing before that can be replayed.
	inherited bool
}

// New makes a world and lives its first twenty years, up to world.Start.
func New(config Config) (*World, error) {
	const landShare = 0.6
	config, err := config.withLand(landShare)
	if err != nil {
		return nil, err
	}
	w := &World{config: config, cast: config.table(), planned: config.table()}
	w.config.Progress = nil
	w.found()
	for w.now < 0 {
		w.Advance(world.Year)
		config.report(1 - float64((1-landShare)*float64(w.now)/float64(Founding)))
	}
	w.Advance(world.Start)
	return w, nil
}

func (w *World) found() {
	w.now, w.applied, w.past = Founding, 0, past{}
	w.census = census.Found(w.config.Land, w.cast, w.now.Days())
	w.past.record(w.census)
}

// Config returns what the world was made from, with its Land filled in.
func (w *World) Config() Config { return w.config }

// Now returns the world's time.
func (w *World) Now() world.Time { return w.now }

// Species returns the table as the changes so far have left it.
func (w *World) Species() *species.Table { return w.census.Table() }

// Terrain returns the land as it is today.
func (w *World) Terrain() *world.Terrain { return w.census.Terrain() }

// Census returns the counts. They follow the world until it is rewound.
func (w *World) Census() census.Reader { return w.census.Reader() }

// Revision returns a number that differs after every daily step, change and rewind.
func (w *World) Revision() int { return w.revision }

// Changes returns every change in order of time, scheduled ones included.
func (w *World) Changes() []Change {
	var changes []Change
	for _, change := range w.changes {
		changes = append(changes, change.detached())
	}
	return changes
}

// Advance lets time pass, up to MaxYears. How a span is sliced makes no difference.
func (w *World) Advance(by world.Time) {
	for until := w.now + min(max(by, 0), end-w.now); ; {
		w.applyDue()
		if w.now == until {
			return
		}
		next := min(until, w.now-w.now.Clock()+world.Day)
		if w.applied < len(w.changes) {
			next = min(next, w.changes[w.applied].At)
		}
		if w.now = next; w.now.Clock() == 0 {
			w.passMidnight()
		}
	}
}

func (w *World) passMidnight() {
	w.census.Step()
	w.past.record(w.census)
	if w.now.DayOfYear() == 0 {
		w.keepSnapshot()
	}
	w.revision++
}

// Check reports why Apply would refuse a change, or nil.
func (w *World) Check(change Change) error {
	_, _, err := w.admit(change)
	return err
}

// Apply makes a change, or schedules it if its At is still to come. An At that
// is zero or past means now, and is recorded as now: to change the past, Rewind
// first. If it returns an error, the world is as it was.
func (w *World) Apply(change Change) error {
	change, planned, err := w.admit(change)
	if err != nil {
		return err
	}
	// Forks share the list, so it is never written in place.
	w.changes = slices.Insert(slices.Clip(w.changes), w.dueBy(change.At), change)
	w.planned = planned
	w.applyDue()
	return nil
}

// admit returns a change in its settled form, and the table after it and all others.
func (w *World) admit(change Change) (Change, *species.Table, error) {
	if len(w.changes) >= MaxChanges {
		return change, nil, fmt.Errorf("this world has had %d changes, which is the most allowed", MaxChanges)
	}
	change.At = max(change.At, w.now)
	change, err := change.settled(w.cast, w.config.Size)
	if err != nil {
		return change, nil, err
	}
	table, todo := w.planned, []Change{change}
	if at := w.dueBy(change.At); change.Do == Set && at < len(w.changes) {
		table, todo = w.Species(), slices.Concat(w.changes[w.applied:at], todo, w.changes[at:])
	}
	table, err = retabled(table, todo)
	return change, table, err
}

// dueBy returns how many changes come at or before a moment.
func (w *World) dueBy(t world.Time) int {
	return sort.Search(len(w.changes), func(i int) bool { return w.changes[i].At > t })
}

func (w *World) applyDue() {
	for ; w.applied < len(w.changes) && w.changes[w.applied].At <= w.now; w.applied++ {
		w.changes[w.applied].act(w.census)
		w.revision++
	}
}
