package herd

import (
	"image"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

const (
	// overlapTiles is how far beyond its region a large animal may make its home.
	overlapTiles = 14
	// bankReachTiles is the farthest that an animal will go for a drink.
	bankReachTiles = 28
)

// house finds the group's home as the land stands today. The sites that it
// chooses among are fixed by the seed, so it moves only when another becomes
// better: after a fire, beside a new pond, or as the green-up passes.
func (t *Troupe) house(g *group) {
	g.pond = nil
	if !g.large {
		g.home, g.housed = t.territory(g)
		return
	}
	g.home, g.housed = t.bestSite(g)
	if g.housed && g.Drinks != species.Never && !g.hunts {
		t.moveToPond(g)
	}
}

// territory spaces the homes of a small species evenly, as its own quarrels
// would. Placed by chance, they would crowd one screen and leave the next empty.
func (t *Troupe) territory(g *group) (exact.Vec, bool) {
	const tries, goodEnough, strayPx = 10, 0.25, 5
	origin := t.stage.Key.For("territories").Nth(int(g.Index)).Stream()
	share := exact.Vec{X: origin.Float(), Y: origin.Float()}
	// Each pair of the slot's bits picks a quarter, of ever smaller squares.
	quarters := [4]exact.Vec{{}, {X: 1, Y: 1}, {X: 1}, {Y: 1}}
	for slot, side := g.Slot(), 0.5; slot > 0; slot, side = slot/4, side/2 {
		share = share.Add(quarters[slot%4].Scale(side))
	}
	corner := world.TileCentre(t.stage.Terrain.RegionBounds(g.Region).Min)
	own := corner.Add(share.Sub(exact.FromPoint(share.Point())).Scale(stage.RegionPx))
	random := g.Key.For("sites").Stream()
	for try := range tries {
		if pos := own.Add(random.InDisc(float64(strayPx * (try + 1)))); t.appeal(g, t.stage.TileAt(pos)) > goodEnough {
			return pos, true
		}
	}
	return t.stage.BestSpot(g.Group, tries, func(tile world.Tile) float64 { return t.appeal(g, tile) })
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
	return float64(appeal * exact.Lerp(1, least, float64(tile.Scorch)/255))
}

// grazingDay turns over in the morning, so that no herd leaves its bed at
// midnight for a greener one.
func (t *Troupe) grazingDay() world.Time {
	const turnsOver = firstStint + stintLength
	return world.Time((t.stage.Now - turnsOver).Days()) * world.Day
}

func (t *Troupe) bestSite(g *group) (exact.Vec, bool) {
	const tries, handyTiles = 40, 7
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

// shelterNear returns a nearby place at the southern edge of cover, where
// sleepers are sheltered and yet not hidden behind the trees.
func (t *Troupe) shelterNear(pos exact.Vec) exact.Vec {
	const searchTiles = 6
	terrain := t.stage.Terrain
	tile, ok := stage.NearestTile(world.TileAt(pos), searchTiles, func(tile image.Point) bool {
		if !terrain.Tile(tile.Sub(image.Pt(0, 2))).Cover {
			return false
		}
		here := terrain.Tile(tile)
		return here.Walkable() && here.WaterDist > 2 && t.inTheOpen(tile)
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
