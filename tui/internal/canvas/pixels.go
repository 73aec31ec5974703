package canvas

import (
	"image"
	"image/color"
)

// Pixels is a picture whose pixels are half a cell tall. It is an
// [image.Image], so it can be written as a PNG too.
type Pixels struct {
	W, H int
	Inks []Ink // row by row
}

// Resize gives the picture a new size, reusing its memory. The inks are left
// for the caller to paint over.
func (p *Pixels) Resize(w, h int) {
	p.W, p.H = max(w, 0), max(h, 0)
	if cap(p.Inks) < p.W*p.H {
		p.Inks = make([]Ink, p.W*p.H)
	}
	p.Inks = p.Inks[:p.W*p.H]
}

// Fill paints every pixel.
func (p *Pixels) Fill(ink Ink) {
	for i := range p.Inks {
		p.Inks[i] = ink
	}
}

// Set paints one pixel; outside the picture it does nothing.
func (p *Pixels) Set(x, y int, ink Ink) {
	if p.holds(x, y) {
		p.Inks[y*p.W+x] = ink
	}
}

// Ink returns one pixel, or black outside the picture.
func (p *Pixels) Ink(x, y int) Ink {
	if !p.holds(x, y) {
		return 0
	}
	return p.Inks[y*p.W+x]
}

func (p *Pixels) holds(x, y int) bool { return uint(x) < uint(p.W) && uint(y) < uint(p.H) }

// At implements [image.Image].
func (p *Pixels) At(x, y int) color.Color { return p.Ink(x, y) }

// Bounds implements [image.Image].
func (p *Pixels) Bounds() image.Rectangle { return image.Rect(0, 0, p.W, p.H) }

// ColorModel implements [image.Image].
func (p *Pixels) ColorModel() color.Model { return color.RGBAModel }

// Blit draws a picture at the grid's top left, two pixels to a cell.
func (g Grid) Blit(p *Pixels) {
	for y := range min(g.H, (p.H+1)/2) {
		top, bottom := p.Inks[2*y*p.W:], p.Inks[min(2*y+1, p.H-1)*p.W:]
		row := g.Row(y)[:min(g.W, p.W)]
		for x := range row {
			row[x] = HalfBlock(top[x], bottom[x])
		}
	}
}

// HalfBlock returns the cell that shows two pixels. A flat cell is a coloured
// space, which looks right in fonts whose blocks fall short.
func HalfBlock(top, bottom Ink) Cell {
	if top == bottom {
		return Cell{' ', Style{Fg: top, Bg: top}}
	}
	return Cell{'▄', Style{Fg: bottom, Bg: top}}
}
