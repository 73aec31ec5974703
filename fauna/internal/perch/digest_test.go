package perch_test

import (
	"image"
	"testing"

	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
)

func TestNothingThatSittersDoTouchesTheDigest(t *testing.T) {
	watched, err := sim.New(sim.Config{Seed: "perches", Size: world.Small})
	if err != nil {
		t.Fatal(err)
	}
	unwatched, view := watched.Fork(), watched.NewView()
	states := map[live.State]bool{}
	for _, id := range []string{"dove", "raven", "bat", "starling", "dove", "dove"} {
		index, _ := watched.Species().Find(id)
		pos, _ := view.Nearest(index, view.Walker().Pos)
		view.SetCamera(image.Rect(-60, -40, 60, 40).Add(pos.Point()))
		for tick := range 30 * world.TicksPerSecond {
			if tick == world.TicksPerSecond {
				view.Startle(pos)
			}
			watched.Advance(world.Tick)
			view.Tick()
			for _, animal := range view.Animals() {
				states[animal.State] = states[animal.State] || animal.Species == index
			}
		}
	}
	if !states[live.Perching] || !states[live.Fleeing] || !states[live.Arriving] {
		t.Fatalf("the sitters did too little to tell: %v", states)
	}
	if unwatched.Advance(watched.Now() - unwatched.Now()); watched.Digest() != unwatched.Digest() {
		t.Errorf("watched %s, unwatched %s", watched.Digest(), unwatched.Digest())
	}
}
