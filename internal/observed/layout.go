package observed

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// arrange tells the data from the titles and footnotes around it, finds its
// header, and stands it up in columns.
func (t *table) arrange(rows []row) error {
	first := firstData(rows)
	if first < 0 {
		return errNoNumbers
	}
	data := t.dataRows(rows[first:])
	if len(data) == 0 {
		return errNoNumbers
	}
	if across, ok := transposed(data); ok {
		t.assume("the years run across line %d, with a row for each count", data[0].line)
		return t.makeColumns(across[0].cells, across[1:])
	}
	return t.makeColumns(t.header(rows[:first], data), data)
}

// firstData returns the index of the first row that begins as most do: with a
// value in the leftmost column that usually has one. A title that happens to
// hold numbers has a word there, or words where most rows have values.
func firstData(rows []row) int {
	var values []int
	for _, r := range rows {
		for i, cell := range r.cells {
			if !r.comment && isValue(cell) {
				values = append(values, make([]int, max(i+1-len(values), 0))...)
				values[i]++
			}
		}
	}
	if len(values) == 0 {
		return -1
	}
	most := slices.Max(values)
	usual := func(count int) bool { return 2*count > most }
	key := slices.IndexFunc(values, usual)
	return slices.IndexFunc(rows, func(r row) bool {
		if r.comment || key >= len(r.cells) || !isValue(r.cells[key]) {
			return false
		}
		words := 0
		for i, cell := range r.cells[:min(len(r.cells), len(values))] {
			if usual(values[i]) && !isValue(cell) && !isGap(cell) {
				words++
			}
		}
		return words < r.numbers()
	})
}

// dataRows drops comments, and lines of words such as footnotes and repeated
// headers. A row of gaps stays: where there are no years, it holds a place.
func (t *table) dataRows(rows []row) []row {
	var data []row
	var skipped []int
	for _, r := range rows {
		gaps := countFunc(r.cells, isGap)
		switch {
		case r.comment:
		case r.numbers() == 0 && gaps < len(r.cells), t.separator == ' ' && 2*(r.numbers()+gaps) < len(r.cells) && !isValue(r.cells[0]):
			skipped = append(skipped, r.line)
		default:
			data = append(data, r)
		}
	}
	if len(skipped) > 0 {
		t.assume("%s not data", linesAre(skipped))
	}
	return data
}

// linesAre begins a sentence about some lines of the file.
func linesAre(lines []int) string {
	if len(lines) == 1 {
		return fmt.Sprintf("line %d is", lines[0])
	}
	return fmt.Sprintf("line %d and %d more are", lines[0], len(lines)-1)
}

// usualWidth returns the commonest number of cells, or the larger of equals.
func usualWidth(data []row) int {
	rowsOfWidth, usual := map[int]int{}, 0
	for _, r := range data {
		width := len(r.cells)
		if rowsOfWidth[width]++; rowsOfWidth[width] > rowsOfWidth[usual] || rowsOfWidth[width] == rowsOfWidth[usual] && width > usual {
			usual = width
		}
	}
	return usual
}

// transposed turns a table whose first row is a run of years, after a label.
func transposed(data []row) ([]row, bool) {
	const fewestYears = 5
	if len(data) < 2 || len(data[0].cells) <= fewestYears || isValue(data[0].cells[0]) {
		return nil, false
	}
	years := newColumn("", 0, data[0].cells[1:])
	if !years.looksLikeCalendar() || !years.ordered() || len(data)*len(data[0].cells) > maxCells {
		return nil, false
	}
	across := make([]row, len(data[0].cells))
	for i := range across {
		across[i] = row{line: data[0].line, cells: cellsAt(data, i)}
	}
	across[0].cells[0] = "year"
	return across, true
}

func cellsAt(rows []row, index int) []string {
	cells := make([]string, len(rows))
	for i, r := range rows {
		if index < len(r.cells) {
			cells[i] = r.cells[index]
		}
	}
	return cells
}

// header returns the names of the columns, or nil. Of the lines above the data
// it takes the one that gives most different names, which passes over titles
// and rows of units.
func (t *table) header(above, data []row) []string {
	const reach = 12
	width, filled := usualWidth(data), filledColumns(data)
	var best []string
	bestLine, bestScore := 0, 0
	for _, r := range above[max(len(above)-reach, 0):] {
		names := t.namesIn(r, width, filled)
		distinct := slices.Compact(slices.Sorted(slices.Values(names)))
		score := 2 * countFunc(distinct, func(name string) bool { return len(words(name)) > 0 })
		if slices.ContainsFunc(names, isTimeName) {
			score++
		} else if r.comment && (t.separator == ' ' || width == 1) || score < len(filled) {
			continue
		}
		if score > 0 && score >= bestScore {
			best, bestLine, bestScore = names, r.line, score
		}
	}
	if best == nil {
		t.assume("there is no header, so the columns are numbered")
	} else if len(above) > 1 || above[0].comment {
		t.assume("line %d is the header", bestLine)
	}
	return best
}

// filledColumns returns the indexes of the columns that hold anything.
func filledColumns(data []row) []int {
	var holds [maxColumns]bool
	for _, r := range data {
		for i, cell := range r.cells {
			holds[i] = holds[i] || cell != ""
		}
	}
	var filled []int
	for i, held := range holds {
		if held {
			filled = append(filled, i)
		}
	}
	return filled
}

var wideSpace = regexp.MustCompile(`\s{2,}|\t`)

// namesIn lines a row's cells up with the data's columns, or returns nil if
// they do not fit.
func (t *table) namesIn(r row, width int, filled []int) []string {
	names := r.cells
	if spaced := wideSpace.Split(strings.TrimSpace(r.text), -1); len(names) != width && len(spaced) == width {
		names = spaced
	}
	given := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" })
	switch {
	case len(names) == width:
		return names
	case len(given) == len(filled):
		// Tabs were doubled to line the columns up, or lines end in a separator.
		names = make([]string, filled[len(filled)-1]+1)
		for i, index := range filled {
			names[index] = given[i]
		}
		return names
	case r.comment || t.separator == ' ' && len(names) > width:
		return nil
	case len(names) == width-1:
		// R leaves the column of row names without a heading.
		return append([]string{""}, names...)
	case len(names) > width:
		return names
	}
	return nil
}

func (t *table) makeColumns(names []string, data []row) error {
	width := max(len(names), usualWidth(data))
	if width*len(data) > maxCells {
		return fmt.Errorf("the table passes the limit of %d cells", maxCells)
	}
	var short []int
	for i, r := range data {
		if len(r.cells) > width && isValue(r.cells[0]) && isValue(r.cells[width]) {
			return fmt.Errorf("line %d has %d cells where the table has %d; if a number has a separator in it, put it in quotes", r.line, len(r.cells), width)
		}
		if t.separator == ' ' && len(r.cells) < width && width > 2 {
			// With only spaces, there is no telling which cell was left blank.
			short, data[i].cells = append(short, r.line), r.cells[:1]
		}
		t.lines = append(t.lines, r.line)
	}
	if len(short) > 0 {
		t.assume("%s short of cells, and left out", linesAre(short))
	}
	names = append(names, make([]string, width-len(names))...)
	for i, name := range names {
		t.columns = append(t.columns, newColumn(name, i+1, cellsAt(data, i)))
	}
	return nil
}
