package art

import "github.com/thicket/thicket/world/exact"

// noise is a smooth random field, from 0 to 1, with features a cell across.
type noise struct {
	key            exact.Key
	shiftX, shiftY uint // a cell's sides are two to these powers
}

func (n noise) at(x, y int) float64 {
	column, row := x>>n.shiftX, y>>n.shiftY
	across, down := ease(x, n.shiftX), ease(y, n.shiftY)
	above := exact.Lerp(n.key.At(column, row).Float(), n.key.At(column+1, row).Float(), across)
	below := exact.Lerp(n.key.At(column, row+1).Float(), n.key.At(column+1, row+1).Float(), across)
	return exact.Lerp(above, below, down)
}

func ease(x int, shift uint) float64 {
	t := float64(x&(1<<shift-1)) / float64(int(1)<<shift)
	return t * t * (3 - 2*t)
}

// FloorDiv divides, rounding down on both sides of zero.
func FloorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
