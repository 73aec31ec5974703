package tui

import (
	"image/color"
	"testing"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna"
	"github.com/thicket/thicket/fauna/species"
)

func TestSpriteSheetHoldsEveryBodysInks(t *testing.T) {
	bodies := fauna.Bodies("42", species.Builtin())
	sheet := SpriteSheet(bodies, 1)
	seen := map[color.Color]bool{}
	for y := range sheet.Bounds().Dy() {
		for x := range sheet.Bounds().Dx() {
			seen[sheet.At(x, y)] = true
		}
	}
	for _, body := range bodies {
		if !seen[body.Inks[creatures.Flank]] || !seen[body.Genome.Biome.Ground()] {
			t.Errorf("no %s on its ground", body.Genome.ID)
		}
	}
}
