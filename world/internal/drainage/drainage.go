// Package drainage works out where rain runs on a field of heights.
package drainage

import (
	"container/heap"
	"slices"

	"github.com/thicket/thicket/world/internal/relief"
)

// Outlet stands for the cell downstream of one that drains off the field.
const Outlet = -1

// Network joins every cell to the edge of the field by a way that never climbs.
type Network struct {
	// Filled is the ground with each hollow filled to its brim.
	Filled relief.Field
	// Next is the cell that each cell drains into, or Outlet.
	Next []int
	// Flow is the rain that falls on each cell and on all that drain through it.
	Flow []int
}

// Trace floods the ground inward from its edge, always at the lowest cell
// reached so far, so that streams keep to the floors of valleys and hollows.
func Trace(ground relief.Field, rain func(cell int) int) Network {
	side, cells := ground.Side, len(ground.Values)
	n := Network{relief.New(side), make([]int, cells), make([]int, cells)}
	reached := make([]bool, cells)
	front := &frontier{heights: ground.Values}
	reach := func(cell, next int, level int16) {
		reached[cell], n.Next[cell], n.Filled.Values[cell] = true, next, max(level, ground.Values[cell])
		heap.Push(front, cell)
	}
	for cell := range cells {
		if x, y := cell%side, cell/side; min(x, y) == 0 || max(x, y) == side-1 {
			reach(cell, Outlet, ground.Values[cell])
		}
	}
	order := make([]int, 0, cells)
	for front.Len() > 0 {
		cell := heap.Pop(front).(int)
		order = append(order, cell)
		for y := max(cell/side-1, 0); y <= min(cell/side+1, side-1); y++ {
			for x := max(cell%side-1, 0); x <= min(cell%side+1, side-1); x++ {
				if !reached[y*side+x] {
					reach(y*side+x, cell, n.Filled.Values[cell])
				}
			}
		}
	}
	for _, cell := range slices.Backward(order) {
		n.Flow[cell] += rain(cell)
		if next := n.Next[cell]; next != Outlet {
			n.Flow[next] += n.Flow[cell]
		}
	}
	return n
}

// Courses returns the streams that carry at least the given flow, each as its
// cells from the spring down. A tributary ends on a cell of the stream it joins.
func (n Network) Courses(leastFlow int) [][]int {
	feeder := make([]int, len(n.Next)) // each cell's largest, plus one
	for cell, next := range n.Next {
		if next != Outlet && n.Flow[cell] >= leastFlow && (feeder[next] == 0 || n.Flow[cell] > n.Flow[feeder[next]-1]) {
			feeder[next] = cell + 1
		}
	}
	var courses [][]int
	for spring, flow := range n.Flow {
		if flow < leastFlow || feeder[spring] != 0 {
			continue
		}
		course := []int{spring}
		for cell := spring; n.Next[cell] != Outlet; cell = n.Next[cell] {
			course = append(course, n.Next[cell])
			if feeder[n.Next[cell]] != cell+1 {
				break
			}
		}
		courses = append(courses, course)
	}
	return courses
}

// frontier is a heap of cells, lowest first.
type frontier struct {
	heights []int16
	cells   []int
}

func (f *frontier) Len() int      { return len(f.cells) }
func (f *frontier) Swap(i, j int) { f.cells[i], f.cells[j] = f.cells[j], f.cells[i] }
func (f *frontier) Push(cell any) { f.cells = append(f.cells, cell.(int)) }

func (f *frontier) Less(i, j int) bool {
	a, b := f.cells[i], f.cells[j]
	return f.heights[a] < f.heights[b] || f.heights[a] == f.heights[b] && a < b
}

func (f *frontier) Pop() any {
	last := f.cells[len(f.cells)-1]
	f.cells = f.cells[:len(f.cells)-1]
	return last
}
