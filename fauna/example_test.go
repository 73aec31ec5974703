package fauna_test

import (
	"fmt"
	"image"
	"slices"

	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
)

func ExampleView() {
	w, err := sim.New(sim.Config{Seed: "42"})
	if err != nil {
		panic(err)
	}
	view := w.NewView()
	view.SetCamera(image.Rect(-60, -38, 60, 38).Add(view.Opening().Point()))
	for range 3 * world.Hour {
		w.Advance(world.Tick)
		view.Tick()
	}
	animals := view.Animals()
	drinker := animals[slices.IndexFunc(animals, func(a live.Animal) bool { return a.State == live.Drinking })]
	fmt.Printf("%v: a %s is %s", w.Now(), w.Species().All()[drinker.Species].Name, drinker.Why)
	// Output: 0y 0d 20:00: a deer is thirsty, and at the water
}
