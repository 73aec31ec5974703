package flock

import (
	"math"

	"github.com/thicket/thicket/world/exact"
)

// Roost keeps a flock sweeping to and fro over one place. The zero value leaves
// it free.
type Roost struct {
	Centre exact.Vec
	// Pull is the acceleration that turns the flock.
	Pull float64
}

// Radius returns about how far from its centre the flock extends when flying
// at its ease.
func (f *Flock) Radius() float64 {
	const packing, fewest = 0.35, 100 // a smaller flock still needs room to turn
	spacing := f.Rules.Boids.Spacing
	if f.Rules.Model == Couzin {
		spacing = 2 * f.Rules.Zones.Repulsion
	}
	return float64(packing * spacing * math.Sqrt(float64(max(fewest, len(f.Agents)))))
}

// swing returns the sine of an angle that turns with the flock's clock.
func (f *Flock) swing(radiansPerSecond float64) float64 {
	return exact.Sin(float64(f.clockSeconds * radiansPerSecond))
}

// wheel urges everyone toward a point that wanders over the roost. Its paces
// share no short period, so the figure never repeats.
func (f *Flock) wheel() {
	roost, radius := f.Rules.Roost, f.Radius()
	if roost.Pull == 0 || radius == 0 {
		return
	}
	sway := exact.Vec{X: f.swing(0.42) + float64(0.25*f.swing(0.17)), Y: float64(0.3 * f.swing(0.67))}
	lure := roost.Centre.Add(sway.Scale(radius))
	for i := range f.Agents {
		agent := &f.Agents[i]
		agent.Urge = agent.Urge.Add(lure.Sub(agent.Pos).Scale(1 / radius).Limit(1).Scale(roost.Pull))
	}
}

// Sheet lends a flock a third dimension. A real murmuration is a thin sheet of
// birds that tilts and ripples, and is darkest where it is seen edge on. Drawing
// each agent at (X, Y-Height) gives the same folds, and changes no behaviour.
type Sheet struct {
	centre       exact.Vec
	radius       float64
	tilt         exact.Vec
	swell, chop  exact.Vec // the two ripples' directions, in radians a radius
	clockSeconds float64
}

// Sheet returns the surface that the flock lies on at this moment.
func (f *Flock) Sheet() Sheet {
	turning := func(radiansPerSecond, length float64) exact.Vec {
		return exact.Heading(float64(f.clockSeconds * radiansPerSecond)).Scale(length)
	}
	const foreshortening = 0.8
	return Sheet{
		centre: f.Centre(), radius: f.Radius(), clockSeconds: f.clockSeconds,
		tilt:  turning(0.4, 0.9).Add(exact.Vec{Y: foreshortening}),
		swell: turning(0.23, 2.4), chop: turning(-0.31, 3.7),
	}
}

// Height returns how far a point of the sheet lies above its middle: within
// about a radius either way.
func (s *Sheet) Height(pos exact.Vec) float64 {
	if s.radius == 0 {
		return 0
	}
	const relief, edge = 0.45, 1.5 // radii
	offset := pos.Sub(s.centre).Scale(1 / s.radius).Limit(edge)
	swell := exact.Sin(offset.Dot(s.swell) + float64(1.1*s.clockSeconds))
	chop := exact.Sin(offset.Dot(s.chop) - float64(0.9*s.clockSeconds))
	return float64(relief * s.radius * (offset.Dot(s.tilt) + swell + float64(chop/2)))
}
