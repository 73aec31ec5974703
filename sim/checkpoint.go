package sim

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"slices"

	"github.com/thicket/thicket/sim/internal/pack"
	"github.com/thicket/thicket/world"
)

// A checkpoint is its layout's number, the rules' version, a compressed body,
// as many compressed snapshots as there is room for, and a checksum.
const (
	checkpointLayout = 1
	// mediumCheckpointBytes is the room that a medium world's checkpoint has.
	mediumCheckpointBytes = 208_000
	// A replay of this many years is quick enough to need no snapshot.
	quickReplayYears = 16
)

// Checkpoint returns all that a replay would rebuild, so that Restore is quick
// at any age. For a medium world with the built-in cast it is 208 kB at most.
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
	out.Bytes(body.Compressed())
	room := mediumCheckpointBytes*max(1, w.config.Size.Regions()/world.Medium.Regions()) - len(out.Data)
	waypoints := w.waypoints(room)
	out.Len(len(waypoints))
	for _, waypoint := range waypoints {
		out.Bytes(waypoint)
	}
	return out.Sealed()
}

// waypoints compresses evenly spaced snapshots, so that rewinding is also quick
// in a world that has just been opened.
func (w *World) waypoints(room int) [][]byte {
	const lengthBytes = 8 // and more than enough to spare for the checksum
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
		return out.Compressed()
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
