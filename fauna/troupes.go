package fauna

import (
	"github.com/thicket/thicket/fauna/internal/crowd"
	"github.com/thicket/thicket/fauna/internal/herd"
	"github.com/thicket/thicket/fauna/internal/perch"
	"github.com/thicket/thicket/fauna/internal/stage"
)

// cast is the troupes of one view.
type cast struct {
	herds   *herd.Troupe
	perches *perch.Troupe
	troupes []stage.Troupe // in the order in which they tick
}

func newCast(s *stage.Stage) cast {
	herds, perches := herd.New(s), perch.New(s)
	return cast{herds, perches, []stage.Troupe{herds, perches, crowd.New(s, perches)}}
}
