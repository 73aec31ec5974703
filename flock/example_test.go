package flock_test

import (
	"fmt"

	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world/exact"
)

func ExampleFlock() {
	preset, err := flock.FindPreset("parallel")
	if err != nil {
		panic(err)
	}
	fish := preset.Start(exact.NewKey("any text"))
	for range 500 {
		fish.Step(preset.StepSeconds)
	}
	fmt.Printf("polarisation %.1f\n", fish.Order().Polarisation)
	// Output: polarisation 1.0
}

func ExampleVehicle() {
	deer := flock.Vehicle{MaxSpeed: 6, Mass: 0.3}
	pond, rocks := exact.Vec{X: 40}, []flock.Disc{{Centre: exact.Vec{X: 20}, Radius: 4}}
	for range 400 {
		force := deer.Arrive(pond, 8).Add(deer.Avoid(rocks, 2).Scale(2))
		deer.Move(force, 0.05)
	}
	fmt.Printf("%.0f from the pond\n", deer.Pos.Dist(pond))
	// Output: 0 from the pond
}
