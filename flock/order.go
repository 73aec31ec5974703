package flock

import (
	"math"

	"github.com/thicket/thicket/world/exact"
)

// Order is the two measures, each from 0 to 1, that tell a group's states apart.
type Order struct {
	// Polarisation is the length of the mean heading: 1 when all go one way.
	Polarisation float64 `json:"polarisation"`
	// Rotation is the mean turning about the centre: 1 when all circle one way.
	Rotation float64 `json:"rotation"`
}

// Centre returns the agents' mean position.
func (f *Flock) Centre() exact.Vec {
	var sum exact.Vec
	for i := range f.Agents {
		sum = sum.Add(f.Agents[i].Pos)
	}
	return sum.Scale(1 / float64(max(1, len(f.Agents))))
}

// Order measures the flock as it stands.
func (f *Flock) Order() Order {
	centre, count := f.Centre(), float64(max(1, len(f.Agents)))
	var headings exact.Vec
	var turning float64
	for i := range f.Agents {
		heading := f.Agents[i].Vel.Unit()
		headings = headings.Add(heading)
		turning += f.Agents[i].Pos.Sub(centre).Unit().Cross(heading)
	}
	return Order{min(1, headings.Len()/count), min(1, math.Abs(turning)/count)}
}

// Settle takes some steps and returns the mean order over the last fifth of them.
func (f *Flock) Settle(steps int, seconds float64) Order {
	measured := max(1, steps/5)
	var sum Order
	for left := steps; left > 0; left-- {
		f.Step(seconds)
		if left <= measured {
			order := f.Order()
			sum = Order{sum.Polarisation + order.Polarisation, sum.Rotation + order.Rotation}
		}
	}
	return Order{sum.Polarisation / float64(measured), sum.Rotation / float64(measured)}
}
