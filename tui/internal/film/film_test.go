package film

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"testing"

	"github.com/thicket/thicket/tui/internal/canvas"
)

// greys returns a picture of so many shades, shifted along by some pixels.
func greys(shades, shift int) *canvas.Pixels {
	var p canvas.Pixels
	p.Resize(30, 20)
	for i := range p.Inks {
		shade := min(max(i-shift, 0), shades-1)
		p.Inks[i] = canvas.RGB(uint8(shade/2), uint8(shade/2), uint8((shade+1)/2))
	}
	return &p
}

// worstError returns how far any channel of an enlarged picture is from the original.
func worstError(t *testing.T, got image.Image, want *canvas.Pixels, scale int) (worst int) {
	t.Helper()
	if size := got.Bounds().Size(); size != want.Bounds().Size().Mul(scale) {
		t.Fatalf("the picture is %v", size)
	}
	for y := range want.H * scale {
		for x := range want.W * scale {
			r1, g1, b1, _ := got.At(x, y).RGBA()
			r2, g2, b2, _ := want.At(x/scale, y/scale).RGBA()
			for _, off := range []int{int(r1) - int(r2), int(g1) - int(g2), int(b1) - int(b2)} {
				worst = max(worst, off/0x101, -off/0x101)
			}
		}
	}
	return worst
}

func TestAPNGIsExact(t *testing.T) {
	var file bytes.Buffer
	if err := WritePNG(&file, greys(500, 0), 3); err != nil {
		t.Fatal(err)
	}
	got, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	if off := worstError(t, got, greys(500, 0), 3); off != 0 {
		t.Errorf("a channel is off by %d", off)
	}
}

func TestAGIFPlaysBackItsFrames(t *testing.T) {
	frames := []struct {
		*canvas.Pixels
		tolerance int
	}{{greys(200, 0), 0}, {greys(200, 0), 0}, {greys(255, 9), 0}, {greys(270, 300), 4}}
	reel, file := Reel{Scale: 2, FramesPerSecond: 10}, new(bytes.Buffer)
	for _, frame := range frames {
		reel.Add(frame.Pixels)
	}
	if err := reel.WriteGIF(file); err != nil {
		t.Fatal(err)
	}
	movie, err := gif.DecodeAll(file)
	if err != nil || len(movie.Image) != len(frames) {
		t.Fatalf("%v, or the wrong number of frames", err)
	}
	screen := image.NewRGBA(movie.Image[0].Rect)
	for i, frame := range frames {
		draw.Draw(screen, screen.Rect, movie.Image[i], image.Point{}, draw.Over)
		if off := worstError(t, screen, frame.Pixels, 2); off > frame.tolerance || movie.Delay[i] != 10 {
			t.Errorf("frame %d is off by %d, and lasts %d hundredths", i, off, movie.Delay[i])
		}
	}
}
