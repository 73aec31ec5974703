package observed

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// timeUnit is a unit that a heading may name.
type timeUnit struct {
	words   []string
	perYear float64
}

// timeUnits puts the surest signs of a column of times first.
var timeUnits = []timeUnit{
	{[]string{"year", "years", "yr", "jahr", "année", "annee", "año", "ano", "anno", "år", "aar", "jaar", "rok", "vuosi", "год", "年"}, 1},
	{[]string{"date", "datum", "fecha"}, 1},
	{[]string{"month", "months"}, 12},
	{[]string{"week", "weeks"}, 365.25 / 7},
	{[]string{"day", "days"}, 365.25},
	{[]string{"time", "t", "winter", "season"}, 1},
	{[]string{"hour", "hours"}, 365.25 * 24},
}

// Places in timeUnits.
const (
	yearUnit = iota
	dateUnit
	monthUnit
	_
	dayUnit
)

// names reports whether a heading is about the unit: "Year" and "time (days)"
// are, but "kills per year" is not.
func (u timeUnit) names(heading string) bool {
	parts := words(heading)
	return len(parts) <= 2 && slices.ContainsFunc(parts, func(word string) bool {
		return slices.Contains(u.words, word) && (len(word) > 1 || len(parts) == 1)
	})
}

func unitOf(heading string) int {
	return slices.IndexFunc(timeUnits, func(u timeUnit) bool { return u.names(heading) })
}

func isTimeName(heading string) bool { return unitOf(heading) >= 0 }

// findYears gives every row its time, and sets aside any row numbers.
func (t *table) findYears(choice Choice) error {
	for _, c := range t.columns {
		c.readDates()
	}
	clock, err := t.clock(choice)
	if err != nil {
		return err
	}
	if first := t.columns[0]; first != clock && len(t.columns) > 1 && first.numbersRows() {
		first.spent = true
		t.assume("column 1 only numbers the rows")
	}
	if clock == nil {
		t.assume("there is no column of years, so each row is one year")
		for i := range t.lines {
			t.years = append(t.years, float64(i+1))
		}
		return nil
	}
	t.readClock(clock)
	t.chooseUnit(clock)
	return nil
}

// clock returns the column that gives the time, or nil if none does.
func (t *table) clock(choice Choice) (*column, error) {
	if strings.EqualFold(choice.Time, "none") {
		return nil, nil
	}
	if choice.Time != "" {
		c, err := find(t.columns, choice.Time)
		if err == nil && !c.numeric() {
			err = fmt.Errorf("%s holds no years or dates", c.name())
		}
		return c, err
	}
	var tests []func(*column) bool
	for _, unit := range timeUnits {
		tests = append(tests, func(c *column) bool { return unit.names(c.heading) })
	}
	tests = append(tests,
		func(c *column) bool { return c.dated },
		func(c *column) bool { return c.place <= 2 && len(t.columns) > 1 && c.looksLikeCalendar() },
		func(c *column) bool { return c.place == 1 && len(t.columns) > 1 && c.steady() && !c.numbersRows() })
	for _, test := range tests {
		if i := slices.IndexFunc(t.columns, func(c *column) bool { return c.numeric() && test(c) }); i >= 0 {
			return t.columns[i], nil
		}
	}
	if i := slices.IndexFunc(t.columns, func(c *column) bool { return unitOf(c.heading) == yearUnit || unitOf(c.heading) == dateUnit }); i >= 0 {
		return nil, fmt.Errorf("cannot read %q in %s as a time; write 1959, 1959-60 or 1959-12-31, or pass --time none for a row a year",
			shown(t.columns[i].cells[0]), t.columns[i].name())
	}
	return nil, nil
}

func (t *table) readClock(clock *column) {
	clock.spent, t.years = true, slices.Clone(clock.values)
	unit := unitOf(clock.heading)
	switch {
	case clock.dated:
		t.assume("%s gives the date, so that %s is the year %.1f", clock.name(), shown(clock.cells[0]), clock.values[0])
	case unit >= 0 && timeUnits[unit].perYear != 1:
		t.assume("%s gives the time, in %s", clock.name(), timeUnits[unit].words[1])
		for i := range t.years {
			t.years[i] /= timeUnits[unit].perYear
		}
	default:
		t.assume("%s gives the time, in years", clock.name())
		t.addMonths()
	}
	for _, c := range t.columns {
		c.spent = c.spent || isTimeName(c.heading) && len(words(c.heading)) == 1
	}
	var timeless []int
	for i, year := range t.years {
		if math.IsNaN(year) && slices.ContainsFunc(t.columns, func(c *column) bool { return !math.IsNaN(c.values[i]) }) {
			timeless = append(timeless, t.lines[i])
		}
	}
	if len(timeless) > 0 {
		t.assume("%s without a time, and left out", linesAre(timeless))
	}
}

// addMonths refines the years by a column of months, if there is one.
func (t *table) addMonths() {
	i := slices.IndexFunc(t.columns, func(c *column) bool { return unitOf(c.heading) == monthUnit })
	if i < 0 {
		return
	}
	months := t.columns[i]
	months.spent = true
	t.assume("%s gives the month", months.name())
	for row, cell := range months.cells {
		month := months.values[row]
		if named, err := time.Parse("Jan", cell[:min(len(cell), 3)]); err == nil {
			month = float64(named.Month())
		}
		if month >= 1 && month <= 12 {
			t.years[row] += (month - 1) / 12
		}
	}
}

// readDates rereads a column of dates as years, by the one layout that fits
// most of it: 3/4/1990 is settled by 3/14/1990 below.
func (c *column) readDates() {
	const tried = 500
	if c.numeric() {
		if timeUnits[dateUnit].names(c.heading) && !math.IsNaN(codedDate(c.cells[0])) {
			c.dated, c.spent = true, true
			c.read(codedDate)
		}
		return
	}
	cells := slices.DeleteFunc(slices.Clone(c.cells[:min(len(c.cells), tried)]), isGap)
	best, bestFits := "", len(cells)/2
	for _, layout := range dateLayouts {
		if fits := countFunc(cells, func(cell string) bool { return !math.IsNaN(dateIn(cell, layout)) }); fits > bestFits {
			best, bestFits = layout, fits
		}
	}
	if c.dated = best != ""; c.dated {
		c.spent = true
		c.read(func(cell string) float64 { return dateIn(cell, best) })
	}
}
