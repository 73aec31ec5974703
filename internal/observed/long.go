package observed

import (
	"math"
	"slices"
)

// spreadByName handles a long table, such as year,species,count, in which each
// time has a row for every species. Each name becomes a column of its own,
// with no place in the file.
func (t *table) spreadByName() {
	const mostNames = 100
	times := slices.Compact(slices.Sorted(slices.Values(slices.DeleteFunc(slices.Clone(t.years), math.IsNaN))))
	numeric := keep(t.columns, func(c *column) bool { return !c.spent && c.numeric() && !c.measurement() })
	if 3*len(times) > 2*countFunc(t.years, isKnown) || len(numeric) == 0 {
		return
	}
	for _, labels := range t.labelColumns() {
		names := t.distinct(labels, mostNames+1)
		if len(names) < 2 || len(names) > mostNames || len(names)*len(t.years) > maxCells {
			continue
		}
		counts := numeric[len(numeric)-1]
		t.assume("%s names what %s counts", labels.name(), counts.name())
		for _, c := range t.columns {
			c.spent = true
		}
		for _, name := range names {
			t.columns = append(t.columns, counts.where(labels, name))
		}
		return
	}
}

// labelColumns returns the columns of words, any headed "species" first.
func (t *table) labelColumns() []*column {
	labels := keep(t.columns, func(c *column) bool { return !c.spent && !c.numeric() })
	return append(keep(labels, func(c *column) bool { return slices.Contains(words(c.heading), "species") }), labels...)
}

// distinct returns a column's different cells in order of appearance, up to a limit.
func (t *table) distinct(c *column, limit int) []string {
	var names []string
	for i, cell := range c.cells {
		if len(names) < limit && isKnown(t.years[i]) && !isGap(cell) && !slices.Contains(names, cell) {
			names = append(names, cell)
		}
	}
	return names
}

// where returns the column with gaps in the rows that have another label.
func (c *column) where(labels *column, label string) *column {
	cells := make([]string, len(c.cells))
	for i, cell := range c.cells {
		if labels.cells[i] == label {
			cells[i] = cell
		}
	}
	return newColumn(label, 0, cells)
}
