package observed

import (
	"math"
	"slices"
	"strconv"

	"github.com/thicket/thicket/fauna/series"
)

// briefYears is the span below which a record is too short to be told in years.
const briefYears = 4

// unit is what a count's times are told in. They are always kept in years.
type unit struct {
	one, many, symbol string
	perYear           float64
	zeroYear          float64 // the year that is told as 0
}

var byYears = unit{one: "year", many: "years", symbol: "y", perYear: 1}

func (u timeUnit) told() unit {
	return unit{one: u.words[0], many: u.words[1], symbol: u.words[1], perYear: u.perYear}
}

// chooseUnit tells a brief record in the unit of its heading or, if it has
// dates, in days from the first.
func (t *table) chooseUnit(clock *column) {
	known := slices.DeleteFunc(slices.Clone(t.years), math.IsNaN)
	if len(known) == 0 || slices.Max(known)-slices.Min(known) >= briefYears {
		return
	}
	switch named := unitOf(clock.heading); {
	case clock.dated && len(known) > briefYears+1:
		t.unit = timeUnits[dayUnit].told()
		t.unit.zeroYear = slices.Min(known)
		t.assume("the record is short, so it is told in days from its first date")
	case !clock.dated && named >= 0 && timeUnits[named].perYear != 1:
		t.unit = timeUnits[named].told()
	}
}

// moment writes a time, as in "1900" or "0.5".
func (u unit) moment(year, spanYears float64) string {
	steps := 1.0
	if spanYears*u.perYear < briefYears {
		steps = 100
	}
	return strconv.FormatFloat(math.Round((year-u.zeroYear)*u.perYear*steps)/steps+0, 'f', -1, 64)
}

// length writes a span, as in "9.7 y" or "5.9 days".
func (u unit) length(years float64) string { return figures(years*u.perYear) + " " + u.symbol }

// unit returns years unless the count was read in another.
func (c Count) unit() unit {
	if c.toldIn == (unit{}) {
		return byYears
	}
	return c.toldIn
}

// Charted returns the count with its times in the unit that suits it, such as "day".
func (c Count) Charted() (s series.Series, unit string) {
	u := c.unit()
	s.Values = c.Values
	for _, year := range c.Years {
		s.Years = append(s.Years, (year-u.zeroYear)*u.perYear)
	}
	return s, u.one
}
