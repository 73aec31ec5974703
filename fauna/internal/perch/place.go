package perch

import (
	"cmp"
	"image"
	"slices"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// Seat is where one animal's feet go.
type Seat struct {
	Pos exact.Vec
	Z   float64
}

// onScreen returns where the seat is drawn.
func (s Seat) onScreen() exact.Vec { return exact.Vec{X: s.Pos.X, Y: s.Pos.Y - s.Z} }

func (s Seat) lerp(to Seat, t float64) Seat {
	return Seat{s.Pos.Lerp(to.Pos, t), exact.Lerp(s.Z, to.Z, t)}
}

// place is one animal's own seat, and what has become of that animal.
type place struct {
	Seat
	id    live.ID
	perch perch
	roost *roost

	critter  *critter
	fled     bool       // its sitter left in fright or haste
	rearmsAt world.Time // and may be back from then
	aloft    bool       // its sitter is with the fliers
}

// rearmed reports whether the place is empty, and may have its sitter again.
func (p *place) rearmed(now world.Time) bool {
	return p.critter == nil && (!p.fled || now >= p.rearmsAt)
}

// roost is the places of one group, in the order of its members. The seed and
// the land fix them; the census only says how many are taken.
type roost struct {
	id     live.ID
	places []place

	tenants   int // as of revision
	revision  int
	heldUntil world.Time // the fliers have charge of the group before this
	watched   world.Time // when it was last in view
	alarmed   world.Time // when it last took fright
}

// heart returns the first place of a roost that has any; the rest lie round it.
func (r *roost) heart() exact.Vec { return r.places[0].Pos }

// district is one species' roosts in one region, made as they are needed.
type district struct {
	unused []perch // those that it can use and no roost has, the most favoured first
	roosts []*roost
}

// throngs reports whether the species roosts in hundreds.
func (f *field) throngs() bool { return f.row.Roost.Clusters && f.row.GroupMax > 100 }

// reachPx is how far a roost spreads from its first perch.
func (f *field) reachPx() float64 {
	if f.throngs() {
		return 96
	}
	return 48
}

func (f *field) district(region world.Region) *district {
	d, ok := f.districts[region]
	if !ok {
		d = &district{}
		for _, p := range f.troupe.perchesIn(region) {
			if slices.Contains(f.row.Roost.On, p.surface) && !f.inCamp(p.middle()) {
				d.unused = append(d.unused, p)
			}
		}
		sortBy(d.unused, func(p perch) float64 { return f.draw(p) / f.company(p, d.unused) })
		f.districts[region] = d
	}
	return d
}

// draw ranks a perch, the lowest first. Sorting by an exponential draw samples
// by weight without replacement; and as each perch has a key of its own, losing
// one leaves the rest in order.
func (f *field) draw(p perch) float64 {
	const favour, unsuited = 4, 0.02
	weight := p.appeal * max(unsuited, f.row.Biomes[f.stage.Terrain.Tile(world.TileAt(p.middle())).Biome])
	if p.light == f.row.Roost.Light {
		weight *= favour
	}
	return -exact.Log(1-f.keyOf(p).Float()) / weight
}

// company weights a perch by those near it, up to as many as a group can use,
// so that a flock settles in a grove rather than on a lone tree.
func (f *field) company(p perch, all []perch) float64 {
	near := 0
	for i := 0; i < len(all) && near < f.row.GroupMin; i++ {
		if all[i].middle().Dist(p.middle()) < f.reachPx()/2 {
			near++
		}
	}
	return float64(near * near * near)
}

func (f *field) keyOf(p perch) exact.Key { return f.key.At(p.left.X, p.left.Y).Nth(p.z) }

// roostIn returns the roost of a region's nth group.
func (f *field) roostIn(region world.Region, slot int) *roost {
	d := f.district(region)
	for len(d.roosts) <= slot {
		d.roosts = append(d.roosts, f.found(d, stage.GroupID(f.row.Index, region, len(d.roosts))))
	}
	return d.roosts[slot]
}

// found makes a roost on the most favoured perch left, and on those round it.
func (f *field) found(d *district, id live.ID) *roost {
	r := &roost{id: id, revision: -1, heldUntil: longAgo, watched: longAgo, alarmed: longAgo}
	if len(d.unused) == 0 {
		return r
	}
	first := d.unused[0].middle()
	near := slices.DeleteFunc(slices.Clone(d.unused), func(p perch) bool { return p.middle().Dist(first) > f.reachPx() })
	sortBy(near[1:], func(p perch) float64 { return (p.middle().Dist(first) + 8) * exact.Pow(f.draw(p), 0.25) })
	for _, p := range near {
		if len(r.places) == f.row.GroupMax {
			break
		}
		d.unused = slices.DeleteFunc(d.unused, func(q perch) bool { return p == q })
		f.occupy(r, p)
	}
	return r
}

// occupy tries some spots along a perch. One that fails is not tried again, so
// a perch is seldom full and no two look alike.
func (f *field) occupy(r *roost, p perch) {
	stream := f.keyOf(p).For("spots").Stream()
	for range f.attempts(p) {
		seat := Seat{p.point(stream.IntN(p.widthPx)), float64(p.z)}
		if f.throngs() && p.surface == species.Bough && p.light == species.Shade {
			seat.Z += float64(stream.IntN(3) - 1) // full, level rows would read as stripes
		}
		onScreen, spacingPx := seat.onScreen(), f.spacingPx()
		crowded := slices.ContainsFunc(r.places, func(other place) bool {
			return other.onScreen().Dist(onScreen) < spacingPx
		})
		if !crowded && !f.inCamp(seat.Pos) && len(r.places) < f.row.GroupMax {
			id := stage.Group{ID: r.id}.Member(len(r.places))
			r.places = append(r.places, place{Seat: seat, id: id, perch: p, roost: r})
		}
	}
}

// attempts goes by tiers of width.
func (f *field) attempts(p perch) int {
	attempts := 1
	for _, tierPx := range [...]int{8, 12, 16, 24} {
		if p.widthPx >= tierPx {
			attempts++
		}
	}
	if p.light == f.row.Roost.Light {
		attempts++
	}
	switch {
	case f.throngs():
		return 12 * attempts
	case f.row.Roost.Clusters && (p.light == f.row.Roost.Light || f.row.Roost.Light == species.AnyLight):
		return 4 * attempts
	case f.row.Roost.Clusters:
		return 2 * attempts
	}
	return attempts
}

func (f *field) spacingPx() float64 {
	if f.row.Roost.Clusters {
		return 4
	}
	return 8
}

func (f *field) inCamp(pos exact.Vec) bool {
	const radiusPx = (world.CampRadiusTiles + 1) * world.TilePx
	return pos.Dist(world.TileCentre(f.stage.Terrain.Camp())) < radiusPx
}

// hangs reports whether the place is under its perch rather than on it.
func (p *place) hangs() bool { return p.perch.surface == species.Roof }

// crowds reports whether the sitters of two places would overlap.
func (p *place) crowds(other *place) bool {
	const clearPx = 6
	return p.hangs() == other.hangs() && p.onScreen().Dist(other.onScreen()) < clearPx
}

// overhangPx is how far outside its region a place can lie.
const overhangPx = world.MaxPropWidthPx

// eachRoost visits the roosts of those groups in the census that may have
// places in a rectangle of pixels.
func (f *field) eachRoost(px image.Rectangle, visit func(*roost)) {
	for region := range f.stage.Regions(px.Inset(-overhangPx)) {
		f.groups = f.stage.GroupsIn(f.row.Index, region, f.groups[:0])
		for slot, group := range f.groups {
			r := f.roostIn(region, slot)
			r.tenants, r.revision = f.tenantsOf(r, group), f.stage.Revision
			visit(r)
		}
	}
}

// sortBy sorts by a score, keeping the order of ties.
func sortBy(perches []perch, score func(perch) float64) {
	type scored struct {
		perch
		score float64
	}
	all := make([]scored, len(perches))
	for i, p := range perches {
		all[i] = scored{p, score(p)}
	}
	slices.SortStableFunc(all, func(a, b scored) int { return cmp.Compare(a.score, b.score) })
	for i := range all {
		perches[i] = all[i].perch
	}
}
