package herd

import (
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// claimSpot looks for a place of the beast's own at the group's site, which it
// can walk straight to. If it must have one it tries harder, farther out, and in
// the end makes do with where it stands.
func (t *Troupe) claimSpot(g *group, b *beast, must bool) bool {
	tries := 8
	if must {
		tries = 60
	}
	for try := range tries {
		spot := t.suggestSpot(g, b, try)
		if t.fits(g, spot, try < tries/2) && !t.taken(g, b, spot) && t.clearWalk(b.Pos, spot, t.fording(b, try)) {
			b.spot, b.task = spot, approaching
			return true
		}
	}
	if must {
		b.spot, b.task = b.Pos, approaching
	}
	return must
}

// fording keeps a beast on its own side of a river, until it has tried a while.
func (t *Troupe) fording(b *beast, try int) world.Depth {
	if try > 30 {
		return world.Shallow
	}
	return t.stage.TileAt(b.Pos).Depth
}

func (t *Troupe) suggestSpot(g *group, b *beast, try int) exact.Vec {
	widening := 1 + float64(try)/30
	site, spreadPx := g.errand.site, float64(widening*g.spreadPx())
	switch {
	case g.errand.leg == feeding:
		return site.Add(flatten(b.random.Direction()).Scale(widening * 0.7 * g.body.LengthPx))
	case g.errand.leg == drinking && g.pond != nil && try < 45:
		return t.waterside(g.pond.centre.Add(site.Add(b.random.InDisc(spreadPx)).Sub(g.pond.centre).Unit().Scale(g.pond.radiusPx)))
	case g.errand.leg == drinking:
		return t.waterside(site.Add(b.random.InDisc(1.3 * spreadPx)))
	case b.task == settled && b.Pos.Dist(site) < spreadPx:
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

// waterside moves a point to the water's edge, if that is near.
func (t *Troupe) waterside(pos exact.Vec) exact.Vec {
	const searchTiles = 3
	if bank, ok := t.bankNear(pos, searchTiles); ok {
		side, _ := t.waterBeside(world.TileAt(bank))
		return bank.Add(exact.FromPoint(side).Scale(0.5))
	}
	return pos
}

// fits reports whether the errand can be done at a spot; if fussy, in full view.
func (t *Troupe) fits(g *group, spot exact.Vec, fussy bool) bool {
	at := world.TileAt(spot)
	tile := t.stage.Terrain.Tile(at)
	switch {
	case g.errand.leg == feeding:
		return tile.Walkable()
	case tile.Depth != world.Dry || tile.Cliff:
		return false
	case g.errand.leg == drinking:
		_, wet := t.waterBeside(at)
		return wet && (!fussy || t.inTheOpen(at))
	}
	return tile.Scorch <= t.stage.TileAt(g.errand.site).Scorch && (!fussy || t.inTheOpen(at) && tile.WaterDist > 1)
}

// taken reports whether one of the group, or any large beast, has claimed
// ground too near a spot.
func (t *Troupe) taken(g *group, b *beast, spot exact.Vec) bool {
	roomPx := g.spacingPx()
	switch g.errand.leg {
	case feeding:
		return g.crowds(b, spot, roomPx*0.6)
	case drinking:
		roomPx *= 0.8
	default:
	}
	for _, other := range t.large {
		if other != g && other.crowds(b, spot, max(roomPx, other.spacingPx())) {
			return true
		}
	}
	return g.crowds(b, spot, roomPx)
}

func (g *group) crowds(b *beast, spot exact.Vec, roomPx float64) bool {
	for i := range g.beasts {
		if other := &g.beasts[i]; other != b && other.task != travelling && other.spot.Dist(spot) < roomPx {
			return true
		}
	}
	return false
}
