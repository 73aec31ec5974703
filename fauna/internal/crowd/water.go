package crowd

import (
	"math"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// pondPx is how far swimmers range from home.
const pondPx = 36

func (p *party) isWater(at exact.Vec) bool { return p.stage.TileAt(at).Depth != world.Dry }

// hasRoom reports whether a whole body, nose to tail, would lie in the water.
func (p *party) hasRoom(at exact.Vec) bool {
	half := exact.Vec{X: float64(0.4 * p.body.LengthPx)}
	return p.isWater(at) && p.isWater(at.Add(half)) && p.isWater(at.Sub(half))
}

// settleOnWater makes a home at the one of a few seeded spots whose surroundings
// come nearest to being a given share water: room to swim, in sight of a shore.
func (p *party) settleOnWater(openness float64) bool {
	const candidates = 10
	wet := func(tile world.Tile) float64 { return min(1, float64(tile.Depth)) }
	search, leastMiss := p.Group, math.Inf(1)
	for n := range candidates {
		search.Key = p.Key.Nth(n)
		spot, ok := p.stage.BestSpot(search, 1, wet)
		if !ok {
			return false
		}
		miss := math.Abs(p.openness(spot) - openness)
		if !p.hasRoom(spot) {
			miss++ // worse than anywhere that a whole body fits
		}
		if miss < leastMiss {
			p.home, leastMiss = spot, miss
		}
	}
	return true
}

// openness returns the share of the ground round a point that is water.
func (p *party) openness(at exact.Vec) float64 {
	return shareAround(flock.Disc{Centre: at, Radius: pondPx}, p.isWater)
}

// present is the share of a party that is out at all hours but for a season away.
func (p *party) present() float64 {
	if p.row.AbsentIn(p.stage.Now.Season()) {
		return 0
	}
	return 1
}

// waterNear returns a spot near a point, which must itself be water, with no
// land between them.
func (p *party) waterNear(at exact.Vec, reachPx float64) exact.Vec {
	const steps = 12
	for range steps {
		if next := at.Add(p.random.InDisc(reachPx / 2)); p.hasRoom(next) && p.isWater(at.Lerp(next, 0.5)) && next.Dist(p.home) < reachPx {
			at = next
		}
	}
	return at
}

// shunShore steers a swimmer away from the bank ahead.
func (p *party) shunShore(v flock.Vehicle) exact.Vec { return v.Contain(p.hasRoom, 0.7, p.home) }

// stayAfloat undoes a step that ran aground, which steering alone cannot rule
// out, and brings a newcomer up from the depths.
func (p *party) stayAfloat(m *member, from exact.Vec) {
	m.Sunk = max(0, m.Sunk-stage.TickSeconds)
	if p.hasRoom(m.Pos) || p.isWater(m.Pos) && !p.hasRoom(from) {
		return
	}
	aside := exact.Vec{X: 0.6, Y: 0.8}
	if m.number%2 == 0 {
		aside.Y = -aside.Y
	}
	m.Pos, m.Vel = from, m.Vel.Rotate(aside)
}

// swim takes a tick's step under a force, in the water only.
func (p *party) swim(m *member, v flock.Vehicle, force exact.Vec) {
	m.move(v, force.Add(p.shunShore(v).Scale(2)))
	p.stayAfloat(m, v.Pos)
}

// potter steers a swimmer on a meander that keeps near home.
func (p *party) potter(m *member, v flock.Vehicle) exact.Vec {
	if m.Pos.Dist(p.home) > pondPx {
		return v.Seek(p.home)
	}
	return v.Wander(&m.aim, 0.25, &p.random)
}
