package fauna

import (
	"image"

	"github.com/thicket/thicket/fauna/internal/herd"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
)

// cast is the troupes of one view.
type cast struct {
	herds   *herd.Troupe
	troupes []stage.Troupe // in the order in which they tick
}

func newCast(s *stage.Stage) cast {
	herds := herd.New(s)
	return cast{herds, []stage.Troupe{herds}}
}

func (c cast) places(px image.Rectangle) []live.Place { return nil }
