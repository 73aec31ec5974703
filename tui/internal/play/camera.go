package play

import (
	"image"
	"math"
	"time"

	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/saves"
	"github.com/thicket/thicket/tui/internal/scene"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// Mode is what the camera keeps in view.
type Mode uint8

// The camera's modes.
const (
	Walking   Mode = iota // the walker
	Panning               // nothing: it stays where it is put
	Following             // the picked animal
	Watching              // whatever the documentary camera finds
)

// deadZone is the share of the picture, from its middle, in which a subject
// moves without the camera. A moving camera repaints every cell, so it waits,
// then catches up quickly.
const deadZone = 0.6

type rig struct {
	mode    Mode
	gliding bool
	goal    exact.Vec
}

// Mode returns what the camera is keeping in view.
func (s *Session) Mode() Mode { return s.rig.mode }

// SetWindow says how many cells the scene has.
func (s *Session) SetWindow(cells image.Point) {
	if cells != s.window && cells.X > 0 && cells.Y > 0 {
		s.window = cells
		if animal, awake := s.View.Animal(s.Picked); awake && !drawnAt(animal).Point().In(s.Seen().Inset(8)) {
			s.cut(drawnAt(animal)) // its card has just taken the rows that it was in
		}
		s.moveCamera(0)
		s.finishGlide()
	}
}

// NextZoom goes round the zooms. A time-lapse counts as the atlas.
func (s *Session) NextZoom() {
	if s.Lapsing() || s.Camera.Zoom == scene.Atlas {
		s.SetZoom(scene.Close)
	} else {
		s.SetZoom(s.Camera.Zoom + 1)
	}
}

// SetZoom changes the zoom, keeping the subject in view.
func (s *Session) SetZoom(zoom scene.Zoom) {
	s.leaveLapse()
	s.Camera.Zoom = zoom
	s.moveCamera(0)
	s.finishGlide()
}

// Seen returns the pixels in which animals are shown: the picture or, under
// the atlas, what the wide zoom would take in.
func (s *Session) Seen() image.Rectangle {
	camera := scene.Camera{Centre: s.Camera.Centre, Zoom: min(s.Camera.Zoom, scene.Wide)}
	return camera.Bounds(s.window, s.World.Terrain().Size())
}

// LookAt frees the camera and puts it on a pixel.
func (s *Session) LookAt(px exact.Vec) {
	s.setMode(Panning)
	s.cut(px)
}

// Pan frees the camera and moves it by a number of pixels.
func (s *Session) Pan(byPx exact.Vec) { s.LookAt(s.Camera.Centre.Add(byPx)) }

// Visit shows the animals at a pixel, leaving the atlas and time-lapse.
func (s *Session) Visit(px exact.Vec) {
	s.LookAt(px)
	s.SetZoom(min(s.Camera.Zoom, scene.Wide))
}

// ReturnToWalker puts the camera back on the walker.
func (s *Session) ReturnToWalker() {
	if walker := s.View.Walker().Pos; !walker.Point().In(s.Seen()) {
		s.LookAt(walker)
	}
	s.Visit(s.Camera.Centre)
	s.setMode(Walking)
}

// Follow picks an animal and keeps it in view. It reports false if the animal
// is no more.
func (s *Session) Follow(id live.ID) bool {
	pos, found := s.View.Locate(id)
	if found {
		s.Visit(pos)
		s.Picked = id
		s.setMode(Following)
	}
	return found
}

func (s *Session) setMode(mode Mode) {
	s.rig = rig{mode: mode}
	s.View.Follow(0)
	if mode == Following {
		s.View.Follow(s.Picked)
	}
}

func (s *Session) placeCamera(screen saves.Screen) {
	s.setMode(Walking)
	if screen.Camera == nil {
		s.cut(s.View.Opening())
	} else {
		s.cut(*screen.Camera)
	}
	if screen.Walker == nil {
		s.standAside()
	} else {
		s.View.PlaceWalker(*screen.Walker)
	}
	if !s.View.Walker().Pos.Point().In(s.Seen()) {
		s.setMode(Panning)
	}
}

func (s *Session) cut(px exact.Vec) {
	sidePx := float64(s.World.Terrain().Size()) * world.TilePx
	s.Camera.Centre = exact.Vec{X: exact.Clamp(px.X, 0, sidePx-1), Y: exact.Clamp(px.Y, 0, sidePx-1)}
	s.View.SetCamera(s.Seen())
}

// subject returns what the camera should keep in view, if anything.
func (s *Session) subject() (exact.Vec, bool) {
	switch s.rig.mode {
	case Walking:
		// A walker who stands still is left wherever the picture has it.
		walker := s.View.Walker()
		return walker.Pos, walker.Moving || s.Picked == 0 && !walker.Pos.Point().In(s.Seen())
	case Following:
		return s.followed()
	case Watching:
		return s.director.focus, s.director.rolling
	}
	return exact.Vec{}, false
}

func (s *Session) followed() (exact.Vec, bool) {
	if animal, awake := s.View.Animal(s.Picked); awake {
		return drawnAt(animal), true
	}
	pos, found := s.View.Locate(s.Picked)
	if !found {
		s.Notify(s.View.Name(s.Picked) + " is gone.")
		s.Picked = 0
		s.setMode(Panning)
	}
	return pos, found
}

func drawnAt(a live.Animal) exact.Vec { return exact.Vec{X: a.Pos.X, Y: a.Pos.Y - a.Z} }

func (s *Session) moveCamera(elapsed time.Duration) {
	const catchUpSeconds, nearEnoughPx = 0.15, 3
	seen := s.Seen()
	if subject, ok := s.subject(); ok {
		away := subject.Sub(s.Camera.Centre)
		offCentre := 2 * max(math.Abs(away.X)/float64(seen.Dx()), math.Abs(away.Y)/float64(seen.Dy()))
		if offCentre > deadZone {
			s.rig.gliding, s.rig.goal = true, subject
		}
		if offCentre > 2 || s.ReducedMotion {
			s.finishGlide()
		}
	}
	centre := s.Camera.Centre
	if s.rig.gliding {
		centre = centre.Lerp(s.rig.goal, 1-math.Exp(-elapsed.Seconds()/catchUpSeconds))
		s.rig.gliding = centre.Dist(s.rig.goal) > nearEnoughPx
	}
	s.cut(centre)
}

func (s *Session) finishGlide() {
	if s.rig.gliding {
		s.rig.gliding = false
		s.cut(s.rig.goal)
	}
}
