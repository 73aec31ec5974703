package world

import (
	"image"
	"math"

	"github.com/thicket/thicket/world/exact"
)

// EditKind is a way of changing the land.
type EditKind uint8

// The kinds of edit.
const (
	// Burn chars ground and trees, which then regrow.
	Burn EditKind = iota
	// Plant turns dry ground into a wood with glades, for good.
	Plant
	// Dig makes a pond, for good.
	Dig
	// Drought draws water back from its banks for a while.
	Drought
)

// Edit is one change to the land.
type Edit struct {
	Kind EditKind
	At   Time
	// For is how long a burn takes to regrow or a drought lasts, rounded up to
	// whole days. Zero means three years for a burn and one for a drought.
	For    Time
	Centre image.Point
	// Radius is in tiles. Zero means everywhere, except that it digs a small pond.
	Radius int
	// Share is a drought's severity, from 0 to 1, which leaves only a trickle.
	Share float64
}

const (
	// A burn fades in steps, so that on most days the terrain stays the same.
	regrowthSteps = 8
	// charred is the scorch from which plants stand dead; below it they are young.
	charred = 128
	// pondSwayTiles is how far beyond its bank a new pond can be the nearest water.
	pondSwayTiles = 48
)

// stage returns how strongly the edit acts on a day, from 0 to 255, and the
// days between which that holds.
func (e Edit) stage(day int) (strength uint8, firstDay, lastDay int) {
	start, days := e.At.Days(), e.days()
	switch {
	case day < start:
		return 0, math.MinInt, start - 1
	case e.Kind == Plant || e.Kind == Dig:
		return 255, start, math.MaxInt
	case day-start >= days:
		return 0, start + days, math.MaxInt
	case e.Kind == Drought:
		return uint8(255 * exact.Clamp(e.Share, 0, 1)), start, start + days - 1
	}
	step := (day - start) * regrowthSteps / days
	begins := func(step int) int { return start + (step*days+regrowthSteps-1)/regrowthSteps }
	return uint8(255 - step*256/regrowthSteps), begins(step), begins(step+1) - 1
}

func (e Edit) days() int {
	const longest = 1_000_000 * Year // keeps sums of days within 32 bits
	switch {
	case e.For > 0:
		return (min(e.For, longest) + Day - 1).Days()
	case e.Kind == Burn:
		return 3 * DaysPerYear
	}
	return DaysPerYear
}

// effect is an edit as it acts on one day.
type effect struct {
	kind       EditKind
	strength   uint8
	everywhere bool
	shape      blob
	reach      image.Rectangle
}

func newEffect(land *Land, edit Edit, strength uint8) effect {
	radius := min(edit.Radius, 2*int(land.size))
	if radius <= 0 && edit.Kind != Dig {
		return effect{kind: edit.Kind, strength: strength, everywhere: true, reach: land.Bounds()}
	}
	if radius <= 0 {
		radius = 4
	}
	shape := newBlob(land.key.For("edit").At(edit.Centre.X, edit.Centre.Y), edit.Centre, float64(radius), 0.08)
	reach := shape.bounds()
	if edit.Kind == Dig {
		reach = reach.Inset(-pondSwayTiles)
	}
	return effect{kind: edit.Kind, strength: strength, shape: shape, reach: reach}
}

func (e *effect) apply(g *ground, tile image.Point) {
	if e.kind == Dig {
		g.flood(e.shape, tile)
		return
	}
	if !e.everywhere && e.shape.inset(tile) < 0 {
		return
	}
	switch {
	case e.kind == Drought:
		g.parch(e.strength)
	case g.biome == Water:
	case e.kind == Burn:
		g.scorch = max(g.scorch, e.strength)
	case e.kind == Plant:
		g.plant()
	}
}

func (g *ground) plant() {
	const treeLine = 190
	if g.biome != Broadleaf && g.biome != Conifer {
		g.biome = Broadleaf
		if g.height > treeLine {
			g.biome = Conifer
		}
	}
	if g.has(markGrove) && !g.has(markCleared) {
		g.marks |= markThicket
	}
	g.scorch = 0
}

func (g *ground) flood(pond blob, tile image.Point) {
	g.plot.flood(pond, tile)
	if g.biome == Water {
		g.scorch = 0
	}
}

// flood applies a pond to a plot in it or near it. Cliffs, ruins and the camp
// stand clear of the water.
func (p *plot) flood(pond blob, tile image.Point) {
	const shallowsTiles, bankTiles = 2.5, 1.2
	inset := pond.inset(tile)
	switch {
	case inset < 0:
		p.waterDist = uint8(min(float64(p.waterDist), math.Ceil(-inset)))
		if inset > -bankTiles {
			p.marks &^= markThicket | markGrove
		}
	case p.has(markCleared):
		p.waterDist = min(p.waterDist, 1)
	default:
		p.wet(inset / min(pond.radius, lakeShelfTiles))
		if inset > shallowsTiles && !p.has(markRiver) {
			p.marks |= markDeep
		}
	}
}

// wet puts the plot under water, a share of the way from the bank to the middle.
func (p *plot) wet(share float64) {
	p.biome, p.waterDist = Water, 0
	p.marks &^= markThicket
	p.sounding = max(p.sounding, uint8(exact.Lerp(1, 255, min(share, 1))))
}

func (g *ground) parch(strength uint8) {
	const shallows = 80 // of sounding
	ebb := int(strength) * 3 / 4
	switch left := int(g.sounding) - ebb; {
	case g.biome != Water:
		g.waterDist = uint8(min(255, int(g.waterDist)+ebb/64))
	case left <= 0:
		g.biome, g.parched, g.waterDist = Shore, true, uint8(1-left/64)
		g.marks = g.marks&^(markDeep|markRiver) | markCleared
	case left < shallows && g.sounding < 255:
		g.marks &^= markDeep
	}
}
