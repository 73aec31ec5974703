package sim_test

import (
	"fmt"
	"log"

	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
)

// Take the hares away, and see what becomes of the lynx.
func Example() {
	w, err := sim.New(sim.Config{Seed: "42", Size: world.Small})
	if err != nil {
		log.Fatal(err)
	}
	cull := sim.Change{At: world.Year, Do: sim.Cull, Species: "hare", Share: 1}
	if err := w.Apply(cull); err != nil {
		log.Fatal(err)
	}
	w.Advance(20 * world.Year)

	lynx, _ := w.Species().Find("lynx")
	end, extinct := w.Census().Extinction(lynx)
	fmt.Println(cull.Describe(w.Species()))
	fmt.Println(extinct, end.Why(w.Species()))
	// Output:
	// cull all hares
	// true starved
}
