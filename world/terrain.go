package world

import (
	"image"
	"math"
	"slices"
)

// Depth says how much water stands on a tile.
type Depth uint8

// The depths. Rivers are shallow from bank to bank, so they can be forded.
const (
	Dry Depth = iota
	Shallow
	Deep
)

// Tile is a square of ground, TilePx a side.
type Tile struct {
	Biome Biome
	// Height ranks the tile among the island's: 0 at the coast, 128 above half
	// of the land, 255 on the peaks.
	Height uint8
	Depth  Depth
	// WaterDist is the distance in tiles to the nearest water, as the crow flies.
	WaterDist uint8
	// Scorch is 255 just after a fire and fades to 0 as the ground regrows.
	Scorch uint8
	// Cliff marks a rock face that looks south. A column of one to three such
	// tiles is one face, standing on the bottom edge of the lowest; birds sit
	// along the top edge of the highest.
	Cliff bool
	// River marks running water.
	River bool
	// Cover marks ground among trees, bushes, reeds or boulders, fit to bed in.
	Cover bool
	// Parched marks a bed left dry by drought. Its biome is Shore meanwhile.
	Parched bool
}

// Walkable reports whether an animal on foot can enter the tile.
func (t Tile) Walkable() bool { return t.Depth != Deep && !t.Cliff }

// Terrain is a Land as its edits leave it on one day. It never changes, so a
// different pointer is the sign that the ground may look different.
type Terrain struct {
	*Land
	edits             []Edit
	firstDay, lastDay int         // the days on which the terrain holds
	effects           [][]*effect // by region, in the order made; nil if there are none
}

// NewTerrain returns the land on a day, under those edits that are then in force.
func NewTerrain(land *Land, edits []Edit, day int) *Terrain {
	t := &Terrain{Land: land, edits: slices.Clone(edits), firstDay: math.MinInt, lastDay: math.MaxInt}
	var effects, droughts []effect
	for _, edit := range edits {
		strength, firstDay, lastDay := edit.stage(day)
		t.firstDay, t.lastDay = max(t.firstDay, firstDay), min(t.lastDay, lastDay)
		switch {
		case strength == 0:
		case edit.Kind == Drought:
			droughts = append(droughts, newEffect(land, edit, strength))
		default:
			effects = append(effects, newEffect(land, edit, strength))
		}
	}
	t.overlay(append(effects, droughts...)) // droughts last, to shrink ponds dug meanwhile
	return t
}

// overlay files each effect under the regions that it reaches. Of those that
// are alike only the last counts, so repeating an edit never slows the tiles.
func (t *Terrain) overlay(effects []effect) {
	if len(effects) == 0 {
		return
	}
	last := make(map[effect]int, len(effects))
	for i, e := range effects {
		last[e] = i
	}
	t.effects = make([][]*effect, t.size.Regions())
	for i, e := range effects {
		if last[e] == i {
			for region := range t.RegionsIn(e.reach) {
				t.effects[region] = append(t.effects[region], &effects[i])
			}
		}
	}
}

// With returns the terrain after one more edit, on the day of that edit.
func (t *Terrain) With(edit Edit) *Terrain {
	return NewTerrain(t.Land, append(slices.Clip(t.edits), edit), max(t.firstDay, edit.At.Days()))
}

// OnDay returns the terrain on another day: t itself if nothing differs.
func (t *Terrain) OnDay(day int) *Terrain {
	if t.firstDay <= day && day <= t.lastDay {
		return t
	}
	return NewTerrain(t.Land, t.edits, day)
}

// Edits returns all the edits, in force or not, in the order made.
func (t *Terrain) Edits() []Edit { return slices.Clone(t.edits) }

// ChangedRegions returns the regions whose tiles may differ from those of
// another terrain: all of them if that is nil or on other land.
func (t *Terrain) ChangedRegions(since *Terrain) []Region {
	if t == since {
		return nil
	}
	alike := func(a, b *effect) bool { return *a == *b }
	var changed []Region
	for region := range t.RegionsIn(t.Bounds()) {
		if since == nil || since.Land != t.Land || !slices.EqualFunc(t.effectsIn(region), since.effectsIn(region), alike) {
			changed = append(changed, region)
		}
	}
	return changed
}

func (t *Terrain) effectsIn(r Region) []*effect {
	if t.effects == nil {
		return nil
	}
	return t.effects[r]
}

// Tile returns a tile. Beyond the bounds lies deep water.
func (t *Terrain) Tile(tile image.Point) Tile {
	g := t.groundAt(tile)
	out := Tile{
		Biome: g.biome, Height: g.height, WaterDist: g.waterDist, Scorch: g.scorch, Parched: g.parched,
		Cliff: g.has(markCliff), River: g.has(markRiver), Cover: g.has(markThicket) && g.scorch < charred,
	}
	switch {
	case g.has(markDeep):
		out.Depth = Deep
	case g.biome == Water:
		out.Depth = Shallow
	}
	return out
}

// ground is a plot as the edits leave it.
type ground struct {
	plot
	scorch  uint8
	parched bool
}

func (t *Terrain) groundAt(tile image.Point) ground {
	g := ground{plot: t.plotAt(tile)}
	if t.effects != nil && t.holds(tile) {
		for _, e := range t.effects[t.RegionAt(tile)] {
			if tile.In(e.reach) {
				e.apply(&g, tile)
			}
		}
	}
	return g
}

// NearestWalkable returns the dry, walkable tile nearest to the given one, or
// the camp if there is none within two regions.
func (t *Terrain) NearestWalkable(tile image.Point) image.Point {
	for reach := 1; reach <= 2*RegionTiles; reach *= 2 {
		best, bestSquare := tile, reach*reach+1
		for p := range points(around(tile, reach)) {
			off := p.Sub(tile)
			if square := off.X*off.X + off.Y*off.Y; square < bestSquare {
				if found := t.Tile(p); found.Depth == Dry && !found.Cliff {
					best, bestSquare = p, square
				}
			}
		}
		if bestSquare <= reach*reach {
			return best
		}
	}
	return t.camp
}
