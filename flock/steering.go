package flock

import "github.com/thicket/thicket/world/exact"

// Seek steers straight at a target.
func (v Vehicle) Seek(target exact.Vec) exact.Vec { return v.Head(target.Sub(v.Pos)) }

// Flee steers straight away from a threat.
func (v Vehicle) Flee(threat exact.Vec) exact.Vec { return v.Head(v.Pos.Sub(threat)) }

// Pursue seeks where the quarry will be when reached, looking no more than
// leadSeconds ahead.
func (v Vehicle) Pursue(quarry Vehicle, leadSeconds float64) exact.Vec {
	return v.Seek(v.intercept(quarry, leadSeconds))
}

// Evade flees from where the hunter will be, looking no more than leadSeconds
// ahead.
func (v Vehicle) Evade(hunter Vehicle, leadSeconds float64) exact.Vec {
	// Looking past the moment of meeting would mean fleeing toward the hunter.
	if speed := hunter.Vel.Len(); speed > 0 {
		leadSeconds = min(leadSeconds, v.Pos.Dist(hunter.Pos)/speed/2)
	}
	return v.Flee(hunter.Ahead(leadSeconds))
}

func (v Vehicle) intercept(other Vehicle, leadSeconds float64) exact.Vec {
	if v.MaxSpeed > 0 {
		leadSeconds = min(leadSeconds, v.Pos.Dist(other.Pos)/v.MaxSpeed)
	}
	return other.Ahead(leadSeconds)
}

// Arrive seeks a target, slowing within slowingRadius so as to stop on it.
func (v Vehicle) Arrive(target exact.Vec, slowingRadius float64) exact.Vec {
	offset := target.Sub(v.Pos)
	speed := v.MaxSpeed
	if distance := offset.Len(); distance < slowingRadius {
		speed *= distance / slowingRadius
	}
	return offset.Unit().Scale(speed).Sub(v.Vel)
}

// Wander steers along a smoothly meandering path. It aims at a point that
// drifts round a circle just ahead; the caller keeps that point in aim, which
// may start as zero. A jitter of 0.1 a step strolls, and 1 dithers.
func (v Vehicle) Wander(aim *exact.Vec, jitter float64, random *exact.Stream) exact.Vec {
	const circleAhead = 1.2 // radii
	*aim = aim.Add(random.InDisc(jitter)).Unit()
	return v.Head(v.Vel.Unit().Scale(circleAhead).Add(*aim))
}

// Contain turns back when the course would leave an area within
// lookaheadSeconds, and otherwise does nothing. It makes the smallest turn that
// stays inside; if there is none, as when already outside, it seeks refuge.
func (v Vehicle) Contain(inside func(exact.Vec) bool, lookaheadSeconds float64, refuge exact.Vec) exact.Vec {
	probe := v.Vel.Scale(lookaheadSeconds)
	stays := func(probe exact.Vec) bool {
		return inside(v.Pos.Add(probe.Scale(0.5))) && inside(v.Pos.Add(probe))
	}
	if stays(probe) {
		return exact.Vec{}
	}
	// Trying the refuge's side first keeps agents from all turning one way.
	turn := exact.Vec{X: 0.8, Y: 0.6}
	if probe.Cross(refuge.Sub(v.Pos)) < 0 {
		turn.Y = -turn.Y
	}
	near, far := probe, probe
	for range 4 {
		near, far = near.Rotate(turn), far.Rotate(exact.Vec{X: turn.X, Y: -turn.Y})
		if stays(near) {
			return v.Head(near)
		}
		if stays(far) {
			return v.Head(far)
		}
	}
	return v.Seek(refuge)
}

// Disc is a round area.
type Disc struct {
	Centre exact.Vec
	Radius float64
}

// Contains reports whether p lies in the disc.
func (d Disc) Contains(p exact.Vec) bool {
	offset := p.Sub(d.Centre)
	return offset.Dot(offset) <= d.Radius*d.Radius
}

// Avoid steers aside from the first obstacle that the course would hit within
// lookaheadSeconds, harder the nearer it is.
func (v Vehicle) Avoid(obstacles []Disc, lookaheadSeconds float64) exact.Vec {
	forward := v.Vel.Unit()
	reach := float64(v.Vel.Len() * lookaheadSeconds)
	first, force := reach, exact.Vec{}
	for _, obstacle := range obstacles {
		offset := obstacle.Centre.Sub(v.Pos)
		ahead, aside := forward.Dot(offset), forward.Cross(offset)
		gap := max(0, ahead-obstacle.Radius)
		if ahead <= 0 || gap >= first || max(aside, -aside) >= obstacle.Radius {
			continue
		}
		away := exact.Vec{X: forward.Y, Y: -forward.X}
		if aside < 0 {
			away = away.Scale(-1)
		}
		first, force = gap, away.Scale(v.MaxSpeed*(2-gap/reach))
	}
	return force
}

// FollowLeader arrives at a point some way behind the leader, and gets out of
// the leader's path when in it.
func (v Vehicle) FollowLeader(leader Vehicle, behind float64) exact.Vec {
	forward := leader.Vel.Unit().Scale(behind)
	force := v.Arrive(leader.Pos.Sub(forward), 2*behind).Add(leader.Vel)
	if path := (Disc{leader.Pos.Add(forward), behind}); forward != (exact.Vec{}) && path.Contains(v.Pos) {
		aside := exact.Vec{X: -forward.Y, Y: forward.X}
		if aside.Dot(v.Pos.Sub(leader.Pos)) < 0 {
			aside = aside.Scale(-1)
		}
		return v.Head(aside)
	}
	return force
}

// FollowField steers the way a field points at the place that the vehicle will
// reach in lookaheadSeconds.
func (v Vehicle) FollowField(field func(exact.Vec) exact.Vec, lookaheadSeconds float64) exact.Vec {
	return v.Head(field(v.Ahead(lookaheadSeconds)))
}

// Separate steers away from neighbours nearer than spacing, harder the nearer
// they are. A neighbour on the very same spot is ignored, so the list may hold
// the vehicle itself.
func (v Vehicle) Separate(neighbours []Vehicle, spacing float64) exact.Vec {
	var push exact.Vec
	for _, other := range neighbours {
		away := v.Pos.Sub(other.Pos)
		if distance := away.Len(); distance > 0 && distance < spacing {
			push = push.Add(away.Scale(1/distance - 1/spacing))
		}
	}
	return push.Limit(1).Scale(v.MaxSpeed)
}

// Align steers toward the neighbours' mean velocity.
func (v Vehicle) Align(neighbours []Vehicle) exact.Vec {
	var force exact.Vec
	for _, other := range neighbours {
		force = force.Add(other.Vel.Sub(v.Vel).Scale(1 / float64(len(neighbours))))
	}
	return force
}

// Cohere seeks the neighbours' centre.
func (v Vehicle) Cohere(neighbours []Vehicle) exact.Vec {
	var toward exact.Vec
	for _, other := range neighbours {
		toward = toward.Add(other.Pos.Sub(v.Pos))
	}
	return v.Head(toward)
}
