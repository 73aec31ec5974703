package flock

import (
	"image"

	"github.com/thicket/thicket/world/exact"
)

// Grid finds the points near a place. The zero value is an empty grid, and
// building one again reuses its memory.
type Grid struct {
	origin     exact.Vec
	perUnit    float64 // cells in a unit of length
	cols, rows int
	starts     []int32     // where each cell's points begin, row by row
	points     []exact.Vec // sorted by cell
	indices    []int32     // each sorted point's place in the caller's slice
	slots      []int32     // each of the caller's points' place in the sorted ones
}

// Build files a copy of the points in square cells. A good side for them is
// the usual search radius.
func (g *Grid) Build(points []exact.Vec, cellSide float64) {
	g.fit(points, cellSide)
	g.starts = resize(g.starts, g.cols*g.rows+2)
	g.points = resize(g.points, len(points))
	g.indices = resize(g.indices, len(points))
	g.slots = resize(g.slots, len(points))

	// A counting sort. Tallies sit two places up, so that dealing the points
	// out leaves each cell's start in its own place.
	clear(g.starts)
	for i, p := range points {
		cell := g.row(p.Y)*g.cols + g.col(p.X)
		g.slots[i] = int32(cell) // for now
		g.starts[cell+2]++
	}
	for cell := 2; cell < len(g.starts); cell++ {
		g.starts[cell] += g.starts[cell-1]
	}
	for i, cell := range g.slots {
		slot := g.starts[cell+1]
		g.starts[cell+1]++
		g.points[slot], g.indices[slot], g.slots[i] = points[i], int32(i), slot
	}
}

// fit lays cells over the points, larger ones if there would be too many.
func (g *Grid) fit(points []exact.Vec, cellSide float64) {
	var low, high exact.Vec
	if len(points) > 0 {
		low, high = points[0], points[0]
	}
	for _, p := range points {
		if p.X < low.X || p.Y < low.Y || p.X > high.X || p.Y > high.Y {
			low = exact.Vec{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
			high = exact.Vec{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
	}
	most := 4*len(points) + 64
	g.starts = resize(g.starts, most+2)
	g.origin, g.cols, g.rows, g.perUnit = low, 1, 1, 0
	for perUnit := 1 / max(cellSide, 1e-9); perUnit > 1e-300; perUnit *= 0.75 {
		span := high.Sub(low).Scale(perUnit)
		if (span.X+1)*(span.Y+1) <= float64(most) {
			g.cols, g.rows, g.perUnit = int(span.X)+1, int(span.Y)+1, perUnit
			return
		}
	}
}

func (g *Grid) col(x float64) int { return cellAt((x-g.origin.X)*g.perUnit, g.cols) }
func (g *Grid) row(y float64) int { return cellAt((y-g.origin.Y)*g.perUnit, g.rows) }

func cellAt(at float64, cells int) int {
	if at >= float64(cells) {
		return cells - 1
	}
	if at > 0 {
		return int(at)
	}
	return 0
}

// cover returns the cells that a disc may touch.
func (g *Grid) cover(centre exact.Vec, radius float64) image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(g.col(centre.X-radius), g.row(centre.Y-radius)),
		Max: image.Pt(g.col(centre.X+radius)+1, g.row(centre.Y+radius)+1),
	}
}

// run returns the slots of the points in one row of some cells.
func (g *Grid) run(row int, cells image.Rectangle) (first, end int) {
	return int(g.starts[row*g.cols+cells.Min.X]), int(g.starts[row*g.cols+cells.Max.X])
}

// count returns the number of points in some cells.
func (g *Grid) count(cells image.Rectangle) int {
	total := 0
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		first, end := g.run(row, cells)
		total += end - first
	}
	return total
}

// nth returns the slot of the nth point in some cells, for n below their count.
func (g *Grid) nth(cells image.Rectangle, n int) int {
	for row := cells.Min.Y; ; row++ {
		first, end := g.run(row, cells)
		if first+n < end {
			return first + n
		}
		n -= end - first
	}
}

// Within appends to into the index of every point within radius of centre.
func (g *Grid) Within(centre exact.Vec, radius float64, into []int) []int {
	if len(g.points) == 0 {
		return into
	}
	disc, cells := Disc{centre, radius}, g.cover(centre, radius)
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		for slot, end := g.run(row, cells); slot < end; slot++ {
			if disc.Contains(g.points[slot]) {
				into = append(into, int(g.indices[slot]))
			}
		}
	}
	return into
}

// resize returns a slice of length n to write over. When s is too small it
// leaves room to spare, so that a number that wavers does not allocate again.
func resize[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, n+n/2)
	}
	return s[:n]
}
