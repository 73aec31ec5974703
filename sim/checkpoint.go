package sim

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/thicket/thicket/fauna/census"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/sim/internal/pack"
	"github.com/thicket/thicket/world"
)

// A checkpoint is its layout's number, the rules' version, a compressed body,
// and then as many compressed snapshots as there is room for.
const (
	checkpointLayout = 1
	// mediumCheckpointBytes is the room that a medium world's checkpoint has.
	mediumCheckpointBytes = 200_000
	// A replay of this many years is quick enough to need no snapshot.
	quickReplayYears = 16
	maxUnpackedBytes = 64 << 20
)

// Checkpoint returns all that a replay would rebuild, so that Restore is quick
// at any age. For a medium world with the built-in cast it is 200 kB at most.
func (w *World) Checkpoint() []byte { return w.checkpoint(RulesVersion) }

func (w *World) checkpoint(rules int) []byte {
	var body pack.Writer
	body.Bytes(w.cast.TOML())
	body.Bytes(w.fingerprint(w.applied))
	w.snapshot().write(&body)
	w.past.write(&body)
	if w.inherited {
		body.Len(1)
		w.snapshots[0].write(&body)
	} else {
		body.Len(0)
	}

	var out pack.Writer
	out.Len(checkpointLayout)
	out.Len(rules)
	out.Bytes(compress(body.Data))
	room := mediumCheckpointBytes*max(1, w.config.Size.Regions()/world.Medium.Regions()) - len(out.Data)
	waypoints := w.waypoints(room)
	out.Len(len(waypoints))
	for _, waypoint := range waypoints {
		out.Bytes(waypoint)
	}
	return out.Data
}

// waypoints compresses evenly spaced snapshots, so that rewinding is also quick
// in a world that has just been opened.
func (w *World) waypoints(room int) [][]byte {
	const lengthBytes = 8
	since, spare := Founding, w.snapshots
	if w.inherited {
		since, spare = w.Earliest(), spare[1:]
	}
	if len(spare) == 0 {
		return nil
	}
	squeeze := func(s snapshot) []byte {
		var out pack.Writer
		s.write(&out)
		return compress(out.Data)
	}
	n := min(room/(len(squeeze(spare[len(spare)-1]))+lengthBytes), (w.now-since).Year()/quickReplayYears)
	var waypoints [][]byte
	for i := 1; i <= n && len(spare) > 0; i++ {
		wanted := since + (w.now-since)*world.Time(i)/world.Time(n+1)
		off := func(s snapshot) world.Time { return max(s.at-wanted, wanted-s.at) }
		nearest := slices.MinFunc(spare, func(a, b snapshot) int { return cmp.Compare(off(a), off(b)) })
		for len(spare) > 0 && spare[0].at <= nearest.at {
			spare = spare[1:]
		}
		waypoint := squeeze(nearest)
		if room -= len(waypoint) + lengthBytes; room >= 0 {
			waypoints = append(waypoints, waypoint)
		}
	}
	return waypoints
}

// fingerprint tells whether a checkpoint belongs with a config and its changes.
func (w *World) fingerprint(changes int) []byte {
	identity := w.identity(changes)
	if custom := w.config.Species; custom != nil {
		identity = append(identity, bytes.TrimSpace(custom.TOML())...)
	}
	sum := sha256.Sum256(identity)
	return sum[:]
}

// Restore opens a world at its checkpoint. Changes later than that are
// scheduled. It fails if the checkpoint is damaged or was made from another
// seed, table or past; New and Apply then give the world by replay.
//
// A checkpoint made under other rules opens as it stood, with the table that it
// had, and goes on under today's rules. It cannot be rewound to before that.
func Restore(config Config, changes []Change, checkpoint []byte) (*World, error) {
	w, err := restore(config, changes, checkpoint)
	if err != nil {
		return nil, fmt.Errorf("cannot use the checkpoint: %w", err)
	}
	return w, nil
}

func restore(config Config, changes []Change, checkpoint []byte) (*World, error) {
	saved, err := readCheckpoint(checkpoint)
	if err != nil {
		return nil, err
	}
	config.Size = config.size()
	w := &World{config: config, cast: config.table(), past: saved.past, snapshots: saved.snapshots, inherited: saved.inherited}
	if w.inherited {
		if w.cast, err = species.Parse("its species table", saved.table); err != nil {
			return nil, err
		}
	}
	if err := w.adoptChanges(changes, saved); err != nil {
		return nil, err
	}
	if !w.past.fits(len(w.cast.All()), saved.now.at) {
		return nil, errors.New("its history is for another table")
	}
	if w.config, err = config.withLand(1); err != nil {
		return nil, err
	}
	w.config.Progress = nil
	if err := w.resume(saved.now); err != nil {
		return nil, err
	}
	w.planned, err = retabled(w.Species(), w.changes[w.applied:])
	w.applyDue()
	return w, err
}

func (w *World) adoptChanges(changes []Change, saved savedWorld) error {
	if len(changes) > MaxChanges {
		return fmt.Errorf("there are more than %d changes", MaxChanges)
	}
	for _, change := range changes {
		change.At = max(change.At, world.Start)
		change, err := change.settled(w.cast, w.config.Size)
		if err != nil {
			return err
		}
		w.changes = append(w.changes, change)
	}
	slices.SortStableFunc(w.changes, func(a, b Change) int { return cmp.Compare(a.At, b.At) })
	if due := w.dueBy(saved.now.at); due != saved.now.applied || !bytes.Equal(w.fingerprint(due), saved.fingerprint) {
		return errors.New("it was made with another seed, size, species table or list of changes")
	}
	return nil
}

// savedWorld is a checkpoint, read.
type savedWorld struct {
	table, fingerprint []byte
	now                snapshot
	past               past
	snapshots          []snapshot
	inherited          bool
}

func readCheckpoint(checkpoint []byte) (savedWorld, error) {
	in := &pack.Reader{Data: checkpoint}
	if layout := in.Int(); layout > checkpointLayout {
		return savedWorld{}, errors.New("it is damaged, or from a newer release")
	} else {
		in.Require(layout == checkpointLayout)
	}
	rules, body := in.Int(), expand(in)
	saved := savedWorld{table: body.Bytes(), fingerprint: body.Bytes(), now: readSnapshot(body), past: readPast(body)}
	if saved.inherited = body.Between(0, 1) == 1; saved.inherited {
		saved.snapshots = append(saved.snapshots, readSnapshot(body))
	}
	for range in.Between(0, maxSnapshots) {
		waypoint := expand(in)
		saved.snapshots = append(saved.snapshots, readSnapshot(waypoint))
		in.Require(waypoint.Err() == nil)
	}
	in.Require(len(in.Data) == 0 && saved.now.at >= world.Start && inOrder(append(saved.snapshots, saved.now)))
	if rules != RulesVersion {
		saved.inherited, saved.snapshots = true, []snapshot{saved.now}
	}
	return saved, cmp.Or(in.Err(), body.Err())
}

func inOrder(snapshots []snapshot) bool {
	for i, s := range snapshots[1:] {
		if s.at < snapshots[i].at || s.applied < snapshots[i].applied {
			return false
		}
	}
	return true
}

func (s snapshot) write(out *pack.Writer) {
	out.Int(int64(s.at))
	out.Len(s.applied)
	out.Bytes(s.state)
}

func readSnapshot(in *pack.Reader) snapshot {
	s := snapshot{world.Time(in.Int()), in.Between(0, MaxChanges), in.Bytes()}
	in.Require(s.at >= Founding && s.at <= end)
	return s
}

// write stores each species' totals as steps from one sample to the next, which are small.
func (p past) write(out *pack.Writer) {
	cast := len(p.totals[0].totals)
	out.Len(cast)
	out.Len(len(p.totals))
	for _, s := range p.totals {
		out.Len(s.days)
	}
	for i := range cast {
		var last rounded
		for _, s := range p.totals {
			out.Int(int64(s.totals[i] - last))
			last = s.totals[i]
		}
	}
	out.Len(len(p.accounts))
	for _, a := range p.accounts {
		out.Int(int64(a.at))
		out.Floats(a.books)
	}
}

func readPast(in *pack.Reader) past {
	const largest = 0x7f000000 >> 11 // short of infinity
	cast, day := in.Between(1, species.MaxSpecies), Founding.Days()
	p := past{totals: make([]sample, in.Between(1, 2*maxSamples))}
	for j := range p.totals {
		p.totals[j] = sample{day, in.Between(1, end.Days()-day+1), make([]rounded, cast)}
		day += p.totals[j].days
	}
	for i := range cast {
		last := 0
		for _, s := range p.totals {
			last += in.Between(-last, largest-last)
			s.totals[i] = rounded(last)
		}
	}
	for range in.Between(1, maxAccounts) {
		p.accounts = append(p.accounts, account{world.Time(in.Int()), in.Floats()})
	}
	return p
}

// fits reports whether the past is that of a number of species up to a moment.
func (p past) fits(cast int, now world.Time) bool {
	last := p.totals[len(p.totals)-1]
	return len(last.totals) == cast && last.firstDay+last.days-1 == now.Days() &&
		!slices.ContainsFunc(p.accounts, func(a account) bool { return len(a.books) != census.BooksLen(cast) })
}

// compress ends its result with a checksum. Writing to memory cannot fail.
func compress(data []byte) []byte {
	var out bytes.Buffer
	writer := zlib.NewWriter(&out)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return out.Bytes()
}

// expand reads a compressed run of bytes, and fails the reader if it is damaged.
func expand(in *pack.Reader) *pack.Reader {
	var data []byte
	reader, err := zlib.NewReader(bytes.NewReader(in.Bytes()))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(reader, maxUnpackedBytes))
	}
	if !in.Require(err == nil && len(data) < maxUnpackedBytes) {
		data = nil
	}
	return &pack.Reader{Data: data}
}
