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

// Wake turns the groups in the band into beasts, and those beyond it back into
// counts.
func (t *Troupe) Wake() {
	s := t.stage
	sweeping := t.band != s.Band || t.revision != s.Revision
	t.survey()
	t.band = s.Band
	t.release(sweeping)
	if s.Release != nil {
		t.turnLoose(*s.Release)
	}
	// Those on the screen come first, in case a live cap leaves some out.
	if sweeping {
		t.wakeWithin(s.Band.View, true)
	}
	t.wakeWithin(s.Band.Wake(), sweeping)
	if listed, ok := t.followed(); ok {
		t.rouse(t.know(listed))
	}
}

// turnLoose wakes the groups that a release has made where the player let them
// go. From there they walk to their homes.
func (t *Troupe) turnLoose(release stage.Release) {
	pos := stage.Footing(t.stage.Terrain, release.Pos)
	for region := range t.stage.Regions(stage.Around(pos, stage.RegionPx/4)) {
		for _, g := range t.known {
			if g.Index == release.Species && g.Region == region && g.large && !g.isAwake && t.hasRoom(g) {
				g.from, g.since = pos, t.stage.Now
				t.rouse(g)
			}
		}
	}
}

func (t *Troupe) followed() (stage.Group, bool) {
	if t.stage.Followed == 0 {
		return stage.Group{}, false
	}
	listed, ok := t.stage.Group(t.stage.Followed)
	return listed, ok && t.natures[listed.Species] != nil
}

func (t *Troupe) release(sweeping bool) {
	for _, n := range t.natures {
		if n != nil {
			n.awake = 0
		}
	}
	t.awake = slices.DeleteFunc(t.awake, func(g *group) bool {
		if len(g.beasts) == 0 || (sweeping || t.due(g, ponderTicks)) && !t.needed(g) {
			t.putToSleep(g)
		}
		g.awake += len(g.beasts)
		return !g.isAwake
	})
	t.large = slices.DeleteFunc(t.large, func(g *group) bool { return !g.isAwake })
}

// needed keeps a group awake while any of it is in the band, and also while its
// timetable is: released then, it would have to reappear in front of the camera.
func (t *Troupe) needed(g *group) bool {
	s := t.stage
	if stage.GroupIDOf(s.Followed) == g.Group.ID || g.hunt.phase != idle || s.Now < g.worry.huntedUntil {
		return true
	}
	return !s.Band.Releases(t.whereabouts(g)) ||
		slices.ContainsFunc(g.beasts, func(b beast) bool { return !s.Band.Releases(b.Pos) })
}

func (t *Troupe) putToSleep(g *group) {
	t.returnField(&g.way)
	g.isAwake, g.beasts = false, g.beasts[:0]
	g.way, g.worry, g.hunt, g.meal = way{}, worry{}, hunt{}, meal{}
}

// wakeWithin wakes the large first, so that the small can keep out of their way.
func (t *Troupe) wakeWithin(px image.Rectangle, sweeping bool) {
	for _, large := range [...]bool{true, false} {
		for _, g := range t.known {
			if g.isAwake || g.large != large || !sweeping && !t.due(g, ponderTicks) {
				continue
			}
			t.keepTimetable(g)
			if t.whereabouts(g).Point().In(px) && t.hasRoom(g) {
				t.rouse(g)
			}
		}
	}
}

// hasRoom applies the live cap. In a window larger than caps are meant for, it
// thins an abundant species evenly rather than leave one corner empty.
func (t *Troupe) hasRoom(g *group) bool {
	band := t.stage.Band.Wake().Size()
	regions := float64(band.X) * float64(band.Y) / (stage.RegionPx * stage.RegionPx)
	thinned := t.stage.Share(g.Index) < 1 && g.Key.For("thinning").Float()*regions > 1.5*stage.BandRegions
	return !thinned && g.awake+g.Size <= max(g.LiveCap, g.Size)
}

func (t *Troupe) rouse(g *group) {
	if g.isAwake || !g.housed || t.wanted(g) == 0 {
		return
	}
	g.isAwake, g.centre = true, t.whereabouts(g)
	g.random = g.Key.Nth(int(t.stage.Now.Clock())).Nth(t.stage.Now.Days()).Stream()
	if g.large {
		t.large = append(t.large, g)
	}
	g.errand, g.noted = t.timetabled(g), true
	t.awake = append(t.awake, g)
	t.muster(g)
}

// wanted returns how many of a group should be above ground.
func (t *Troupe) wanted(g *group) int {
	if g.AbsentIn(t.stage.Now.Season()) || g.planned.leg == resting && t.sleepsHidden(g) {
		return 0
	}
	return max(0, g.Size-t.lostToday(g))
}

// sleepsHidden is true of most groups of a small and abundant species. The rest
// lie out, so that there is always one to find.
func (t *Troupe) sleepsHidden(g *group) bool {
	const lyingOut = 0.15
	return !g.large && t.stage.Share(g.Index) < 1 && g.Key.For("lies out").Float() > lyingOut &&
		stage.GroupIDOf(t.stage.Followed) != g.Group.ID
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
