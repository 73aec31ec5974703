package spelling_test

import (
	"fmt"

	"github.com/thicket/thicket/world/spelling"
)

func ExampleUnknown() {
	known := []string{"hare", "wolf", "starling"}
	for _, typed := range []string{"Wolff", "star", "yak"} {
		fmt.Println(spelling.Unknown("species", typed, known))
	}
	// Output:
	// unknown species "Wolff": did you mean "wolf"?
	// unknown species "star": did you mean "starling"?
	// unknown species "yak": use hare, wolf or starling
}
