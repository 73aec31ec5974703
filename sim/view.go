package sim

import "github.com/thicket/thicket/fauna"

// NewView returns a view of the world for one camera. A world may have any
// number of views, and none of them can alter it.
func (w *World) NewView() *fauna.View { return fauna.NewView(w) }
