package flock

import "github.com/thicket/thicket/world/exact"

// Vehicle is Reynolds's point mass. Each steering behaviour returns a force,
// the velocity that it wants less the velocity that it has; weigh them, add
// them up and hand the sum to Move.
type Vehicle struct {
	Pos, Vel exact.Vec
	MaxSpeed float64
	// MaxForce limits the steering force. Zero means no limit.
	MaxForce float64
	// Mass is also the seconds that it takes to answer the helm. Zero means 1.
	Mass float64
}

// Move applies a steering force for some seconds.
func (v *Vehicle) Move(force exact.Vec, seconds float64) {
	if v.MaxForce > 0 {
		force = force.Limit(v.MaxForce)
	}
	mass := v.Mass
	if mass == 0 {
		mass = 1
	}
	// A step longer than the mass would overshoot the wanted velocity.
	v.Vel = v.Vel.Add(force.Scale(min(1, seconds/mass))).Limit(v.MaxSpeed)
	v.Pos = v.Ahead(seconds)
}

// Ahead returns where the vehicle will be if it holds its course.
func (v Vehicle) Ahead(seconds float64) exact.Vec { return v.Pos.Add(v.Vel.Scale(seconds)) }

// Head steers for full speed in a direction. With no direction it does nothing.
func (v Vehicle) Head(direction exact.Vec) exact.Vec {
	if direction == (exact.Vec{}) {
		return exact.Vec{}
	}
	return direction.Unit().Scale(v.MaxSpeed).Sub(v.Vel)
}

// Brake steers to a halt.
func (v Vehicle) Brake() exact.Vec { return v.Vel.Scale(-1) }
