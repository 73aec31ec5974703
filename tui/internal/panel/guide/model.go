package guide

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/scene"
	"github.com/thicket/thicket/tui/internal/ui"
	"github.com/thicket/thicket/world/exact"
)

// model is an animal sitting for its portrait.
type model struct {
	body  *creatures.Body
	pose  creatures.Pose
	frame int
}

// draw fills the stage with the animal's ground and shows it enlarged zoom
// times, on a floor that would centre something tallestPx high.
func (m model) draw(stage canvas.Grid, zoom, tallestPx int) {
	size := m.body.Extent(m.pose, creatures.Close).Size().Mul(zoom)
	w, h := min(size.X+2, stage.W), min(rowsFor(size.Y), stage.H)
	floor := min((stage.H+rowsFor(zoom*tallestPx)+1)/2, stage.H)

	scene.Portrait(stage, m.body, m.pose, m.frame)
	stage.Fill(stage.At(stage.W-1, 0)) // a corner is bare ground
	scene.Portrait(stage.Area((stage.W-w)/2, floor-h, w, h), m.body, m.pose, m.frame)
}

// rowsFor returns the rows that a portrait needs for a height and its margins.
func rowsFor(heightPx int) int { return (heightPx + 3) / 2 }

// fleck scatters darker dots over the bare ground of a stage, so that it does
// not read as a flat field.
func fleck(stage canvas.Grid) {
	const oneIn, shade = 16, 0.3
	bare, random := stage.At(stage.W-1, 0), exact.NewKey("flecks").Stream()
	dot := canvas.HalfBlock(bare.Bg, bare.Bg.Mix(ui.Paper, shade))
	for y := range stage.H {
		for x := range stage.W {
			if random.IntN(oneIn) == 0 && stage.At(x, y) == bare {
				stage.Set(x, y, dot)
			}
		}
	}
}
