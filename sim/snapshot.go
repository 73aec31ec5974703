package sim

import (
	"crypto/sha256"
	"encoding/hex"
	"math"
	"slices"

	"github.com/thicket/thicket/fauna/census"
	"github.com/thicket/thicket/sim/internal/pack"
	"github.com/thicket/thicket/world"
)

// maxSnapshots bounds the memory spent on making rewinds quick.
const maxSnapshots = 40

// snapshot is the census at a moment, from which a replay can start.
type snapshot struct {
	at      world.Time
	applied int    // how many changes had happened
	state   []byte // packed; never written again
}

func (w *World) snapshot() snapshot {
	state := w.census.State()
	var out pack.Writer
	for _, numbers := range [][]float64{state.Counts, state.Richness, state.Books, state.Kills} {
		out.Floats(numbers)
	}
	out.Len(len(state.Fates))
	for _, fate := range state.Fates {
		out.Int(int64(fate.At))
		out.Int(int64(fate.Cause))
	}
	return snapshot{w.now, w.applied, out.Data}
}

func (s snapshot) unpack() (census.State, error) {
	in := pack.Reader{Data: s.state}
	state := census.State{Day: s.at.Days(), Counts: in.Floats(), Richness: in.Floats(), Books: in.Floats(), Kills: in.Floats()}
	for range in.Len() {
		state.Fates = append(state.Fates, census.Extinction{At: world.Time(in.Int()), Cause: census.Cause(in.Int())})
	}
	return state, in.Err()
}

// keepSnapshot adds today's snapshot, and keeps all of them nearly evenly spaced.
func (w *World) keepSnapshot() {
	const evenYears = 200
	w.snapshots = append(w.snapshots, w.snapshot())
	w.snapshots = thinned(w.snapshots, maxSnapshots, evenYears, func(s snapshot) world.Time { return s.at })
}

// thinned drops moments until few enough are left, each time the one least
// missed. Those older than some years are missed less and less. The first, the
// last and the one that opens year 0 always stay.
func thinned[T any](moments []T, most int, evenYears float64, at func(T) world.Time) []T {
	for len(moments) > most {
		now := at(moments[len(moments)-1])
		drop, leastMissed := 1, math.Inf(1)
		for i := 1; i < len(moments)-1; i++ {
			gap, age := at(moments[i+1])-at(moments[i-1]), now-at(moments[i])
			if missed := gap.Years() / (age.Years() + evenYears); missed < leastMissed && at(moments[i]) != 0 {
				drop, leastMissed = i, missed
			}
		}
		moments = slices.Delete(moments, drop, drop+1)
	}
	return moments
}

// Digest returns a short fingerprint of the time, every count to the last bit,
// the ledger and the changes so far. Worlds that lived alike have the same one.
func (w *World) Digest() string {
	out := pack.Writer{Data: w.identity(w.applied)}
	out.Int(int64(w.now))
	out.Bytes(w.snapshot().state)
	sum := sha256.Sum256(out.Data)
	return hex.EncodeToString(sum[:8])
}

// identity packs the seed, the size and the first few changes.
func (w *World) identity(changes int) []byte {
	var out pack.Writer
	out.Bytes([]byte(w.config.Seed))
	out.Len(int(w.config.Size))
	for _, c := range w.changes[:changes] {
		area := c.area()
		out.Int(int64(c.At))
		out.Int(int64(c.For))
		out.Bytes([]byte(string(c.Do) + " " + c.Species + " " + c.Key))
		for _, n := range []float64{c.Count, c.Share, c.Factor, c.Value, float64(area.Centre.X), float64(area.Centre.Y), float64(area.Radius)} {
			out.Int(int64(math.Float64bits(n + 0))) // adding zero makes -0 plain 0
		}
	}
	return out.Data
}
