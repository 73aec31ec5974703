package crowd

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/perch"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world/exact"
)

// leaver is a member on its way off the stage, since nothing may vanish in
// plain view: to its perch, down into the grass, under the water or far away.
type leaver struct {
	member
	goal    perch.Seat
	ownSeat bool // the perches take it over when it lands
}

func (p *party) newLeaver(m member) leaver {
	const awayPx, awayHeightPx = 300, 30
	l := leaver{member: m}
	switch {
	case p.swims():
		l.Why = "slipping out of sight"
	case p.row.Plan != creatures.Bird:
		l.goal.Pos = m.Pos.Add(p.random.InDisc(6))
		l.show(creatures.Fly, live.Arriving, "settling in the grass")
	case p.roosts() && !p.row.ActiveAt(p.stage.Now):
		l.goal, l.ownSeat = p.seat(&m)
		l.show(creatures.Fly, live.Arriving, "going to roost")
	default:
		l.goal = perch.Seat{Pos: m.Pos.Add(m.Vel.Unit().Add(p.random.InDisc(0.4)).Unit().Scale(awayPx)), Z: awayHeightPx}
		l.show(creatures.Fly, live.Flying, "off to feed elsewhere")
	}
	return l
}

func (p *party) tickLeavers() {
	kept := p.leavers[:0]
	for _, l := range p.leavers {
		switch {
		case p.swims():
			if l.Sunk += stage.TickSeconds; l.Sunk >= 1 {
				continue
			}
		case l.State == live.Flying && !p.stage.InPlainView(l.drawnAt()):
			continue
		case p.flyToGoal(&l):
			if l.ownSeat {
				p.troupe.perches.Settle(l.ID, l.FacesLeft)
			}
			continue
		}
		kept = append(kept, l)
	}
	p.leavers = kept
}

// flyToGoal takes a tick's flight, and reports whether the leaver has landed.
func (p *party) flyToGoal(l *leaver) bool {
	const slowingPx, flarePx, slowestPx, sinkPx = 14, 5, 8, 45
	speedPx := 42.0
	if p.row.Plan != creatures.Bird {
		speedPx = slowestPx
	}
	distance := l.Pos.Dist(l.goal.Pos)
	if distance < 0.6 && max(l.Z-l.goal.Z, l.goal.Z-l.Z) < 0.6 {
		return true
	}
	// The glide slope brings it to the height of its goal as it gets there.
	l.climb(l.goal.Z+exact.Clamp(l.Z-l.goal.Z, -distance/2, distance/2), min(sinkPx, 2*speedPx))
	v := l.vehicle(speedPx, exact.Clamp(distance/100, stage.TickSeconds, 0.4))
	l.move(v, v.Arrive(l.goal.Pos, slowingPx*speedPx/42))
	if p.row.Habit == species.Murmurate && !l.ownSeat {
		l.Scale = max(l.Scale, scaleAt(l.Z)) // thousands at full size would bury the trees
	} else if distance < slowingPx && l.ownSeat {
		l.Scale = creatures.Close
	}
	if distance < flarePx && l.ownSeat {
		l.Pose = creatures.Land
	}
	return false
}
