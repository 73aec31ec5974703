package observed

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/thicket/thicket/fauna/series"
)

// counts returns the columns wanted, or else those that look like counts.
func (t *table) counts(wanted []string) ([]Count, error) {
	t.spreadByName()
	columns, err := t.choose(wanted)
	if err != nil {
		return nil, err
	}
	var counts []Count
	repeated := false
	for _, c := range columns {
		t.noteDoubts(c)
		s, averaged := t.seriesOf(c)
		if s.Len() < 2 {
			return nil, fmt.Errorf("%s has counts for fewer than 2 different times", c.name())
		}
		counts, repeated = append(counts, Count{c.name(), s, t.unit}), repeated || averaged
	}
	if repeated {
		t.assume("rows with the same time are averaged")
	}
	return counts, nil
}

func (t *table) choose(wanted []string) ([]*column, error) {
	if len(wanted) == 0 {
		return t.likelyCounts()
	}
	var chosen []*column
	for _, name := range wanted {
		c, err := find(t.columns, name)
		switch {
		case err != nil:
			return nil, err
		case !c.numeric() || c.dated:
			return nil, fmt.Errorf("%s does not hold numbers", c.name())
		case c.signed():
			return nil, fmt.Errorf("%s has negative values, so it cannot be a count", c.name())
		}
		chosen = append(chosen, c)
	}
	return chosen, nil
}

// likelyCounts takes every column of numbers in a small table. Among many it
// keeps those that are whole, mostly filled in and not named as measurements.
func (t *table) likelyCounts() ([]*column, error) {
	const few = 4
	numeric := keep(t.columns, func(c *column) bool { return !c.spent && c.numeric() })
	likely := keep(numeric, func(c *column) bool { return !c.signed() })
	if len(likely) == 0 && len(numeric) > 0 {
		return nil, fmt.Errorf("counts cannot be negative, and there are negative values in %s", listed(numeric, few))
	}
	if len(likely) == 0 {
		return nil, errors.New("found no column of counts beside the time; if that column is the counts, pass --time none")
	}
	tests := []func(*column) bool{func(c *column) bool { return !c.measurement() }}
	if len(likely) > few {
		tests = append(tests,
			func(c *column) bool { return 2*len(c.known) > countFunc(t.years, isKnown) || c.place == 0 },
			func(c *column) bool { return slices.Max(c.known) > 1 })
	}
	for _, test := range tests {
		if passed := keep(likely, test); len(passed) > 0 {
			likely = passed
		}
	}
	if whole := keep(likely, (*column).whole); len(numeric) > 2*len(likely) && len(whole) > 0 {
		likely = whole
	}
	rest := keep(t.columns, func(c *column) bool {
		return !c.spent && !slices.Contains(likely, c) && (c.heading != "" || c.numeric())
	})
	if len(rest) > 0 {
		t.assume("not counts, and left out (--columns chooses): %s", listed(rest, 3))
	}
	return likely, nil
}

func keep(columns []*column, test func(*column) bool) []*column {
	return slices.DeleteFunc(slices.Clone(columns), func(c *column) bool { return !test(c) })
}

func isKnown(value float64) bool { return !math.IsNaN(value) }

func (c *column) whole() bool {
	return !slices.ContainsFunc(c.known, func(value float64) bool { return value != math.Trunc(value) })
}

func (c *column) measurement() bool {
	return slices.ContainsFunc(words(c.heading), func(word string) bool {
		return strings.Contains(word, "%") || slices.Contains([]string{
			"rate", "ratio", "proportion", "percent", "survival", "age", "temp", "temperature", "rain", "rainfall", "precip",
			"precipitation", "depth", "lat", "latitude", "lon", "longitude", "id", "se", "sd", "ci",
		}, word)
	})
}

// signed reports whether the column has negative values, other than a code for
// "not counted" such as -999.
func (c *column) signed() bool {
	return slices.ContainsFunc(c.known, func(value float64) bool {
		return value < 0 && !slices.Contains([]float64{-1, -9, -99, -999, -9999, -99999, -99.9, -999.9}, value)
	})
}

// noteDoubts owns up to how a column's cells were read.
func (t *table) noteDoubts(c *column) {
	if c.spelling != "" && !slices.Contains(t.assumed, c.spelling) {
		t.assume("%s", c.spelling)
	}
	var unread []int
	gaps := 0
	for i, cell := range c.cells {
		switch {
		case c.values[i] >= 0 || !isKnown(t.years[i]):
		case isGap(cell) || c.values[i] < 0:
			gaps++
		default:
			unread = append(unread, i)
		}
	}
	if len(unread) > 0 {
		t.assume("%q on line %d is not a number, and is a gap in %s", shown(c.cells[unread[0]]), t.lines[unread[0]], c.name())
	}
	if gaps += len(unread); gaps > 0 && c.place > 0 {
		t.assume("%s is missing from %d of the rows; gaps are bridged by straight lines", c.name(), gaps)
	}
}

// seriesOf puts a column's counts in order of time, averaging any that share one.
func (t *table) seriesOf(c *column) (s series.Series, averaged bool) {
	var rows []int
	for i, value := range c.values {
		if value >= 0 && isKnown(t.years[i]) {
			rows = append(rows, i)
		}
	}
	slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(t.years[a], t.years[b]) })
	sharing := 0.0
	for _, i := range rows {
		if last := s.Len() - 1; last >= 0 && s.Years[last] == t.years[i] {
			sharing, averaged = sharing+1, true
			s.Values[last] += (c.values[i] - s.Values[last]) / sharing
		} else {
			s.Years, s.Values, sharing = append(s.Years, t.years[i]), append(s.Values, c.values[i]), 1
		}
	}
	return s, averaged
}
