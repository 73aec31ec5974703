package fauna

import (
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/world/exact"
)

const (
	walkerPxPerSecond = 24
	walkerPxPerFrame  = 3
	// walkerLingerTicks is how long after a step the walker counts as moving.
	walkerLingerTicks = 6
	startleRadiusPx   = 56
)

// walker is what lies behind a live.Walker.
type walker struct {
	walkedPx    float64
	lingerTicks int
}

// Walker returns the player on foot.
func (v *View) Walker() live.Walker { return v.stage.Walker }

// PlaceWalker stands the walker at a point, or on the nearest ground that will
// bear it. Nothing notices.
func (v *View) PlaceWalker(px exact.Vec) {
	v.stage.Walker, v.walker = live.Walker{Pos: stage.Footing(v.world.Terrain(), px)}, walker{}
}

// Walk takes one tick's step in a direction, sliding along cliffs and deep
// water.
func (v *View) Walk(dir exact.Vec) {
	shown := &v.stage.Walker
	step := dir.Unit().Scale(walkerPxPerSecond * stage.TickSeconds)
	if step.X != 0 {
		shown.FacesLeft = step.X < 0
	}
	step = stage.Slide(v.world.Terrain(), shown.Pos, step)
	if step == (exact.Vec{}) {
		return
	}
	v.walker.walkedPx += step.Len()
	v.walker.lingerTicks = walkerLingerTicks
	shown.Pos, shown.Vel, shown.Moving = shown.Pos.Add(step), step.Scale(1/stage.TickSeconds), true
	shown.Frame = int(v.walker.walkedPx/walkerPxPerFrame) % 4
}

// Startle frightens whatever is near a point, on the next tick.
func (v *View) Startle(px exact.Vec) {
	v.catchUp()
	v.stage.Disturb(px, startleRadiusPx)
}

func (w *walker) tick(shown *live.Walker) {
	if w.lingerTicks = max(0, w.lingerTicks-1); w.lingerTicks == 0 {
		shown.Vel, shown.Moving, shown.Frame = exact.Vec{}, false, 0
	}
}
