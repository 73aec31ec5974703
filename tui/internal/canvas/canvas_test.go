package canvas_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/thicket/thicket/tui/internal/canvas"
)

func ExampleGrid_Text() {
	for _, look := range []canvas.Look{{}, {ASCII: true}} {
		g := canvas.New(12, 3, look)
		g.Text(0, 0, "╭─ 狼 ─╮ \x1b[m", canvas.Style{})
		g.Area(2, 1, 5, 1).Text(-2, 0, "clipped at both ends", canvas.Style{})
		g.Text(0, 2, canvas.Fit("far too long a line", 10)+"|狼", canvas.Style{})
		fmt.Println(g)
	}
	// Output:
	// ╭─ 狼 ─╮ ?[m
	//   ipped
	// far too l…|
	// +- ?  -+ ?[m
	//   ipped
	// far too l.|
}

func TestPixelsAreEncodedForEachDepth(t *testing.T) {
	const grass, sky = 0x87af5f, 0x5fafd7
	picture := canvas.Pixels{W: 2, H: 2, Inks: []canvas.Ink{sky, sky, grass, sky}}
	for depth, want := range map[canvas.Depth]string{
		canvas.TrueColor: "\x1b[38;2;135;175;95;48;2;95;175;215m▄ \x1b[m",
		canvas.Colors256: "\x1b[38;5;107;48;5;74m▄ \x1b[m",
		canvas.NoColor:   "▄ \x1b[m",
	} {
		g := canvas.New(2, 1, canvas.Look{Depth: depth})
		g.Blit(&picture)
		if got := string(g.AppendANSI(nil)); got != want {
			t.Errorf("depth %d: got %q, want %q", depth, got, want)
		}
	}
}

func TestPaletteInksSnapToThemselves(t *testing.T) {
	for index := range 256 {
		depth, ink := canvas.Colors256, canvas.Xterm(uint8(index))
		if index < 16 {
			depth = canvas.Colors16
		}
		if got := depth.Snap(ink); got != ink {
			t.Errorf("entry %d, %06x, snaps to %06x", index, ink, got)
		}
	}
}

func TestAGridOfNoSizeTakesAnyDrawing(t *testing.T) {
	whole := canvas.New(3, 2, canvas.Look{})
	for _, g := range []canvas.Grid{whole.Inset(2, 0), whole.Sub(image.Rect(5, 5, 9, 9)), whole.Area(1, 1, -4, 1), canvas.New(-1, 0, canvas.Look{})} {
		g.Fill(canvas.Cell{Rune: 'x'})
		g.TextCentred(0, "text", canvas.Style{})
		g.Blit(&canvas.Pixels{W: 1, H: 2, Inks: []canvas.Ink{1, 2}})
	}
	if got := whole.String(); got != "\n" {
		t.Errorf("drawing leaked: %q", got)
	}
}
