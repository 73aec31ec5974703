package sim

import (
	"image"

	"github.com/thicket/thicket/fauna"
	"github.com/thicket/thicket/fauna/species"
)

// NewView returns a view of the world for one camera. A world may have any
// number of views, and none of them can alter it.
func (w *World) NewView() *fauna.View { return fauna.NewView(viewed{w}) }

// viewed is a world as a fauna.World.
type viewed struct{ *World }

func (w viewed) Released() (species.Index, image.Point, bool) {
	if w.applied == 0 {
		return 0, image.Point{}, false
	}
	change := w.changes[w.applied-1]
	index, err := w.Species().Find(change.Species)
	if change.Do != Release || change.Place == nil || err != nil {
		return 0, image.Point{}, false
	}
	return index, image.Pt(change.Place.X, change.Place.Y), true
}
