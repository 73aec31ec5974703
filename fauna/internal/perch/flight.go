package perch

import (
	"math"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

const (
	fleePxPerSecond  = 46
	climbPxPerSecond = 11
	// The shares of a shortfall in speed that are left after a sixtieth of a second.
	speedRetention, climbRetention = 0.955, 0.9

	dropSeconds = 0.3
	// A flier shrinks to its wide sprite, then to a speck, then to nothing.
	shrinkSeconds, speckSeconds, vanishSeconds = 2.2, 5, 12
	// A place rearms this long after its sitter left.
	leastRearmSeconds, mostRearmSeconds = 8, 20
)

// flight is a departure.
type flight struct {
	heading        exact.Vec
	curl           float64 // radians a second
	swayPhase      float64
	climb          float64 // pixels a second
	outsideSeconds float64 // without a break, beyond the band
}

// damp moves a value towards a target, leaving the same share of the gap after
// a given time however that time is cut into steps.
func damp(value, target, retention, seconds float64) float64 {
	return exact.Lerp(target, value, exact.Pow(retention, float64(60*seconds)))
}

// takeOff sends a critter away from the walker, and empties its place.
func (c *critter) takeOff(why string) {
	c.flight = flight{curl: c.dice.Between(-0.3, 0.3), swayPhase: c.dice.Between(0, exact.Turn)}
	c.turnFrom(c.field.stage.Walker.Pos)
	c.vacate(world.Time(c.dice.Between(leastRearmSeconds, mostRearmSeconds) * world.TicksPerSecond))
	c.why, c.alarm.set = why, false
	if c.mode == sitting && c.field.row.Roost.Drops {
		c.become(dropping)
	} else {
		c.become(fleeing)
	}
}

// turnFrom heads away from a point, and mostly sideways, where wings read best.
func (c *critter) turnFrom(threat exact.Vec) {
	away := c.Pos.Sub(threat).Unit()
	c.facesLeft = away.X < 0
	c.flight.heading = exact.Vec{X: math.Copysign(1, away.X), Y: float64(away.Y * c.dice.Between(0.1, 0.7))}.Unit()
}

func (c *critter) fall(seconds float64) {
	const gravityPxPerSecond2 = 80
	c.flight.climb -= float64(gravityPxPerSecond2 * seconds)
	c.rise(seconds)
	if c.seconds >= dropSeconds {
		c.become(fleeing)
	}
}

func (c *critter) rise(seconds float64) {
	const lowestPx = 2
	c.Z = max(min(c.Z, lowestPx), c.Z+float64(c.flight.climb*seconds))
}

func (c *critter) fly(seconds float64) {
	const swayRadians, swaysPerSecond, homesickSeconds = 0.45, 0.9, 4
	f := &c.flight
	sway := exact.Sin(f.swayPhase + float64(exact.Turn*swaysPerSecond*c.pace*c.seconds))
	bend := float64(f.curl*min(c.seconds, 2)) + float64(swayRadians*sway)
	target := f.heading.Rotate(exact.Heading(bend)).Scale(fleePxPerSecond * c.pace)
	c.vel = exact.Vec{X: damp(c.vel.X, target.X, speedRetention, seconds), Y: damp(c.vel.Y, target.Y, speedRetention, seconds)}
	f.climb = damp(f.climb, float64(climbPxPerSecond*c.pace), climbRetention, seconds)
	c.Pos = c.Pos.Add(c.vel.Scale(seconds))
	c.rise(seconds)

	f.outsideSeconds += seconds
	if !c.field.stage.Band.Releases(c.Pos) {
		f.outsideSeconds = 0
	}
	// One that the camera follows would never get away.
	if c.followed() && c.seconds > homesickSeconds && c.field.isHome(c.place) {
		c.goHome()
	}
}

// hasLeft reports whether a fleeing critter may be released.
func (c *critter) hasLeft() bool {
	return c.mode == fleeing && (c.flight.outsideSeconds >= 1 || c.seconds >= vanishSeconds)
}

func (c *critter) flightPose() creatures.Pose {
	if c.seconds > 0.8 && math.Abs(c.vel.Unit().Cross(c.flight.heading)) > 0.35 {
		return creatures.Bank
	}
	return creatures.Fly
}

func (c *critter) flightScale() creatures.Scale {
	switch {
	case c.seconds < shrinkSeconds || c.followed():
		return creatures.Close
	case c.seconds < speckSeconds:
		return creatures.Wide
	}
	return creatures.Speck
}
