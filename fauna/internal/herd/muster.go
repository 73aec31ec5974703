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

// wanted returns how many of a group should be above ground.
func (t *Troupe) wanted(g *group) int {
	if g.AbsentIn(t.stage.Now.Season()) || g.planned.leg == resting && t.sleepsHidden(g) {
		return 0
	}
	return max(0, min(g.Size, g.LiveCap)-t.lostToday(g))
}

// sleepsHidden is true of most groups of a small and abundant species. The rest
// lie out, so that there is always one to find.
func (t *Troupe) sleepsHidden(g *group) bool {
	const lyingOut = 0.15
	return !g.large && t.stage.Share(g.Index) < 1 && g.lot > lyingOut &&
		stage.GroupIDOf(t.stage.Followed) != g.ID
}

// muster adds and dismisses beasts until the group has as many as it should.
func (t *Troupe) muster(g *group) {
	wanted := t.wanted(g)
	for i := len(g.beasts) - 1; i >= 0; i-- {
		if b := &g.beasts[i]; !b.leaving && t.rank(g, b.id) >= wanted {
			t.dismiss(g, b)
		}
	}
	t.dropDeparted(g)
	for serial := 0; wanted > 0; serial++ {
		id := g.Member(serial)
		if t.hasFallen(id) {
			continue
		}
		wanted--
		if b := g.member(id); b == nil {
			t.enlist(g, id)
		} else if b.leaving {
			b.leaving = false
			b.unsettle(0)
		}
	}
}

// enlist brings in one beast. In plain view a small one comes out of the
// ground or the grass, and a large one walks in from beyond the screen's edge.
func (t *Troupe) enlist(g *group, id live.ID) {
	s := t.stage
	g.beasts = append(g.beasts, newBeast(id, g.random.Key(), g.centre))
	g.awake++
	b := &g.beasts[len(g.beasts)-1]
	t.place(g, b)
	if t.dodge(g, b); b.hidingTicks > 0 {
		b.sunk = 1
	}
	if s.Abrupt || !s.InPlainView(b.Pos) {
		return
	}
	if wings, ok := t.wings(b.Pos.Add(b.random.InDisc(g.spreadPx()))); g.large && ok {
		b.Pos = wings
		b.unsettle(0)
	} else {
		b.sunk = 1
	}
}

// place puts a new beast where it would be had it been awake all along.
func (t *Troupe) place(g *group, b *beast) {
	b.Pos = stage.Footing(t.stage.Terrain, g.centre)
	if g.centre.Dist(g.errand.site) < g.spreadPx() {
		b.Pos = stage.Footing(t.stage.Terrain, g.errand.site)
		t.claimSpot(g, b, true)
		b.Pos = b.spot
		t.settle(g, b)
		if b.state != live.Sleeping && b.random.Chance(0.3) {
			t.lookUp(g, b)
		}
		b.waitTicks = b.random.IntN(b.waitTicks + 1)
		return
	}
	if pos := b.Pos.Add(b.random.InDisc(g.spreadPx())); t.clearWalk(b.Pos, pos, world.Shallow) {
		b.Pos = pos
	}
	b.face(g.errand.site)
	b.do(live.Walking, creatures.Walk, g.errand.why)
}

// wings returns ground just out of sight, as near to a point as may be.
func (t *Troupe) wings(pos exact.Vec) (exact.Vec, bool) {
	const offPx, searchTiles = 20, 3
	off := t.stage.Band.View.Inset(-offPx)
	low, high := exact.FromPoint(off.Min), exact.FromPoint(off.Max)
	var best exact.Vec
	found := false
	for _, edge := range [...]exact.Vec{{X: low.X, Y: pos.Y}, {X: high.X, Y: pos.Y}, {X: pos.X, Y: low.Y}, {X: pos.X, Y: high.Y}} {
		tile, ok := stage.NearestTile(world.TileAt(edge), searchTiles, func(tile image.Point) bool {
			return t.stage.Terrain.Tile(tile).Walkable() && !t.stage.InPlainView(world.TileCentre(tile))
		})
		if at := world.TileCentre(tile); ok && (!found || at.Dist(pos) < best.Dist(pos)) {
			best, found = at, true
		}
	}
	return best, found
}

// dismiss sends a beast away. If the player has just cut its species down, it
// goes at once, and a large one falls where it stands.
func (t *Troupe) dismiss(g *group, b *beast) {
	s := t.stage
	b.leaving, b.waitTicks = true, 0
	switch {
	case s.Abrupt && g.large && s.Census.Total(g.Index) < g.total:
		s.LeaveCarcass(stage.Carcass{
			ID: b.id, Species: g.Index, Pos: b.Pos, FacesLeft: b.facesLeft, Until: s.Now + world.Hour/2, Why: "newly dead",
		})
		b.sunk = 1
	case s.Abrupt && !g.large || !s.InPlainView(b.Pos):
		b.sunk = 1
	}
}

// leave takes a dismissed beast off: a large one on foot, a small one to ground.
func (t *Troupe) leave(g *group, b *beast) {
	const patienceTicks = 40 * world.TicksPerSecond
	b.waitTicks++
	wings, ok := t.wings(b.Pos)
	switch {
	case !t.stage.InPlainView(b.Pos):
		b.sunk, b.sinking = 1, true
	case g.large && ok && b.waitTicks < patienceTicks && b.blockedTicks < world.TicksPerSecond:
		b.do(live.Walking, creatures.Walk, "moving on to other ground")
		t.walk(g, b, wings, trotting)
	default:
		b.halt()
		b.do(live.Resting, creatures.Stand, "slipping away into cover")
		b.sinking = true
	}
}

func (t *Troupe) dropDeparted(g *group) {
	g.beasts = slices.DeleteFunc(g.beasts, func(b beast) bool { return b.leaving && b.sunk >= 1 })
}
