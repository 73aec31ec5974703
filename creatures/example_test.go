package creatures_test

import (
	"fmt"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

func ExampleBake() {
	genome := creatures.NewGenome(exact.NewKey("42"), creatures.Traits{
		ID: "deer", Kind: "deer", Role: creatures.Grazer, Biome: world.Meadow, MassKg: 60,
		Activity: creatures.Diurnal, GroupMin: 4, GroupMax: 10,
	})
	body := creatures.Bake(genome)
	fmt.Println(body.Name + ": " + body.Description)
	fmt.Println(body.Sprite(creatures.Stand, 0, creatures.Close))
	// Output:
	// Soulvew: A compact, tawny deer with crowned antlers, a dark nose and a dark tail; the hinds go bare-headed. It lives in herds of 4 to 10, and is about by day. Dark above and pale below, it melts into the meadow grass.
	// ......a.a.a
	// ......a.a.a
	// .......aaa.
	// .......obo.
	// .......oeod
	// .......ow..
	// bbbbbbbow..
	// dooooooo...
	// .oowwwoo...
	// .o.f.f.o...
	// .o.f.f.o...
	// .d.f.f.d...
}
