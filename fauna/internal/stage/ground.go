package stage

import (
	"image"
	"math"

	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// Slide returns as much of a step as the ground allows: all of it, the part
// along a cliff or a deep shore, or none.
func Slide(terrain *world.Terrain, from, step exact.Vec) exact.Vec {
	here := world.TileAt(from)
	open := func(step exact.Vec) bool {
		to := world.TileAt(from.Add(step))
		if to == here {
			return true
		}
		// A diagonal step may not squeeze between two corners.
		return terrain.Tile(to).Walkable() && (to.X == here.X || to.Y == here.Y ||
			terrain.Tile(image.Pt(to.X, here.Y)).Walkable() || terrain.Tile(image.Pt(here.X, to.Y)).Walkable())
	}
	major, minor := exact.Vec{X: step.X}, exact.Vec{Y: step.Y}
	if math.Abs(step.Y) > math.Abs(step.X) {
		major, minor = minor, major
	}
	for _, part := range [...]exact.Vec{step, major, minor} {
		if open(part) {
			return part
		}
	}
	return exact.Vec{}
}

// Footing returns a point if it can be stood on, or else the nearest that can.
func Footing(terrain *world.Terrain, pos exact.Vec) exact.Vec {
	if terrain.Tile(world.TileAt(pos)).Walkable() {
		return pos
	}
	return world.TileCentre(terrain.NearestWalkable(world.TileAt(pos)))
}

// NearestTile searches in widening squares for a tile that will do.
func NearestTile(from image.Point, reachTiles int, willDo func(tile image.Point) bool) (image.Point, bool) {
	if willDo(from) {
		return from, true
	}
	for ring := 1; ring <= reachTiles; ring++ {
		for along := range ring + 1 {
			for _, offset := range [...]image.Point{
				{along, ring}, {-along, ring}, {ring, along}, {-ring, along},
				{along, -ring}, {-along, -ring}, {ring, -along}, {-ring, -along},
			} {
				if willDo(from.Add(offset)) {
					return from.Add(offset), true
				}
			}
		}
	}
	return from, false
}
