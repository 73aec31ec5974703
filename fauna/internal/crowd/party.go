package crowd

import (
	"image"
	"slices"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// party is one group of the census. Away from the camera it is only a home.
type party struct {
	stage.Group
	troupe *Troupe
	stage  *stage.Stage
	row    *species.Species
	body   *creatures.Body
	habit  habit

	home    exact.Vec
	housed  bool
	terrain *world.Terrain // that the home was chosen on

	awake    bool
	fresh    bool    // woken, and not yet mustered
	cameraPx float64 // from the middle of the view
	random   exact.Stream
	called   int         // the members numbered below this have come out
	members  []member    // in order of number
	flock    flock.Flock // an agent for each member
	leavers  []leaver
}

func newParty(t *Troupe, group stage.Group) *party {
	return &party{Group: group, troupe: t, stage: t.stage}
}

// revise takes in the group's size, and any change to its species or its land.
func (p *party) revise(size int) {
	p.Size = size
	if row := &p.stage.Species[p.Species]; row != p.row {
		p.row, p.body, p.terrain = row, p.stage.Bodies[p.Species], nil
	}
	if p.habit == nil {
		p.habit = newHabit(p)
	}
	if p.terrain != p.stage.Terrain && size > 0 {
		p.terrain = p.stage.Terrain
		p.housed = p.habit.settle()
		if p.swims() {
			p.remove(func(m *member) bool { return !p.isWater(m.Pos) })
		}
	}
}

// settleAtRoost makes the party's roost its home or, if it has none, any place
// that suits it.
func (p *party) settleAtRoost() (ok bool) {
	if p.home, ok = p.troupe.perches.Roost(p.Group); !ok {
		p.home, ok = p.stage.Home(p.Group)
	}
	return ok
}

func (p *party) roosts() bool { return len(p.row.Roost.On) > 0 }
func (p *party) swims() bool  { return p.row.Habit == species.School || p.row.Habit == species.Paddle }

// size returns the number of individuals.
func (p *party) size() int { return len(p.members) + len(p.leavers) }

// wanted reports whether the party is followed, or may be seen in a rectangle.
func (p *party) wanted(px image.Rectangle) bool {
	haunt := p.habit.haunt()
	p.cameraPx = haunt.Centre.Dist(p.stage.Band.Centre())
	if stage.GroupIDOf(p.stage.Followed) == p.ID {
		p.cameraPx = 0
		return true
	}
	return haunt.Centre.Point().In(px.Inset(-int(haunt.Radius))) || p.roosts() && p.home.Point().In(px)
}

func (p *party) wake() {
	visit := p.Key.Nth(p.stage.Now.Days()).Nth(int(p.stage.Now.Clock()))
	p.awake, p.fresh, p.random = true, true, visit.Stream()
	p.flock = *flock.New(p.flock.Rules, visit.For("flock"))
}

// release folds the party back into the counts if it is no longer needed, and
// reports whether it did.
func (p *party) release() bool {
	gone := (p.Size == 0 || !p.housed) && p.size() == 0
	if !gone && (p.wanted(p.stage.Band.Release()) || p.anyWithin(p.stage.Band.Release())) {
		return false
	}
	p.awake, p.called, p.members, p.leavers, p.flock = false, 0, nil, nil, flock.Flock{Rules: p.flock.Rules}
	return true
}

// unseen reports whether the party is awake only in the band's margin. A crowd
// looks much the same whenever it is met, so there it need not move.
func (p *party) unseen() bool {
	const spritePx = 8
	view := p.stage.Band.View.Inset(-spritePx)
	return !p.wanted(view) && !p.anyWithin(view)
}

func (p *party) anyWithin(px image.Rectangle) bool {
	return slices.ContainsFunc(p.members, func(m member) bool { return m.drawnAt().Point().In(px) }) ||
		slices.ContainsFunc(p.leavers, func(l leaver) bool { return l.drawnAt().Point().In(px) })
}

func (p *party) tick() {
	for _, id := range p.stage.Taken {
		if stage.GroupIDOf(id) == p.ID {
			p.remove(func(m *member) bool { return m.ID == id })
			p.leavers = slices.DeleteFunc(p.leavers, func(l leaver) bool { return l.ID == id })
		}
	}
	if len(p.members) > 0 {
		p.habit.tick()
	}
	p.tickLeavers()
}

// remove drops some members, and their agents with them.
func (p *party) remove(drop func(*member) bool) {
	kept := 0
	for i := range p.members {
		if !drop(&p.members[i]) {
			p.members[kept], p.flock.Agents[kept] = p.members[i], p.flock.Agents[i]
			kept++
		}
	}
	p.members, p.flock.Agents = p.members[:kept], p.flock.Agents[:kept]
}

func (p *party) show(into []live.Animal) []live.Animal {
	if p.size() == 0 {
		return into
	}
	band, seconds := p.stage.Band.Release(), p.seconds()
	add := func(m *member) {
		if m.drawnAt().Point().In(band) || m.ID == p.stage.Followed {
			m.Frame = int(int64(seconds*p.body.FramesPerSecond(m.Pose))&3) + m.number&3
			into = append(into, m.shown())
		}
	}
	for i := range p.members {
		add(&p.members[i])
	}
	for i := range p.leavers {
		add(&p.leavers[i].member)
	}
	return into
}

// flockStep moves the members by the flock's rules, whose unit of length is
// unitPx and whose clock runs tempo times as fast as the world's.
func (p *party) flockStep(unitPx, tempo float64) {
	for i := range p.members {
		m, agent := &p.members[i], &p.flock.Agents[i]
		agent.Pos, agent.Vel = m.Pos.Scale(1/unitPx), m.Vel.Scale(1/(unitPx*tempo))
	}
	p.flock.Step(stage.TickSeconds * tempo)
	for i := range p.members {
		m, agent := &p.members[i], &p.flock.Agents[i]
		m.Pos, m.Vel = agent.Pos.Scale(unitPx), agent.Vel.Scale(unitPx*tempo)
		m.face()
	}
}

// danger returns the place of something within reach that the party fears: a
// hunter, a walker on the move or a sudden fright.
func (p *party) danger(at exact.Vec, reachPx float64) (exact.Vec, bool) {
	for i := range p.troupe.hunters {
		if h := &p.troupe.hunters[i]; h.Pos.Dist(at) < reachPx && p.fears(h) {
			return h.Pos, true
		}
	}
	for _, fright := range p.stage.Disturbances {
		if fright.Pos.Dist(at) < fright.RadiusPx {
			return fright.Pos, true
		}
	}
	walker := &p.stage.Walker
	return walker.Pos, walker.Moving && walker.Pos.Dist(at) < reachPx
}

func (p *party) fears(other *live.Animal) bool {
	return p.stage.Table.Relation(p.Species, other.Species) == species.Fears
}
