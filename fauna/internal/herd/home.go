package herd

import (
	"image"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

const (
	// pondDrawTiles is how far beyond its region a new pond draws a herd.
	pondDrawTiles = 20
	// bankReachTiles is the farthest that an animal will go for a drink.
	bankReachTiles = 28
)

// house finds the group's home as the land stands today. The sites that it
// chooses among are fixed by the seed, so it moves only when another becomes
// better: after a fire, beside a new pond, or as the green-up passes.
func (t *Troupe) house(g *group) {
	g.pond = nil
	if !g.large {
		g.home, g.housed = t.stage.BestSpot(g.Group, 3, func(tile world.Tile) float64 { return t.appeal(g, tile) })
		return
	}
	g.home, g.housed = t.bestSite(g)
	if !g.housed {
		return
	}
	if pond, side, ok := t.newPond(g); ok {
		g.pond, g.home = pond, side
	}
	g.home = t.shelterNear(g.home)
}

// appeal is the attractiveness of a place. Any dry ground has a little, since
// the player may release anything anywhere.
func (t *Troupe) appeal(g *group, tile world.Tile) float64 {
	const least = 1e-3
	if tile.Depth != world.Dry || tile.Cliff {
		return 0
	}
	appeal := g.Suits(tile) + least
	if g.Migrates {
		green := world.Greenness(tile.Height, t.grazingDay())
		appeal *= float64(green*green*green) + least
	}
	return float64(appeal * exact.Lerp(1, 0.2, float64(tile.Scorch)/255))
}

// grazingDay turns over in the morning, so that no herd leaves its bed at
// midnight for a greener one.
func (t *Troupe) grazingDay() world.Time {
	const turnsOver = firstStint + stintLength
	return world.Time((t.stage.Now - turnsOver).Days()) * world.Day
}

func (t *Troupe) bestSite(g *group) (exact.Vec, bool) {
	const tries, overlapTiles, handyTiles = 40, 14, 7
	homeliness := func(tile world.Tile) float64 {
		if g.Drinks == species.Never {
			return t.appeal(g, tile)
		}
		return t.appeal(g, tile) / (1 + float64(max(0, int(tile.WaterDist)-handyTiles))/handyTiles)
	}
	ground := t.stage.Terrain.RegionBounds(g.Region).Inset(-overlapTiles)
	random := g.Key.For("sites").Stream()
	best, bestScore := image.Point{}, 0.0
	for range tries {
		tile := ground.Min.Add(image.Pt(random.IntN(ground.Dx()), random.IntN(ground.Dy())))
		if score := homeliness(t.stage.Terrain.Tile(tile)); score > bestScore {
			best, bestScore = tile, score
		}
	}
	if bestScore == 0 {
		return t.stage.BestSpot(g.Group, 1, homeliness)
	}
	return world.TileCentre(best), true
}

// newPond returns the latest pond dug within a herd's reach, and a place beside it.
func (t *Troupe) newPond(g *group) (pond *world.Edit, side exact.Vec, found bool) {
	const leastRadiusTiles, standOffTiles = 4, 4
	reach := t.stage.Terrain.RegionBounds(g.Region).Inset(-pondDrawTiles)
	for i := range t.ponds {
		if edit := &t.ponds[i]; g.Drinks != species.Never && !g.hunts && edit.Centre.In(reach) {
			centre := world.TileCentre(edit.Centre)
			offPx := float64((max(edit.Radius, leastRadiusTiles) + standOffTiles) * world.TilePx)
			pond, side, found = edit, centre.Add(g.home.Sub(centre).Unit().Scale(offPx)), true
		}
	}
	if found {
		side = stage.Footing(t.stage.Terrain, side)
	}
	return pond, side, found
}

// shelterNear returns a nearby place at the southern edge of cover, where
// sleepers are sheltered and yet not hidden behind the trees.
func (t *Troupe) shelterNear(pos exact.Vec) exact.Vec {
	const searchTiles = 6
	terrain := t.stage.Terrain
	tile, ok := stage.NearestTile(world.TileAt(pos), searchTiles, func(tile image.Point) bool {
		here := terrain.Tile(tile)
		return terrain.Tile(tile.Sub(image.Pt(0, 2))).Cover && here.Walkable() && here.WaterDist > 2 && t.inTheOpen(tile)
	})
	if !ok {
		return pos
	}
	return world.TileCentre(tile)
}

// inTheOpen reports whether no tree is likely to stand between a tile and the eye.
func (t *Troupe) inTheOpen(tile image.Point) bool {
	for south := 0; south <= 4; south += 2 {
		if t.stage.Terrain.Tile(tile.Add(image.Pt(0, south))).Cover {
			return false
		}
	}
	return true
}

// pasture returns where the group feeds in one stint of the day.
func (t *Troupe) pasture(g *group, stint int, beforeDrinking bool) exact.Vec {
	tries := 2
	if g.large {
		tries = 12
	}
	random := g.Key.For("pasture").Nth(stint).Stream()
	best, bestScore := g.home, 0.0
	for range tries {
		pos := g.home.Add(random.InDisc(g.rangePx))
		tile := t.stage.TileAt(pos)
		score := t.appeal(g, tile)
		if !t.inTheOpen(world.TileAt(pos)) {
			score /= 3
		}
		if beforeDrinking {
			const handyTiles = 6
			score /= 1 + float64(max(handyTiles-int(tile.WaterDist), int(tile.WaterDist)-handyTiles))/handyTiles
		}
		if score > bestScore && (g.large || t.clearWalk(g.home, pos, world.Dry)) {
			best, bestScore = pos, score
		}
	}
	return best
}

// bankNear returns the water's edge nearest to a point, as the crow flies.
func (t *Troupe) bankNear(pos exact.Vec, reachTiles int) (exact.Vec, bool) {
	const roughTiles = 4 // a drought's distances to water are no better
	if int(t.stage.TileAt(pos).WaterDist) > reachTiles+roughTiles {
		return pos, false
	}
	tile, ok := stage.NearestTile(world.TileAt(pos), reachTiles, func(at image.Point) bool {
		if tile := t.stage.Terrain.Tile(at); tile.Depth != world.Dry || tile.Cliff || tile.WaterDist > roughTiles {
			return false
		}
		_, wet := t.waterBeside(at)
		return wet
	})
	return world.TileCentre(tile), ok
}

// waterBeside returns the direction of water from a tile, sideways if it can,
// which is how a side view shows drinking best.
func (t *Troupe) waterBeside(tile image.Point) (image.Point, bool) {
	for _, side := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		if t.stage.Terrain.Tile(tile.Add(side)).Depth != world.Dry {
			return side, true
		}
	}
	return image.Point{}, false
}
