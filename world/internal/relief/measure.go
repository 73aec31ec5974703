package relief

import "math"

// Ranking tallies scores, to tell which of them make up a given share.
type Ranking struct {
	tally [1 << 16]int32
	count int
}

// Add tallies a score. Those beyond the range of an int16 tie at its ends.
func (r *Ranking) Add(score int) {
	r.tally[min(max(score, math.MinInt16), math.MaxInt16)-math.MinInt16]++
	r.count++
}

// Count returns the number of scores tallied.
func (r *Ranking) Count() int { return r.count }

// Top returns the score that the best n reach.
func (r *Ranking) Top(n int) int {
	i := len(r.tally) - 1
	for n -= int(r.tally[i]); n > 0 && i > 0; n -= int(r.tally[i]) {
		i--
	}
	return i + math.MinInt16
}

// Percentiles returns a function that places a score among those tallied, from
// 0 for the lowest to 255 for the highest.
func (r *Ranking) Percentiles() func(score int16) uint8 {
	table := make([]uint8, len(r.tally))
	below := int64(0)
	for i, n := range r.tally {
		table[i] = uint8(min(255, 256*below/int64(max(r.count, 1))))
		below += int64(n)
	}
	return func(score int16) uint8 { return table[int(score)-math.MinInt16] }
}

// Step is the distance between neighbouring cells in a field of Distances.
const Step = 5

// Distances returns how far each cell lies from the nearest source.
func Distances(side int, isSource func(i int) bool) Field {
	const diagonal, far = 7, math.MaxInt16 / 2
	f := New(side)
	for i := range f.Values {
		if !isSource(i) {
			f.Values[i] = far
		}
	}
	sweep := func(from, by int) {
		for y := from; y >= 0 && y < side; y += by {
			row, behind, last := f.row(y), f.row(y-by), int16(far)
			for x := from; x >= 0 && x < side; x += by {
				corner := min(behind[max(x-1, 0)], behind[min(x+1, side-1)])
				last = min(row[x], min(last, behind[x])+Step, corner+diagonal)
				row[x] = last
			}
		}
	}
	sweep(0, 1)
	sweep(side-1, -1)
	return f
}

// Run is a stretch of one row of a grid: the cells from Start up to End.
type Run struct{ Start, End int32 }

// Patch is a set of cells of one kind that are joined by their sides.
type Patch struct {
	Kind  uint8
	Cells int
	Runs  []Run
}

// Patches divides a square grid into patches, in the order of their first cells.
func Patches(side int, kind func(i int) uint8) []Patch {
	runs, kinds := findRuns(side, kind)
	first := make([]int, len(runs)) // a union-find forest of runs
	root := func(i int) int {
		for first[i] != i {
			first[i] = first[first[i]]
			i = first[i]
		}
		return i
	}
	oldest := 0
	for i, run := range runs {
		first[i] = i
		for runs[oldest].End <= run.Start-int32(side) {
			oldest++
		}
		for above := oldest; runs[above].Start < run.End-int32(side); above++ {
			if kinds[above] == kinds[i] {
				a, b := root(above), root(i)
				first[max(a, b)] = min(a, b)
			}
		}
	}
	var patches []Patch
	number := make([]int, len(runs))
	for i, run := range runs {
		if root(i) == i {
			number[i] = len(patches)
			patches = append(patches, Patch{Kind: kinds[i]})
		}
		patch := &patches[number[root(i)]]
		patch.Cells += int(run.End - run.Start)
		patch.Runs = append(patch.Runs, run)
	}
	return patches
}

func findRuns(side int, kind func(i int) uint8) (runs []Run, kinds []uint8) {
	for y := range side {
		for x := range side {
			i := y*side + x
			if k := kind(i); x == 0 || k != kinds[len(kinds)-1] {
				runs, kinds = append(runs, Run{Start: int32(i)}), append(kinds, k)
			}
			runs[len(runs)-1].End = int32(i + 1)
		}
	}
	return runs, kinds
}

// Each calls visit with every cell of the patch.
func (p Patch) Each(visit func(i int)) {
	for _, run := range p.Runs {
		for i := run.Start; i < run.End; i++ {
			visit(int(i))
		}
	}
}
