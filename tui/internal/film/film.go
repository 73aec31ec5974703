// Package film writes pictures as PNG stills and GIF loops, enlarged with hard
// edges.
package film

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"maps"
	"slices"

	"golang.org/x/image/draw"

	"github.com/thicket/thicket/tui/internal/canvas"
)

// WritePNG writes a picture with each pixel scale times as wide and tall.
func WritePNG(out io.Writer, p *canvas.Pixels, scale int) error {
	small := image.NewRGBA(p.Bounds())
	draw.Draw(small, small.Rect, p, image.Point{}, draw.Src)
	large := image.NewRGBA(image.Rect(0, 0, p.W*scale, p.H*scale))
	draw.NearestNeighbor.Scale(large, large.Rect, small, small.Rect, draw.Src, nil)
	return png.Encode(out, large)
}

// Reel gathers the frames of a loop. Each holds only what changed since the one
// before, which for a still camera is very little.
type Reel struct {
	Scale           int
	FramesPerSecond int

	movie gif.GIF
	shown []canvas.Ink
}

// unchanged is the palette entry through which the frame before shows.
const unchanged = 0

// Add appends a frame, which must be as large as the others.
func (r *Reel) Add(p *canvas.Pixels) {
	inks, entries := r.choosePalette(p)
	frame := image.NewPaletted(image.Rect(0, 0, p.W*r.Scale, p.H*r.Scale), inks)
	for i, ink := range p.Inks {
		if r.changed(i, ink) {
			r.fillBlock(frame, i%p.W, i/p.W, entries[ink])
		}
	}
	r.shown = append(r.shown[:0], p.Inks...)
	r.movie.Image = append(r.movie.Image, frame)
	r.movie.Delay = append(r.movie.Delay, 100/r.FramesPerSecond)
	r.movie.Disposal = append(r.movie.Disposal, gif.DisposalNone)
}

func (r *Reel) changed(i int, ink canvas.Ink) bool { return r.shown == nil || r.shown[i] != ink }

func (r *Reel) fillBlock(frame *image.Paletted, x, y int, entry uint8) {
	for row := y * r.Scale; row < (y+1)*r.Scale; row++ {
		for column := x * r.Scale; column < (x+1)*r.Scale; column++ {
			frame.SetColorIndex(column, row, entry)
		}
	}
}

// choosePalette keeps a frame's commonest inks exactly. If there are more than
// a GIF can hold, the rest get the nearest of those.
func (r *Reel) choosePalette(p *canvas.Pixels) (color.Palette, map[canvas.Ink]uint8) {
	uses := map[canvas.Ink]int{}
	for i, ink := range p.Inks {
		if r.changed(i, ink) {
			uses[ink]++
		}
	}
	inks, entries := color.Palette{unchanged: color.Transparent}, map[canvas.Ink]uint8{}
	for _, ink := range slices.SortedFunc(maps.Keys(uses), func(a, b canvas.Ink) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) }) {
		if len(inks) < 256 {
			entries[ink], inks = uint8(len(inks)), append(inks, ink)
		} else {
			entries[ink] = uint8(1 + inks[1:].Index(ink))
		}
	}
	return inks, entries
}

// WriteGIF writes the frames as an endless loop.
func (r *Reel) WriteGIF(out io.Writer) error { return gif.EncodeAll(out, &r.movie) }
