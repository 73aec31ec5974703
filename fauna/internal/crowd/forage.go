package crowd

import (
	"image"
	"math"
	"slices"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

const (
	// foragePx is how far from their pasture the feeding bands go.
	foragePx     = 100
	wheelSeconds = 5
	birdsInBand  = 11
)

// foraging is the starlings' working day: small bands probe the turf, then rise,
// wheel and drop on another patch.
type foraging struct {
	pasture exact.Vec
	bands   [4]band
}

// band is on its way from one patch to another, or has got there.
type band struct {
	from, to      exact.Vec
	rose, movesOn world.Time
}

func (h *murmuration) bandOf(m *member) *band { return &h.bands[m.number/birdsInBand%len(h.bands)] }

func (h *murmuration) isOpen(at exact.Vec) bool {
	tile := h.stage.TileAt(at)
	return tile.Depth == world.Dry && !tile.Cliff && !tile.Cover
}

// isClearing reports whether a whole band could feed round a point.
func (h *murmuration) isClearing(at exact.Vec) bool {
	const x, y = 10, 7
	for _, offset := range [...]exact.Vec{{}, {X: x}, {X: -x}, {Y: y}, {Y: -y}} {
		if !h.isOpen(at.Add(offset)) {
			return false
		}
	}
	return true
}

// findPasture returns the clearing nearest the roost.
func (h *murmuration) findPasture() exact.Vec {
	const reachTiles = 12
	tile, _ := stage.NearestTile(world.TileAt(h.home), reachTiles, func(tile image.Point) bool {
		return h.isClearing(world.TileCentre(tile))
	})
	return stage.Footing(h.stage.Terrain, world.TileCentre(tile))
}

// findPatch returns a clearing that no band has, well away from a threat.
func (h *murmuration) findPatch(threat exact.Vec) exact.Vec {
	const tries, awayPx = 32, 40
	for range tries {
		patch := h.pasture.Add(h.random.InDisc(0.8 * foragePx))
		taken := slices.ContainsFunc(h.bands[:], func(b band) bool { return b.to.Dist(patch) < awayPx })
		if !taken && patch.Dist(threat) > awayPx && h.isClearing(patch) {
			return patch
		}
	}
	return h.pasture
}

// scatterBands sets the bands down, the first on the pasture itself.
func (h *murmuration) scatterBands() {
	patch := h.pasture
	for i := range h.bands {
		h.bands[i] = band{from: patch, to: patch, rose: h.stage.Now - world.Hour, movesOn: h.after(2, 12)}
		patch = h.findPatch(patch)
	}
}

func (h *murmuration) placeForager(m *member) {
	m.Pos, m.risen, m.FacesLeft = h.stance(m, h.bandOf(m).to), 0, m.key.IntN(2) == 0
	m.show(creatures.Peck, live.Feeding, whyProbing)
}

const whyProbing = "probing the turf for grubs"

// stance returns a bird's own spot on a patch, which shifts as it feeds.
func (h *murmuration) stance(m *member, patch exact.Vec) exact.Vec {
	const hopEverySeconds = 2.5
	offset, whim := spiral(m.number%birdsInBand), m.whim(h.seconds(), hopEverySeconds).Stream()
	spot := patch.Add(exact.Vec{X: float64(7 * offset.X), Y: float64(4.5 * offset.Y)}).Add(whim.InDisc(2.5))
	for try := 0; try < 4 && h.stage.TileAt(spot).Depth != world.Dry; try++ {
		spot = spot.Lerp(patch, 0.5)
	}
	return spot
}

func (h *murmuration) forage() {
	const warinessPx = 26
	now := h.stage.Now
	for i := range h.bands {
		b := &h.bands[i]
		threat, flushed := h.danger(b.to, warinessPx)
		if landed := now-b.rose > wheelSeconds*world.TicksPerSecond; !landed || !flushed && now < b.movesOn {
			continue
		}
		if !flushed {
			threat = b.to
		}
		*b = band{from: b.to, to: h.findPatch(threat), rose: now, movesOn: h.after(wheelSeconds+6, wheelSeconds+14)}
	}
	for i := range h.members {
		h.feedOrWheel(&h.members[i])
	}
}

// feedOrWheel keeps a bird in its place in the band, which flies a loop on its
// way from patch to patch.
func (h *murmuration) feedOrWheel(m *member) {
	const loopPx, cruisePx, hopPx = 24, 18, 6
	b := h.bandOf(m)
	lateSeconds := float64(0.5 * m.key.Float())
	done := exact.Clamp((float64(h.stage.Now-b.rose)/world.TicksPerSecond-lateSeconds)/(wheelSeconds-1), 0, 1)
	arch := exact.Sin(float64(math.Pi * done))
	loop := b.to.Sub(b.from).Unit().Rotate(exact.Heading(float64(exact.Turn * done))).Scale(loopPx * arch)
	target := h.stance(m, b.from.Lerp(b.to, done).Add(loop))

	distance := m.Pos.Dist(target)
	v := m.vehicle(48, 0.15)
	m.move(v, v.Arrive(target, 12))
	m.climb(max(float64(cruisePx*arch), min(cruisePx, distance-hopPx), 0), 30)
	m.Scale, m.risen = scaleAt(m.Z), 0
	switch {
	case m.Z > 0:
		m.show(creatures.Fly, live.Flying, "wheeling off to fresh turf")
	case distance > 1:
		m.show(creatures.Hop, live.Feeding, whyProbing)
	case m.whim(h.seconds(), 0.7).Float() < 0.65:
		m.show(creatures.Peck, live.Feeding, whyProbing)
	default:
		m.show(creatures.Stand, live.Feeding, whyProbing)
	}
}
