package perch

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/world/exact"
)

// act is a small thing that a sitter does.
type act uint8

const (
	still act = iota
	glancing
	pecking
	hopping
	landing
)

// idle is the act under way.
type idle struct {
	act            act
	seconds, lasts float64
	from, to       Seat // of a hop
}

func (c *critter) begin(a act, seconds float64) {
	c.idle = idle{act: a, lasts: seconds / c.pace, from: c.Seat, to: c.Seat}
}

// fidget passes the time: a pause, an act, a pause.
func (c *critter) fidget(seconds float64) {
	const hopHeightPx = 2
	c.idle.seconds += seconds
	if t := min(1, c.idle.seconds/c.idle.lasts); c.idle.act == hopping {
		c.Seat = c.idle.from.lerp(c.idle.to, t)
		c.Z += float64(4 * hopHeightPx * t * (1 - t))
	}
	switch {
	case c.idle.seconds < c.idle.lasts:
	case c.mode == feeding && c.idle.act != pecking:
		c.begin(pecking, c.dice.Between(0.8, 2.4))
	case c.mode == feeding:
		c.begin(glancing, c.dice.Between(0.4, 1))
	case c.idle.act != still:
		c.begin(still, c.dice.Between(0.8, 4))
	case c.field.active && !c.place.hangs():
		c.chooseAct()
	default: // a sleeper only stirs
		c.facesLeft = c.facesLeft != c.dice.Chance(0.3)
		c.begin(still, c.dice.Between(6, 20))
	}
}

func (c *critter) chooseAct() {
	if c.startErrand() {
		return
	}
	switch c.dice.IntN(4) {
	case 0:
		c.facesLeft = !c.facesLeft
		c.begin(still, c.dice.Between(0.5, 2))
	case 1:
		c.begin(glancing, c.dice.Between(0.4, 1))
	case 2:
		c.begin(pecking, c.dice.Between(0.5, 1.2))
	case 3:
		c.hop()
	}
}

// hop moves along the perch, but never far from the critter's own place, which
// keeps it off its neighbours.
func (c *critter) hop() {
	const reachPx = 2
	p := c.place
	x := p.Pos.X + float64(c.dice.IntN(2*reachPx+1)-reachPx)
	to := exact.Vec{X: exact.Clamp(x, p.perch.point(0).X, p.perch.point(p.perch.widthPx-1).X), Y: p.Pos.Y}
	c.begin(hopping, 0.3)
	if to != c.Pos && !c.field.inCamp(to) {
		c.idle.to.Pos, c.facesLeft = to, to.X < c.Pos.X
	}
}

func (c *critter) idlePose() creatures.Pose {
	switch {
	case c.mode == sitting && c.place.hangs():
		return creatures.Hang
	case c.alarm.set:
		return creatures.Alert
	case c.idle.act == still && !c.field.active && c.pace < 1: // the livelier doze with their heads up
		return creatures.Sleep
	}
	return [...]creatures.Pose{
		still: creatures.Perch, glancing: creatures.Alert, pecking: creatures.Peck, hopping: creatures.Hop, landing: creatures.Land,
	}[c.idle.act]
}
