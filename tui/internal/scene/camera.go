package scene

import (
	"fmt"
	"image"
	"strings"

	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// Zoom is how much of the world a camera takes in.
type Zoom uint8

// The zooms, nearest first.
const (
	Close Zoom = iota
	Wide
	Atlas
)

// widePx is how many of the world's pixels one dot covers at the wide zoom.
const widePx = 3

func (z Zoom) String() string { return [...]string{"close", "wide", "atlas"}[z] }

// ParseZoom reads a zoom's name, in any letter case.
func ParseZoom(name string) (Zoom, error) { return parseName("zoom", name, Atlas) }

// parseName finds the value, from zero to last, that has a name.
func parseName[T interface {
	~uint8
	fmt.Stringer
}](what, name string, last T) (T, error) {
	var names []string
	for value := T(0); value <= last; value++ {
		if strings.EqualFold(strings.TrimSpace(name), value.String()) {
			return value, nil
		}
		names = append(names, value.String())
	}
	return 0, fmt.Errorf("unknown %s %q: use %s or %s", what, name, strings.Join(names[:last], ", "), last)
}

// Camera is a place to look from. The atlas always shows the whole world, and
// marks Centre on it.
type Camera struct {
	Centre exact.Vec // in the world's pixels
	Zoom   Zoom
}

// Bounds returns the world's pixels that a window of so many cells shows.
func (c Camera) Bounds(cells image.Point, size world.Size) image.Rectangle {
	l := c.lens(cells, size)
	return image.Rectangle{Min: l.corner(l.dots.Min).Point(), Max: l.corner(l.dots.Max).Point()}
}

// ToWorld returns the world's pixel in the middle of a window's cell.
func (c Camera) ToWorld(cell, cells image.Point, size world.Size) exact.Vec {
	l := c.lens(cells, size)
	return l.corner(l.dots.Min.Add(image.Pt(cell.X, 2*cell.Y))).Add(exact.Vec{X: l.pxPerDot / 2, Y: l.pxPerDot})
}

// PxPerCell returns the width of a cell in the world's pixels. A cell is twice
// as tall.
func (c Camera) PxPerCell(cells image.Point, size world.Size) float64 {
	return c.lens(cells, size).pxPerDot
}

// lens maps the world's pixels to dots, which are half cells counted from the
// world's corner.
type lens struct {
	pxPerDot float64
	dots     image.Rectangle // what the window shows
}

func (c Camera) lens(cells image.Point, size world.Size) lens {
	window := image.Pt(max(cells.X, 0), 2*max(cells.Y, 0))
	if c.Zoom == Atlas {
		side := max(min(window.X, window.Y), 1)
		margin := image.Pt((window.X-side)/2, (window.Y-side)/4*2)
		return lens{float64(size) * world.TilePx / float64(side), image.Rectangle{Max: window}.Sub(margin)}
	}
	l := lens{pxPerDot: 1}
	if c.Zoom == Wide {
		l.pxPerDot = widePx
	}
	corner := l.dot(c.Centre).Sub(window.Div(2))
	corner.Y &^= 1 // panning by whole rows keeps each cell's two dots together
	l.dots = image.Rectangle{Max: window}.Add(corner)
	return l
}

func (l lens) dot(px exact.Vec) image.Point {
	return exact.Vec{X: px.X / l.pxPerDot, Y: px.Y / l.pxPerDot}.Point()
}

func (l lens) corner(dot image.Point) exact.Vec { return exact.FromPoint(dot).Scale(l.pxPerDot) }

func (l lens) middle(dot image.Point) exact.Vec {
	return exact.FromPoint(dot).Add(exact.Vec{X: 0.5, Y: 0.5}).Scale(l.pxPerDot)
}

func (l lens) cell(dot image.Point) image.Point {
	return image.Pt(dot.X-l.dots.Min.X, (dot.Y-l.dots.Min.Y)>>1)
}
