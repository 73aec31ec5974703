package herd

import (
	"image"
	"slices"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// pond is one that was dug within the last year.
type pond struct {
	centre   exact.Vec
	radiusPx float64
	dug      world.Time
}

// moveToPond settles a herd beside the latest pond within its reach, if any.
func (t *Troupe) moveToPond(g *group) {
	const standOffPx = 4 * world.TilePx
	for i := range slices.Backward(t.ponds) {
		p := &t.ponds[i]
		if g.home.Dist(p.centre)-p.radiusPx < bankReachTiles*world.TilePx {
			side := p.centre.Add(bearing(p.centre, g.home).Scale(p.radiusPx + standOffPx))
			g.pond, g.home = p, stage.Footing(t.stage.Terrain, side)
			return
		}
	}
}

// bankNear returns the water's edge nearest to a point, as the crow flies, or
// with none in reach the point itself.
func (t *Troupe) bankNear(pos exact.Vec, reachTiles int) exact.Vec {
	const roughTiles = 4 // a drought's distances to water are no better
	if int(t.stage.TileAt(pos).WaterDist) > reachTiles+roughTiles {
		return pos
	}
	tile, _ := stage.NearestTile(world.TileAt(pos), reachTiles, func(at image.Point) bool {
		if tile := t.stage.Terrain.Tile(at); tile.Depth != world.Dry || tile.Cliff || tile.WaterDist > roughTiles || t.camp().Contains(world.TileCentre(at)) {
			return false
		}
		_, wet := t.waterBeside(at)
		return wet
	})
	return world.TileCentre(tile)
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

// chooseBank keeps to the timetable's bank, unless the herd has strayed or a
// cliff is in the way.
func (t *Troupe) chooseBank(g *group) exact.Vec {
	planned := g.planned.site
	nearest := t.followToWater(g.centre, planned)
	if g.centre.Dist(planned) > g.centre.Dist(nearest)+g.spreadPx() || !t.clearWalk(g.centre, planned, world.Shallow) {
		return nearest
	}
	return planned
}

// followToWater follows the land's flow field from a point to the bank where it
// ends, which unlike the crow's goes round cliffs.
func (t *Troupe) followToWater(from, otherwise exact.Vec) exact.Vec {
	tile := world.TileAt(from)
	for range 2 * bankReachTiles {
		step, _, ok := t.stage.Routes.Toward(world.ToWater, tile)
		if !ok {
			break
		}
		if bank := world.TileCentre(tile); step == (image.Point{}) && !t.camp().Contains(bank) {
			return bank
		}
		tile = tile.Add(step)
	}
	return otherwise
}

func (t *Troupe) drink(g *group, b *beast) {
	side, wet := t.waterBeside(world.TileAt(b.Pos))
	if !wet {
		b.do(live.Resting, creatures.Stand, "thirsty, waiting for room at the water")
		b.waitTicks = b.ticksBetween(0.5, 1)
		g.queuesUntil = t.stage.Now + 2*world.TicksPerSecond
		return
	}
	b.face(b.Pos.Add(exact.FromPoint(side)))
	b.do(live.Drinking, creatures.Drink, "thirsty, and at the water")
	b.waitTicks = b.ticksBetween(2.5, 5)
	b.draughts++
	t.note(g, live.Watering)
}

// shouldMakeRoom reports whether a beast has drunk enough while others wait.
func (t *Troupe) shouldMakeRoom(g *group, b *beast) bool {
	// Every herd in reach comes to a new pond, so turns there are shorter.
	return (b.draughts >= 2 || g.pond != nil) && slices.ContainsFunc(t.large, func(other *group) bool {
		return t.stage.Now < other.queuesUntil && other.centre.Dist(b.Pos) < 2*other.spreadPx()
	})
}

// legOf returns the group's leg, except for a beast that has drunk its fill.
func (g *group) legOf(b *beast) leg {
	if g.errand.leg == drinking && b.sated {
		return foraging
	}
	return g.errand.leg
}
