package scenario

import (
	"github.com/thicket/thicket/fauna"
	"github.com/thicket/thicket/saves"
	"github.com/thicket/thicket/sim"
)

// Opened is a file made ready for play.
type Opened struct {
	World  *sim.World
	View   *fauna.View // nil if nothing has steered or watched one yet
	Screen saves.Screen
	Steps  []saves.Step // those still to come
}

// Open returns a file's world at f.Now. If the file steers or watches a view,
// the animals are exactly as its expectations would see them then.
func Open(f *saves.File, progress func(done float64)) (Opened, error) {
	if !watches(f) || f.Now < beginning(f) {
		w, err := f.Open(progress)
		return Opened{World: w, Screen: f.Screen, Steps: f.Steps}, err
	}
	stage, err := openStage(f, true, progress)
	if err != nil {
		return Opened{}, err
	}
	stage.advanceTo(f.Now)
	screen := f.Screen
	screen.Camera, screen.Walker = &stage.camera, new(stage.view.Walker().Pos)
	return Opened{stage.world, stage.view, screen, stage.steps}, nil
}

// watches passes over a faulty expectation, which need not stop play.
func watches(f *saves.File) bool {
	for _, e := range f.Expectations {
		if c, err := compile(e.That, f.Table()); err == nil && c.needsView {
			return true
		}
	}
	return len(f.Steps) > 0
}
