package observed

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// column is one column of the data, read as numbers where it can be.
type column struct {
	// heading is empty if the file gives none.
	heading string
	// place counts from 1.
	place int
	cells []string
	// values has NaN for a gap or a word; known is the rest of them.
	values, known []float64
	// spelling says how its numbers are written, if not plainly.
	spelling string
	// dated says that the values are dates, read as years.
	dated bool
	// spent marks a column that gives times, names or row numbers.
	spent bool
}

func newColumn(heading string, place int, cells []string) *column {
	c := &column{heading: shown(heading), place: place, cells: cells}
	marksThousands := c.readSpelling()
	c.read(func(cell string) float64 { return number(cell, marksThousands) })
	return c
}

func (c *column) read(value func(cell string) float64) {
	c.values, c.known = make([]float64, len(c.cells)), nil
	for i, cell := range c.cells {
		if c.values[i] = value(cell); !math.IsNaN(c.values[i]) {
			c.known = append(c.known, c.values[i])
		}
	}
}

// readSpelling decides whether 1,200 and 1.200 are thousands here. A comma is,
// unless another cell has a decimal comma. A point is only beside decimal
// commas, or among plain hundreds as in 950 and 1.200.
func (c *column) readSpelling() (marksThousands bool) {
	var doubtful, decimal [2]bool // by comma, by point
	hundreds := false
	for _, cell := range c.cells {
		cell = bare(cell)
		last := strings.LastIndexAny(cell, ",.")
		switch {
		case math.IsNaN(number(cell, false)):
		case last < 0:
			hundreds = hundreds || len(cell) == len("950")
		case thousands.MatchString(cell):
			doubtful[strings.IndexByte(",.", cell[last])] = true
		default:
			decimal[strings.IndexByte(",.", cell[last])] = true
		}
	}
	const comma, point = 0, 1
	switch {
	case decimal[comma]:
		c.spelling = "commas are decimal marks"
		return doubtful[point] && !doubtful[comma]
	case doubtful[comma]:
		c.spelling = "commas set off thousands"
		return true
	case doubtful[point] && hundreds && !decimal[point]:
		c.spelling = "points set off thousands"
		return true
	}
	return false
}

func (c *column) name() string {
	if c.heading == "" {
		return "column " + strconv.Itoa(c.place)
	}
	return c.heading
}

// numeric reports whether the column holds more numbers than words.
func (c *column) numeric() bool { return 2*len(c.known) > len(c.cells)-countFunc(c.cells, isGap) }

// ordered reports whether the values only rise, or only fall.
func (c *column) ordered() bool {
	rises := 0
	for i := 1; i < len(c.known); i++ {
		if c.known[i] == c.known[i-1] {
			return false
		}
		if c.known[i] > c.known[i-1] {
			rises++
		}
	}
	return len(c.known) > 1 && (rises == 0 || rises == len(c.known)-1)
}

// steady reports whether the values are in order and mostly one step apart.
func (c *column) steady() bool {
	if !c.ordered() {
		return false
	}
	steps := make([]float64, len(c.known)-1)
	for i := range steps {
		steps[i] = c.known[i+1] - c.known[i]
	}
	usual := slices.Sorted(slices.Values(steps))[len(steps)/2]
	return 3*countFunc(steps, func(step float64) bool { return math.Abs(step/usual-1) < 0.15 }) >= 2*len(steps)
}

// numbersRows reports whether the values are 1, 2, 3 or 0, 1, 2 and so on.
func (c *column) numbersRows() bool {
	return c.steady() && (c.known[0] == 0 || c.known[0] == 1) && c.known[len(c.known)-1]-c.known[0] == float64(len(c.known)-1)
}

// looksLikeCalendar reports whether the values could be years of a record, in
// any order.
func (c *column) looksLikeCalendar() bool {
	const earliest, latest, sparsest = 1500, 2200, 10
	if len(c.known) < 2 {
		return false
	}
	low, high := slices.Min(c.known), slices.Max(c.known)
	return low >= earliest && high <= latest && high-low <= sparsest*float64(len(c.known))
}

// find returns the column with a name, in any case, or a number.
func find(columns []*column, wanted string) (*column, error) {
	wanted = strings.TrimSpace(wanted)
	if i := slices.IndexFunc(columns, func(c *column) bool { return strings.EqualFold(c.name(), shown(wanted)) }); i >= 0 {
		return columns[i], nil
	}
	if i := slices.IndexFunc(columns, func(c *column) bool { return strconv.Itoa(c.place) == wanted }); i >= 0 {
		return columns[i], nil
	}
	return nil, fmt.Errorf("there is no column %q; give a number, or one of: %s", shown(wanted), listed(columns, 12))
}

// listed names some columns, and counts those past the most to name.
func listed(columns []*column, most int) string {
	var names []string
	for _, c := range columns[:min(len(columns), most)] {
		names = append(names, c.name())
	}
	if len(columns) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(columns)-most)
	}
	return strings.Join(names, ", ")
}
