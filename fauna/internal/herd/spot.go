package herd

import (
	"math"

	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// standards is how particular a beast still is about its spot.
type standards uint8

const (
	fussy     standards = iota // in the open, and with dry feet
	easy                       // a little farther out, or among trees
	desperate                  // farther yet, or through water
	resigned                   // anywhere near where it stands
)

// claimSpot looks for a place of the beast's own at the group's site, which it
// can walk straight to. If it must have one it lowers its standards until it
// does, unless it is thirsty and has yet to find a way down to the water.
func (t *Troupe) claimSpot(g *group, b *beast, must bool) bool {
	if !must {
		return t.trySpots(g, b, fussy, 6) || b.task == settled && t.trySpots(g, b, easy, 2)
	}
	if g.legOf(b) == drinking {
		return t.trySpots(g, b, fussy, 12) || t.claimBank(g, b) || t.queue(g, b)
	}
	if !t.trySpots(g, b, fussy, 24) && !t.trySpots(g, b, easy, 16) && !t.trySpots(g, b, desperate, 32) {
		t.makeDo(g, b)
	}
	return true
}

// makeDo takes the nearest free ground, or failing that the ground underfoot.
func (t *Troupe) makeDo(g *group, b *beast) {
	if !t.trySpots(g, b, resigned, 48) {
		b.spot, b.atBank, b.task = b.Pos, false, approaching
	}
}

func (t *Troupe) trySpots(g *group, b *beast, level standards, tries int) bool {
	fords := t.stage.TileAt(b.Pos).Depth
	if level >= desperate || g.legOf(b) == feeding {
		fords = world.Shallow
	}
	for try := range tries {
		if t.trySpot(g, b, t.suggestSpot(g, b, level, try), level, fords) {
			return true
		}
	}
	return false
}

func (t *Troupe) trySpot(g *group, b *beast, spot exact.Vec, level standards, fords world.Depth) bool {
	atBank := g.legOf(b) == drinking && level != resigned
	if !t.fits(g, b, spot, level) || t.taken(g, b, spot, level, atBank) || !t.clearWalk(b.Pos, spot, fords) {
		return false
	}
	b.spot, b.atBank, b.task = spot, atBank, approaching
	return true
}

func (t *Troupe) suggestSpot(g *group, b *beast, level standards, try int) exact.Vec {
	const searchTiles = 3
	if level == resigned {
		return b.Pos.Add(b.random.InDisc(float64(try) / 8 * g.spacingPx()))
	}
	widening := [...]float64{1, 1.25, 1.5}[level]
	site, spreadPx := g.errand.site, float64(widening*g.spreadPx())
	switch {
	case g.legOf(b) == feeding:
		// At either end, and never in front, so that the carcass can be seen.
		reachPx := widening * widening * 0.4 * (g.body.LengthPx + t.stage.Bodies[g.meal.species].LengthPx)
		return site.Add(exact.Vec{X: math.Copysign(reachPx, b.random.Float()-0.5), Y: float64(reachPx * b.random.Between(-0.6, 0.3))})
	case g.legOf(b) == drinking:
		return t.bankNear(site.Add(b.random.InDisc(widening*spreadPx)), searchTiles)
	case b.task == settled && b.Pos.Dist(site) < g.spreadPx():
		return b.Pos.Add(flatten(b.random.Direction()).Scale(b.random.Between(0.4, 1.2) * g.spacingPx()))
	}
	spot := site.Add(flatten(b.random.InDisc(1.15 * spreadPx)))
	if b.Pos == site {
		return spot
	}
	// The first tries lie on the beast's own side, to save it crossing the herd.
	return b.Pos.Lerp(spot, min(1, 0.4+float64(try)/6))
}

// flatten favours sideways over up and down, which suits animals seen from the
// side, and screens wider than they are tall.
func flatten(v exact.Vec) exact.Vec { return exact.Vec{X: v.X, Y: float64(0.7 * v.Y)} }

// fits reports whether the errand can be done at a spot.
func (t *Troupe) fits(g *group, b *beast, spot exact.Vec, level standards) bool {
	at := world.TileAt(spot)
	tile := t.stage.Terrain.Tile(at)
	switch {
	case !tile.Walkable():
		return false
	case g.legOf(b) == feeding:
		return true
	case t.camp().Contains(spot), level == fussy && !t.inTheOpen(at):
		return false
	case g.legOf(b) == drinking && level != resigned:
		_, wet := t.waterBeside(at)
		return wet && !t.beyondNewPond(g, spot)
	case g.errand.leg == drinking && tile.WaterDist <= gangwayTiles:
		return false
	}
	return tile.Depth == world.Dry && tile.Scorch <= t.stage.TileAt(g.errand.site).Scorch &&
		(tile.WaterDist > 1 || !g.large || level != fussy)
}

// taken reports whether one of the group, or any large beast, has claimed
// ground too near a spot.
func (t *Troupe) taken(g *group, b *beast, spot exact.Vec, level standards, atBank bool) bool {
	roomPx := g.spacingPx()
	switch {
	case g.legOf(b) == feeding:
		return g.crowds(b, spot, roomPx*0.45, false)
	case atBank && level != fussy:
		roomPx *= 0.7 // shoulder to shoulder
	case g.legOf(b) == drinking:
		roomPx *= 0.85
	}
	for _, other := range t.large {
		if other != g && other.crowds(b, spot, roomPx*max(1, 0.8*other.spacingPx()/g.spacingPx()), atBank) {
			return true
		}
	}
	return g.crowds(b, spot, roomPx, atBank)
}

// crowds reports whether any of the group has claimed ground too near a spot. A
// drinker squeezes in by a bystander, or those who wait would shut each other out.
func (g *group) crowds(b *beast, spot exact.Vec, roomPx float64, atBank bool) bool {
	for i := range g.beasts {
		other, ownPx := &g.beasts[i], roomPx
		if atBank && !other.atBank {
			ownPx *= 0.6
		}
		if other != b && other.task != travelling && other.spot.Dist(spot) < ownPx {
			return true
		}
	}
	return false
}
