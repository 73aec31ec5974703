package herd

import (
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// camp returns the ground that animals leave to the player.
func (t *Troupe) camp() flock.Disc {
	return flock.Disc{Centre: world.TileCentre(t.stage.Terrain.Camp()), Radius: world.CampRadiusTiles * world.TilePx}
}

// outsideCamp moves a point, if need be, to a margin beyond the camp.
func (t *Troupe) outsideCamp(pos exact.Vec, marginPx float64) exact.Vec {
	camp := t.camp()
	if camp.Radius += marginPx; !camp.Contains(pos) {
		return pos
	}
	return stage.Footing(t.stage.Terrain, camp.Centre.Add(bearing(camp.Centre, pos).Scale(camp.Radius)))
}

// bearing is the direction from one point to another, or east if they are the same.
func bearing(from, to exact.Vec) exact.Vec {
	if from == to {
		return exact.Vec{X: 1}
	}
	return to.Sub(from).Unit()
}
