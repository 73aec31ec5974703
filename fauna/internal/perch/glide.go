package perch

import (
	"math"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// glide is a flight to a known seat, along a quadratic Bézier curve.
type glide struct {
	start, control, end Seat
	lengthPx            float64 // of the control polygon: near enough for timing
	t                   float64
	then                mode
}

func (g *glide) at(t float64) Seat {
	return g.start.lerp(g.control, t).lerp(g.control.lerp(g.end, t), t)
}

func (g *glide) leftPx() float64 { return (1 - g.t) * g.lengthPx }

func (g *glide) pose() creatures.Pose {
	switch left := g.leftPx(); {
	case left < 5:
		return creatures.Land
	case left < 18 && g.t > 0.5:
		return creatures.Glide
	}
	return creatures.Fly
}

// flyIn brings a bird to a place from beyond a side of the view.
func (f *field) flyIn(p *place) {
	const beyondPx = 12
	c, view := f.hatch(p), f.stage.Band.View
	c.Pos.X = float64(view.Max.X + beyondPx)
	if p.Pos.X < f.stage.Band.Centre().X {
		c.Pos.X = float64(view.Min.X - beyondPx)
	}
	c.Pos.Y += c.dice.Between(-8, 12)
	c.Z += c.dice.Between(8, 18)
	c.goHome()
	// Birds come one by one, and more thickly to a larger roost.
	f.nextArrival = f.stage.Now + world.Time(c.dice.Between(2, 40)/math.Sqrt(float64(p.roost.tenants)))
}

func (c *critter) goHome() {
	c.place.fled, c.why = false, "coming back to perch"
	c.glideTo(c.place.Seat, sitting)
}

func (c *critter) glideTo(end Seat, then mode) {
	control := c.lerp(end, 0.6)
	control.Z = max(c.Z, end.Z) + min(14, c.Pos.Dist(end.Pos)/4)
	lengthPx := c.onScreen().Dist(control.onScreen()) + control.onScreen().Dist(end.onScreen())
	c.glide = glide{start: c.Seat, control: control, end: end, lengthPx: max(lengthPx, 1), then: then}
	c.facesLeft, c.alarm.set = end.Pos.X < c.Pos.X, false
	c.become(gliding)
}

func (c *critter) followCurve(seconds float64) {
	const cruisePxPerSecond, landingPxPerSecond, brakingPx = 44, 9, 26
	g := &c.glide
	speed := exact.Lerp(landingPxPerSecond, cruisePxPerSecond, min(1, g.leftPx()/brakingPx))
	g.t += speed * c.pace * seconds / g.lengthPx
	if g.t >= 1 {
		c.Seat, c.vel = g.end, exact.Vec{}
		c.become(g.then)
		c.begin(landing, 0.25)
		return
	}
	next := g.at(g.t)
	c.Seat, c.vel = next, next.Pos.Sub(c.Pos).Scale(1/seconds)
}
