package world

import (
	"slices"

	"github.com/thicket/thicket/world/internal/drainage"
	"github.com/thicket/thicket/world/internal/relief"
)

const (
	// drainTiles is the side of the cells in which hills are raised and drained.
	drainTiles = 8
	// lakeShelfTiles is how far out a lake or the sea reaches its full depth.
	lakeShelfTiles = 6

	seaPerMille  = 190
	lakePerMille = 30
)

// raiseIsland makes the hills, sinks them towards the edge of the world, and
// lets rain fill their hollows and find its way down.
func (g *generator) raiseIsland() {
	cells := g.side / drainTiles
	ground := relief.Noise(g.key.For("hills"), 2*cells, relief.Octaves{Longest: cells / 2, Shortest: 2, Amplitude: 8000, KeepPercent: 64})
	hills := relief.New(cells)
	for i := range hills.Values {
		x, y := i%cells, i/cells
		hills.Values[i] = int16(ground.At(2*x, 2*y) + 6000 - 18000*offshore(x, y, cells)/1024)
	}
	g.rain = g.noise("rain", relief.Octaves{Longest: g.side / 4, Shortest: 4, Amplitude: 8000, KeepPercent: 58})
	g.streams = drainage.Trace(hills, func(cell int) int {
		return max(2, 10+g.rain.At(cell%cells*drainTiles, cell/cells*drainTiles)/600)
	})
	g.hollows = relief.New(cells)
	for i, brim := range g.streams.Filled.Values {
		g.hollows.Values[i] = brim - hills.Values[i]
	}
	filled := relief.Field{Side: cells, Values: slices.Clone(g.streams.Filled.Values)}
	g.altitude = filled.Refine(g.key.For("knolls"), g.side, relief.Octaves{Longest: 8, Shortest: 4, Amplitude: g.perTile(90), KeepPercent: 40})
}

// perTile scales a height given for a medium world to this one, whose slopes
// are gentler the larger it is.
func (g *generator) perTile(height int) int { return height * 2 * int(Medium) / (g.side + int(Medium)) }

// offshore rises from 0 in the middle of a square to 1024 all along its edge,
// with contours that are round inside and squarer further out.
func offshore(x, y, side int) int {
	inland := func(at int) int {
		off := 1024 * (2*at + 1 - side) / (side - 1)
		return 1024 - off*off/1024
	}
	out := 1024 - inland(x)*inland(y)/1024
	return out * out / 1024 * out / 1024
}

func (g *generator) fillSeaAndLakes() {
	const leastLakeTiles = 40
	for i := range g.plots {
		g.plots[i].biome = Meadow
	}
	g.claim(Water, func(i int) int { return -int(g.altitude.Values[i]) }, len(g.plots), seaPerMille)
	basins := g.hollows.Refine(g.key.For("coves"), g.side, relief.Octaves{Longest: 8, Shortest: 4, Amplitude: g.perTile(160), KeepPercent: 40})
	g.claim(Water, func(i int) int { return int(basins.Values[i]) }, len(g.plots), lakePerMille)

	// Puddles are drained and outlying islets sunk, so that all land is one walk.
	g.mergePatches(func(p relief.Patch) bool { return Biome(p.Kind) == Water && p.Cells < leastLakeTiles }, Meadow)
	largest := 0
	for _, patch := range g.biomePatches() {
		if Biome(patch.Kind) == Meadow {
			largest = max(largest, patch.Cells)
		}
	}
	g.mergePatches(func(p relief.Patch) bool { return p.Cells < largest }, Water)
}

func (g *generator) biomePatches() []relief.Patch {
	return relief.Patches(g.side, func(i int) uint8 { return uint8(g.plots[i].biome) })
}

func (g *generator) mergePatches(chosen func(relief.Patch) bool, into Biome) {
	for _, patch := range g.biomePatches() {
		if chosen(patch) {
			patch.Each(func(i int) { g.plots[i].biome = into })
		}
	}
}

// rankHeights spreads the land evenly over the heights, so that a range of
// heights means the same share of it on every seed.
func (g *generator) rankHeights() {
	ranking := new(relief.Ranking)
	for i, p := range g.plots {
		if p.biome != Water {
			ranking.Add(int(g.altitude.Values[i]))
		}
	}
	g.rank = ranking.Percentiles()
	for i, altitude := range g.altitude.Values {
		g.plots[i].height = g.rank(altitude)
	}
}

// shelveBanks gives the sea and the lakes a rim of shallows.
func (g *generator) shelveBanks() {
	const shallows = 5 * relief.Step / 2
	fromLand := relief.Distances(g.side, func(i int) bool { return g.plots[i].biome != Water })
	for i, distance := range fromLand.Values {
		if distance > 0 {
			g.plots[i].wet((float64(distance) - relief.Step/2) / (lakeShelfTiles * relief.Step))
		}
		if distance > shallows {
			g.plots[i].marks |= markDeep
		}
	}
}

// measureWater sets every plot's distance from water.
func (g *generator) measureWater() {
	fromWater := relief.Distances(g.side, func(i int) bool { return g.plots[i].biome == Water })
	for i, distance := range fromWater.Values {
		g.plots[i].waterDist = uint8(min(255, (distance+relief.Step/2)/relief.Step))
	}
}
