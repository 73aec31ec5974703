package species_test

import (
	"testing"

	"github.com/thicket/thicket/fauna/species"
)

func TestBuiltin(t *testing.T) {
	if n := len(species.Builtin().All()); n != 26 {
		t.Errorf("%d species", n)
	}
}
