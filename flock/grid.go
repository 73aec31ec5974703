package flock

import (
	"slices"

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
	cells      []int32     // each of the caller's points' cell
}

// Build files a copy of the points in square cells. A good side for them is
// the usual search radius.
func (g *Grid) Build(points []exact.Vec, cellSide float64) {
	g.fit(points, cellSide)
	g.starts = resize(g.starts, g.cols*g.rows+2)
	g.points = resize(g.points, len(points))
	g.indices = resize(g.indices, len(points))
	g.cells = resize(g.cells, len(points))

	// A counting sort. Tallies sit two places up, so that dealing the points
	// out leaves each cell's start in its own place.
	clear(g.starts)
	for i, p := range points {
		cell := g.row(p.Y)*g.cols + g.col(p.X)
		g.cells[i] = int32(cell)
		g.starts[cell+2]++
	}
	for cell := 2; cell < len(g.starts); cell++ {
		g.starts[cell] += g.starts[cell-1]
	}
	for i, cell := range g.cells {
		slot := g.starts[cell+1]
		g.starts[cell+1]++
		g.points[slot], g.indices[slot] = points[i], int32(i)
	}
}

// fit lays cells over the points, larger ones if there would be too many.
func (g *Grid) fit(points []exact.Vec, cellSide float64) {
	var low, high exact.Vec
	if len(points) > 0 {
		low, high = points[0], points[0]
	}
	for _, p := range points {
		low = exact.Vec{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = exact.Vec{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	most := 4*len(points) + 64
	g.starts = slices.Grow(g.starts[:0], most+2)
	g.origin, g.cols, g.rows, g.perUnit = low, 1, 1, 0
	for perUnit := 1 / max(cellSide, 1e-9); perUnit > 0; perUnit *= 0.75 {
		span := high.Sub(low).Scale(perUnit)
		if (span.X+1)*(span.Y+1) <= float64(most) {
			g.cols, g.rows, g.perUnit = int(span.X)+1, int(span.Y)+1, perUnit
			return
		}
		if perUnit < 1e-300 {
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

// Within appends to into the index of every point within radius of centre.
func (g *Grid) Within(centre exact.Vec, radius float64, into []int) []int {
	if len(g.points) == 0 {
		return into
	}
	disc := Disc{centre, radius}
	left, right := g.col(centre.X-radius), g.col(centre.X+radius)
	for row, last := g.row(centre.Y-radius), g.row(centre.Y+radius); row <= last; row++ {
		for slot := g.starts[row*g.cols+left]; slot < g.starts[row*g.cols+right+1]; slot++ {
			if disc.Contains(g.points[slot]) {
				into = append(into, int(g.indices[slot]))
			}
		}
	}
	return into
}

// resize returns s at length n, with whatever it held.
func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
