// Package observed reads tables of real counts as people publish them, and says
// what it had to assume.
package observed

import (
	"errors"
	"fmt"
	"io"

	"github.com/thicket/thicket/fauna/series"
)

// Limits far above any real record.
const (
	MaxBytes   = 8 << 20
	maxColumns = 2000
	maxCells   = 2_000_000
)

// Choice overrides the guesses. Columns are given by name, or by number from 1.
type Choice struct {
	Time   string
	Counts []string
}

// Record is what a table holds.
type Record struct {
	Counts []Count
	// Assumed lists the guesses made, each as a phrase.
	Assumed []string
}

// Count is one column of counts. Its name is safe to print.
type Count struct {
	Name string
	series.Series
	toldIn unit
}

// Read makes sense of a table, or names the reason why it cannot.
func Read(from io.Reader, choice Choice) (Record, error) {
	data, err := io.ReadAll(io.LimitReader(from, MaxBytes+1))
	if err != nil {
		return Record{}, err
	}
	if len(data) > MaxBytes {
		return Record{}, fmt.Errorf("the file is larger than the limit of %d MB", MaxBytes>>20)
	}
	var t table
	lines, err := t.decode(data)
	if err != nil {
		return Record{}, err
	}
	rows, err := t.split(lines)
	if err != nil {
		return Record{}, err
	}
	if err := t.arrange(rows); err != nil {
		return Record{}, err
	}
	if err := t.findYears(choice); err != nil {
		return Record{}, err
	}
	counts, err := t.counts(choice.Counts)
	return Record{counts, t.assumed}, err
}

var errNoNumbers = errors.New("found no rows of numbers; expected a table such as year,hare,lynx with a row for each year")

// table is a file part of the way to being understood.
type table struct {
	separator separator
	columns   []*column
	// lines and years give each row's place in the file and in time. A row
	// with no time has NaN.
	lines   []int
	years   []float64
	unit    unit
	assumed []string
}

func (t *table) assume(format string, args ...any) {
	t.assumed = append(t.assumed, fmt.Sprintf(format, args...))
}
