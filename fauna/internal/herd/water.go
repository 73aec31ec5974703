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

// pondVisit is how long the herds stay at a pond that has just been dug.
const pondVisit = 4 * world.Hour

// beyondNewPond reports whether a spot is on other water than a herd has come to try.
func (t *Troupe) beyondNewPond(g *group, spot exact.Vec) bool {
	if g.pond == nil || t.stage.Now-g.pond.dug >= pondVisit {
		return false
	}
	const bankPx = 1.5 * world.TilePx
	return spot.Dist(g.pond.centre) > max(g.pond.radiusPx+bankPx, g.errand.site.Dist(g.pond.centre))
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

// gangwayTiles is the strip along the water that is left to those who are drinking.
const gangwayTiles = 2

// claimBank takes the nearest free place on the bank, wading to it if need be.
func (t *Troupe) claimBank(g *group, b *beast) bool {
	const searchTiles = 12
	_, found := stage.NearestTile(world.TileAt(b.Pos), searchTiles, func(tile image.Point) bool {
		return t.stage.Terrain.Tile(tile).Depth == world.Dry && t.trySpot(g, b, world.TileCentre(tile), easy, world.Shallow)
	})
	return found
}

// queue has a beast stand back until there is room at the water. It reports false
// if what keeps it from the bank is a cliff or deep water, which it must go round.
func (t *Troupe) queue(g *group, b *beast) bool {
	if !t.clearWalk(b.Pos, g.errand.site, world.Shallow) && b.task == travelling {
		return false
	}
	t.makeDo(g, b)
	g.queuesUntil = t.stage.Now + 2*world.TicksPerSecond
	return true
}

// wantsAnotherTurn reports whether a beast made room before it had drunk its fill.
func (b *beast) wantsAnotherTurn() bool {
	const fillDraughts = 3
	return b.gaveWay && b.draughts < fillDraughts
}

func (t *Troupe) drink(g *group, b *beast) {
	side, wet := t.waterBeside(world.TileAt(b.Pos))
	if !wet {
		b.do(live.Resting, creatures.Stand, "thirsty, waiting for room at the water")
		b.waitTicks = b.ticksBetween(0.3, 0.6)
		return
	}
	b.face(b.Pos.Add(exact.FromPoint(side)))
	b.do(live.Drinking, creatures.Drink, "thirsty, and at the water")
	b.waitTicks = b.ticksBetween(2.5, 5)
	b.draughts++
	t.note(g, live.Watering)
}

// queueNear returns a group near a beast that is waiting for room at the water, or nil.
func (t *Troupe) queueNear(b *beast) *group {
	for _, other := range t.large {
		if t.stage.Now < other.queuesUntil && other.centre.Dist(b.Pos) < 2*other.spreadPx() {
			return other
		}
	}
	return nil
}

// makeRoom steps back from the bank. That answers the queue until somebody asks
// again, or one latecomer would clear the whole bank.
func (t *Troupe) makeRoom(g *group, b *beast) {
	t.queueNear(b).queuesUntil = 0
	b.gaveWay = true
	t.makeDo(g, b)
}

// legOf returns the group's leg, except for a beast that has given up its place at the water.
func (g *group) legOf(b *beast) leg {
	if g.errand.leg == drinking && b.gaveWay {
		return foraging
	}
	return g.errand.leg
}
