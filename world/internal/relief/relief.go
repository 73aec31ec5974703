// Package relief makes and measures smooth square fields of whole numbers:
// heights, rainfall and the like. Whole numbers give the same land on every CPU.
package relief

import "github.com/thicket/thicket/world/exact"

// Field holds Side by Side values, row by row.
type Field struct {
	Side   int
	Values []int16
}

// New returns a field of zeroes.
func New(side int) Field { return Field{side, make([]int16, side*side)} }

// Octaves describes fractal noise: random bumps every Longest cells, up to
// Amplitude high, and then at each half of that spacing down to Shortest, each
// KeepPercent as high as the last.
type Octaves struct{ Longest, Shortest, Amplitude, KeepPercent int }

// Noise returns a field of fractal noise about zero.
func Noise(key exact.Key, side int, o Octaves) Field {
	return New(side/o.Longest).Refine(key, side, o)
}

// Refine enlarges f smoothly to the given side, adding the octaves of noise on
// the way. It may overwrite f.
func (f Field) Refine(key exact.Key, side int, o Octaves) Field {
	for amplitude := o.Amplitude; f.Side < side; f = f.doubled() {
		if spacing := side / f.Side; spacing <= o.Longest && spacing >= o.Shortest {
			f.roughen(key.Nth(spacing), amplitude)
			amplitude = amplitude * o.KeepPercent / 100
		}
	}
	return f
}

func (f Field) roughen(key exact.Key, amplitude int) {
	stream := key.Stream()
	for i := range f.Values {
		f.Values[i] += int16(stream.IntN(2*amplitude+1) - amplitude)
	}
}

// doubled subdivides f as a quartic B-spline, whose bump is so nearly round
// that no trace of the grid shows in the contours.
func (f Field) doubled() Field {
	out := New(2 * f.Side)
	blend := make([]int32, f.Side+2)
	for y := range out.Side {
		towards := 2*(y%2) - 1
		own, near, far := f.row(y/2), f.row(y/2+towards), f.row(y/2-towards)
		for x := range own {
			blend[x+1] = 10*int32(own[x]) + 5*int32(near[x]) + int32(far[x])
		}
		blend[0], blend[f.Side+1] = blend[1], blend[f.Side]
		row := out.row(y)
		for x := range own {
			left, middle, right := blend[x], 10*blend[x+1], blend[x+2]
			row[2*x] = int16((5*left + middle + right) >> 8)
			row[2*x+1] = int16((left + middle + 5*right) >> 8)
		}
	}
	return out
}

func (f Field) row(y int) []int16 {
	y = min(max(y, 0), f.Side-1)
	return f.Values[y*f.Side:][:f.Side]
}

// At returns the value in a cell, or in the nearest cell if that is outside.
func (f Field) At(x, y int) int { return int(f.row(y)[min(max(x, 0), f.Side-1)]) }

// Sample returns the value at a point between cells.
func (f Field) Sample(at exact.Vec) float64 {
	cell := at.Point()
	within := at.Sub(exact.FromPoint(cell))
	along := func(y int) float64 {
		return exact.Lerp(float64(f.At(cell.X, y)), float64(f.At(cell.X+1, y)), within.X)
	}
	return exact.Lerp(along(cell.Y), along(cell.Y+1), within.Y)
}
