// Package fauna turns a census into living animals near a camera.
//
// The counts are the truth, and looking changes nothing: a [View] reads its
// world through an interface with no way to write, and draws on random streams
// of its own. The census decides how many live and die; the view decides who
// and how.
package fauna

import (
	"image"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/census"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// World is all that a view may know of the world that it shows. Others may
// implement it, so it will never gain a method.
type World interface {
	Now() world.Time
	Terrain() *world.Terrain
	Census() census.Reader
	Species() *species.Table
	// Revision differs after every daily step, change and rewind.
	Revision() int
	// Released returns the species and the tile of the latest change, if that
	// was a release in one place.
	Released() (s species.Index, tile image.Point, ok bool)
}

// View is the animals round one camera. It is not safe for concurrent use, and
// a slice that it returns is good until its next call.
type View struct {
	world World
	stage *stage.Stage
	cast
	walker walker

	revision  int
	placed    bool // false until the troupes are placed after a jump in time
	panned    bool // the camera has moved since they last woke
	prospects []live.Event
}

// NewView returns a view with its walker at the camp, and no camera yet.
func NewView(w World) *View {
	v := &View{world: w, stage: &stage.Stage{Key: exact.NewKey(w.Terrain().Seed()).For("view"), Now: w.Now()}}
	v.readWorld()
	v.cast = newCast(v.stage)
	v.PlaceWalker(world.TileCentre(w.Terrain().Camp()))
	return v
}

// Bodies bakes the body of each species in a table, as a seed draws it.
func Bodies(seed string, table *species.Table) []*creatures.Body {
	key := exact.NewKey(seed).For("bodies")
	bodies := make([]*creatures.Body, len(table.All()))
	for i, row := range table.All() {
		bodies[i] = creatures.Bake(creatures.NewGenome(key.For(row.ID), row.Traits()))
	}
	return bodies
}

// SetCamera says which pixels are on the screen.
func (v *View) SetCamera(px image.Rectangle) {
	if px != v.stage.Band.View {
		v.stage.Band.View, v.panned = px, true
	}
}

// Tick brings the view up to the world's time. Call it after each tick of the
// world. After any longer jump, either way, the animals are placed afresh; that
// waits until somebody asks about them, so a time-lapse pays for none.
func (v *View) Tick() {
	if ahead := v.world.Now() - v.stage.Now; ahead == 0 || ahead == world.Tick {
		v.catchUp()
	} else {
		v.stage.Now, v.placed = v.world.Now(), false
	}
}

// catchUp answers whatever has happened to the world and the camera.
func (v *View) catchUp() {
	s := v.stage
	switch ahead := v.world.Now() - s.Now; {
	case !v.placed || ahead < 0 || ahead > world.Tick:
		v.placeAfresh()
	case ahead == world.Tick:
		v.step()
	case v.panned || v.revision != v.world.Revision():
		v.revise(0)
		v.wake()
		s.Gather(v.troupes)
	}
}

// step is one tick.
func (v *View) step() {
	s := v.stage
	s.Now += world.Tick
	if s.Now.Clock() == 0 {
		v.revise(1)
	} else {
		v.revise(0)
	}
	s.BeginTick()
	v.wake()
	for _, troupe := range v.troupes {
		troupe.Tick()
	}
	s.Gather(v.troupes)
	v.walker.tick(&s.Walker)
}

func (v *View) placeAfresh() {
	s := v.stage
	s.Now, v.placed = v.world.Now(), true
	v.readWorld()
	s.Clear()
	for _, troupe := range v.troupes {
		troupe.Reset()
	}
	v.wake()
	s.Gather(v.troupes)
}

// revise takes in a changed world. Revisions beyond those of the daily steps
// are the player's doing.
func (v *View) revise(dailySteps int) {
	if revisions := v.world.Revision() - v.revision; revisions != 0 {
		v.stage.Abrupt = revisions != dailySteps
		v.readWorld()
		if index, tile, ok := v.world.Released(); ok && v.stage.Abrupt {
			v.stage.Release = &stage.Release{Species: index, Pos: world.TileCentre(tile)}
		}
	}
}

func (v *View) readWorld() {
	s, w := v.stage, v.world
	if w.Species() != s.Table {
		s.Bodies = Bodies(w.Terrain().Seed(), w.Species())
	}
	v.revision = w.Revision()
	s.Revise(w.Terrain(), w.Census(), w.Species())
	s.Walker.Pos = stage.Footing(s.Terrain, s.Walker.Pos) // a pond may have been dug under it
}

func (v *View) wake() {
	for _, troupe := range v.troupes {
		troupe.Wake()
	}
	v.stage.Abrupt, v.stage.Release, v.panned = false, nil, false
}

// Animals returns every animal that is awake, and the carcasses, in no
// particular order.
func (v *View) Animals() []live.Animal {
	v.catchUp()
	return v.stage.Animals
}

// Live counts the living animals of a species that are awake.
func (v *View) Live(s species.Index) int {
	count := 0
	for _, animal := range v.Animals() {
		if animal.Species == s && animal.State != live.Dead {
			count++
		}
	}
	return count
}

// Body returns a species' baked body.
func (v *View) Body(s species.Index) *creatures.Body { return v.stage.Bodies[s] }

// Band returns the camera's band.
func (v *View) Band() live.Band { return v.stage.Band }

// Events returns what began in the last tick.
func (v *View) Events() []live.Event {
	if !v.placed {
		return nil
	}
	return v.stage.Events
}
