package live

import (
	"image"

	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world/exact"
)

// MarginPx is how far beyond the camera's edge animals wake.
const MarginPx = 48

// Band is the stretch round a camera in which animals are individuals. They
// wake inside Wake and are released only beyond Release, so a camera that
// trembles at the edge makes and unmakes nothing.
type Band struct {
	View image.Rectangle // pixels
}

// Wake returns the view and one margin round it.
func (b Band) Wake() image.Rectangle { return b.View.Inset(-MarginPx) }

// Release returns the view and one and a half margins round it.
func (b Band) Release() image.Rectangle { return b.View.Inset(-MarginPx * 3 / 2) }

// Wakes reports whether an animal at pos should be awake.
func (b Band) Wakes(pos exact.Vec) bool { return pos.Point().In(b.Wake()) }

// Releases reports whether an animal at pos may fold back into the counts.
func (b Band) Releases(pos exact.Vec) bool { return !pos.Point().In(b.Release()) }

// Centre returns the middle of the view.
func (b Band) Centre() exact.Vec { return exact.FromPoint(b.View.Min.Add(b.View.Max)).Scale(0.5) }

// Place is a spot where one bird sits or one bat hangs.
type Place struct {
	Species species.Index
	Pos     exact.Vec
	Z       float64
	State   PlaceState
}

// PlaceState says what has become of a place's sitter.
type PlaceState uint8

// The states of a place.
const (
	Asleep  PlaceState = iota // only a record
	Live                      // an individual sits there
	Alarmed                   // its sitter is about to take off
	Fled                      // empty until it rearms
)

func (s PlaceState) String() string { return [...]string{"asleep", "live", "alarmed", "fled"}[s] }
