package play

import (
	"image"
	"math"

	"github.com/thicket/thicket/fauna"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/tui/internal/scene"
	"github.com/thicket/thicket/tui/internal/ui"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// stroll is where the walker has been told to go: some way in a direction, or
// along a route.
type stroll struct {
	direction exact.Vec
	ticksLeft int
	route     *world.FlowField
}

// Walk sends the walker a few steps in a direction. A terminal never says when
// a key is let go, so each press lasts long enough to meet the next repeat. In
// a paused world, a press takes one turn.
func (s *Session) Walk(direction image.Point) {
	const ticksPerPress = 5
	s.stroll = stroll{direction: exact.FromPoint(direction), ticksLeft: ticksPerPress}
	if s.Paused() {
		s.Step()
	}
}

// WalkTo sends the walker to a pixel in the picture, round whatever is in the way.
func (s *Session) WalkTo(px exact.Vec) {
	const detourTiles = 24
	terrain := s.World.Terrain()
	from, to := world.TileAt(s.View.Walker().Pos), terrain.NearestWalkable(world.TileAt(px))
	within := image.Rectangle{Min: from, Max: to}.Canon().Inset(-detourTiles)
	s.stroll = stroll{route: world.NewFlowField(terrain, within, to)}
	if _, _, ok := s.stroll.route.Step(from); !ok {
		s.Notify("There is no way there on foot.")
	}
}

// Travel takes the walker straight to the ground nearest a pixel.
func (s *Session) Travel(px exact.Vec) {
	s.stroll = stroll{}
	s.View.PlaceWalker(px)
	s.LookAt(s.View.Walker().Pos)
	s.SetZoom(s.groundZoom())
	s.setMode(Walking)
}

// journey walks to a pixel in the picture, and travels to one beyond it.
func (s *Session) journey(px exact.Vec) {
	s.ReturnToWalker()
	if px.Point().In(s.View.Band().Wake()) {
		s.WalkTo(px)
	} else {
		s.Travel(px)
	}
}

// WalkHere gives the arrows back to the walker, fetching it if it is out of
// the picture.
func (s *Session) WalkHere() {
	if !s.View.Walker().Pos.Point().In(s.Seen()) {
		s.stroll = stroll{}
		s.standAside()
	}
	s.setMode(Walking)
}

// groundZoom returns the present zoom or, from the atlas, the one that suits the window.
func (s *Session) groundZoom() scene.Zoom {
	if s.Camera.Zoom != scene.Atlas {
		return s.Camera.Zoom
	}
	return s.homeZoom()
}

// homeZoom returns the zoom that suits the screen. A phone's shows too little
// from close to, and so does a map of glyphs.
func (s *Session) homeZoom() scene.Zoom {
	if s.Size().X < ui.CompactBelow || scene.UsesGlyphs(s.Look()) {
		return scene.Wide
	}
	return scene.Close
}

// Startle frightens the animals in the middle of the picture.
func (s *Session) Startle() {
	s.View.Startle(s.Camera.Centre)
	if s.Paused() {
		s.Step()
	}
}

// standAside puts the walker in the picture: on dry ground, in the open, and
// clear of the animals in the middle.
func (s *Session) standAside() {
	const spots, halfHeightPx = 12, 4
	aside := exact.Vec{X: 0.35, Y: 0.22} // less in height, to keep clear of captions
	seen := exact.FromPoint(s.Seen().Size())
	best, fewest := s.Camera.Centre, math.MaxInt
	for i := range spots {
		toward := exact.Heading(exact.Turn * (0.4 + float64(i)/spots))
		spot := s.Camera.Centre.Add(exact.Vec{X: toward.X * seen.X * aside.X, Y: toward.Y * seen.Y * aside.Y})
		spot.Y += halfHeightPx
		tile := s.World.Terrain().Tile(world.TileAt(spot))
		if n := s.clutterAt(spot); n < fewest && tile.Walkable() && tile.Depth == world.Dry {
			best, fewest = spot, n
		}
	}
	s.View.PlaceWalker(best)
}

// clutterAt counts the props and animals that would overlap somebody standing at a pixel.
func (s *Session) clutterAt(px exact.Vec) int {
	figure := image.Rect(-8, -10, 8, 8).Add(px.Point())
	count := s.countInPicture(func(a live.Animal) bool { return a.Pos.Point().In(figure.Inset(-2)) })
	tile := world.TileAt(px)
	around := image.Rectangle{Min: tile, Max: tile}.Inset(-world.MaxPropHeightPx / world.TilePx)
	for _, prop := range s.World.Terrain().Props(around, nil) {
		if prop.Bounds().Overlaps(figure) {
			count++
		}
	}
	return count
}

func (w *stroll) step(view *fauna.View) {
	if w.ticksLeft > 0 {
		w.ticksLeft--
		view.Walk(w.direction)
	}
	if w.route == nil {
		return
	}
	pos := view.Walker().Pos
	step, distTiles, ok := w.route.Step(world.TileAt(pos))
	if ok && distTiles > 0 {
		view.Walk(world.TileCentre(world.TileAt(pos).Add(step)).Sub(pos))
	}
	if view.Walker().Pos == pos {
		w.route = nil
	}
}
