// Package play is one person's game: a world, a view of it, a camera and a
// clock. Panels show a session and act on it; it draws nothing itself.
package play

import (
	"image"

	"github.com/thicket/thicket/fauna"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/saves"
	"github.com/thicket/thicket/saves/scenario"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/tui/internal/scene"
	"github.com/thicket/thicket/tui/internal/ui"
	"github.com/thicket/thicket/world"
)

// Settings are fixed for the length of a session.
type Settings struct {
	// Store is where worlds are saved; with none, nothing is.
	Store *saves.Store
	// LargestSize limits new worlds, if it is not zero.
	LargestSize world.Size
	// CPUShare is the most of one core that fast play may use.
	CPUShare float64
	// Visiting keeps the store's place on the disk out of what the player is told.
	Visiting bool
	// Thrifty spends fewer bytes on a busy scene.
	Thrifty bool
	// ReducedMotion starts paused, and makes the camera cut instead of glide.
	ReducedMotion bool
}

// Session is a game in progress. World and View are replaced by loading and
// by undo, so panels read them afresh each time.
type Session struct {
	ui.Host
	Settings

	World *sim.World
	View  *fauna.View
	// Ghost is the world that would have been without the last change or
	// rewind, or nil.
	Ghost *sim.World
	// Chart is how the charts are set. It is saved with the world.
	Chart saves.Chart
	// Camera may be read freely; move it by the session's methods.
	Camera scene.Camera
	// Picked is the animal being inspected, or nobody.
	Picked  live.ID
	Journal Journal
	// Path is the file that the world came from, if any.
	Path string
	// Painter is shared by the panels that show the scene, with its caches.
	Painter *scene.Painter

	window   image.Point // of the scene, in cells
	clock    clock
	rig      rig
	stroll   stroll
	director director
	keeper   keeper
	lesson   lesson
	applied  int // how many of the world's changes have happened
	revision int // of the world when applied was counted
}

// New returns a session that has no world until Begin or Load.
func New(host ui.Host, settings Settings) *Session {
	return &Session{Host: host, Settings: settings, Painter: scene.NewPainter()}
}

// Begin starts play in a world, looking where its file says, or else at a herd
// near water.
func (s *Session) Begin(opened scenario.Opened) {
	screen := opened.Screen
	s.World, s.View, s.lesson.steps = opened.World, opened.View, opened.Steps
	if s.View == nil {
		s.View = s.World.NewView()
	}
	s.Chart, s.Picked = screen.Chart, 0
	s.Journal, s.stroll, s.director = Journal{}, stroll{}, director{}
	s.clock = clock{paused: s.ReducedMotion, pace: normalPace}
	s.window, s.Camera.Zoom = s.Size(), s.homeZoom()
	if zoom, err := scene.ParseZoom(screen.Zoom); err == nil {
		s.Camera.Zoom = zoom
	}
	s.placeCamera(screen)
	s.recallChanges()
}

// screen returns what Begin needs to put everything back.
func (s *Session) screen() saves.Screen {
	walker, camera := s.View.Walker().Pos, s.Camera.Centre
	return saves.Screen{Walker: &walker, Camera: &camera, Zoom: s.Camera.Zoom.String(), Chart: s.Chart}
}

// Here returns the tile in the middle of the picture, which is always in the world.
func (s *Session) Here() image.Point { return world.TileAt(s.Camera.Centre) }

// Region returns the region in the middle of the picture.
func (s *Session) Region() world.Region { return s.World.Terrain().RegionAt(s.Here()) }
