package observed

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var (
	// grouped matches thousands set off by spaces or apostrophes, which can
	// be nothing else.
	grouped = regexp.MustCompile(`^[-+]?\d{1,3}([ \x{a0}\x{202f}\x{2009}'’]\d{3})+([.,]\d+)?$`)
	// thousands matches a number whose one kind of mark may set off thousands.
	thousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}((,\d{3})+|(\.\d{3})+)$`)
	// mixed matches thousands followed by a decimal mark of the other kind.
	mixed = regexp.MustCompile(`^[-+]?\d{1,3}((,\d{3})+\.|(\.\d{3})+,)\d+$`)
	// winter matches a season that straddles two years, as in 1959-60.
	winter = regexp.MustCompile(`^(\d{4})[-/–](\d{2}|\d{4})$`)
)

// isGap reports whether a cell is one of the usual ways to write "not counted".
func isGap(cell string) bool {
	return slices.Contains([]string{
		"", "na", "n/a", "n.a.", "#n/a", "nan", "null", "none", "nd", "n.d.", "missing", "-", "--", "–", "—", ".", "..", "...", "?", "*",
	}, strings.ToLower(cell))
}

func isValue(cell string) bool {
	if !strings.ContainsAny(cell, "0123456789") {
		return false
	}
	return !math.IsNaN(number(cell, false)) || !math.IsNaN(dateIn(cell, dateLayouts...))
}

// bare strips footnote signs and unmistakable grouping from a number.
func bare(cell string) string {
	cell = strings.Replace(strings.Trim(cell, "~*†‡? "), "−", "-", 1)
	if strings.ContainsAny(cell, " \u00a0\u202f\u2009'’") && grouped.MatchString(cell) {
		return strings.Join(strings.FieldsFunc(cell, func(r rune) bool { return !strings.ContainsRune("0123456789+-.,", r) }), "")
	}
	return cell
}

// number reads a cell with either decimal mark, or returns NaN. A lone mark
// before three digits, as in 1,200, sets off thousands only if told so.
func number(cell string, marksThousands bool) float64 {
	const largest = 1e18
	cell = bare(cell)
	switch marks := strings.Count(cell, ",") + strings.Count(cell, "."); {
	case (marks > 1 || marksThousands) && thousands.MatchString(cell):
		cell = withoutMarks(cell)
	case marks > 1 && mixed.MatchString(cell):
		point := strings.LastIndexAny(cell, ".,")
		cell = withoutMarks(cell[:point]) + cell[point:]
	}
	value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil || math.Abs(value) > largest || strings.ContainsAny(cell, "xX_") {
		return math.NaN()
	}
	return value
}

func withoutMarks(digits string) string {
	return strings.ReplaceAll(strings.ReplaceAll(digits, ",", ""), ".", "")
}

// dateLayouts are tried in order, so day-first wins where either would do.
var dateLayouts = []string{
	"2006-1-2", time.RFC3339, time.DateTime, "2006-01-02T15:04:05", "2006-01-02 15:04", "2006/1/2",
	"2/1/2006", "1/2/2006", "2/1/06", "1/2/06", "2.1.2006", "2.1.06", "2-1-2006", "2-Jan-2006", "2 Jan 2006", "Jan 2006", "January 2006",
	winterLayout, "2006-01",
}

const winterLayout = "2006/07"

// dateIn returns a date as a year with its fraction, by the first layout that
// fits, or NaN.
func dateIn(cell string, layouts ...string) float64 {
	for _, layout := range layouts {
		if layout == winterLayout {
			if parts := winter.FindStringSubmatch(cell); parts != nil {
				if year, _ := strconv.Atoi(parts[1]); strings.HasSuffix(strconv.Itoa(year+1), parts[2]) {
					return float64(year)
				}
			}
		} else if at, err := time.Parse(layout, cell); err == nil {
			return inYears(at)
		}
	}
	return math.NaN()
}

func inYears(at time.Time) float64 {
	start := time.Date(at.Year(), 1, 1, 0, 0, 0, 0, at.Location())
	return float64(at.Year()) + float64(at.Sub(start))/float64(start.AddDate(1, 0, 0).Sub(start))
}

// codedDate reads a date written as one number: a spreadsheet's count of days,
// 199004, 19900415 or Unix seconds. It returns NaN for any other.
func codedDate(cell string) float64 {
	switch n := number(cell, false); {
	case n >= 1e4 && n < 1e5:
		return inYears(time.Date(1899, 12, 30+int(n), 0, 0, 0, 0, time.UTC))
	case n >= 1e8 && n < 1e10:
		return inYears(time.Unix(int64(n), 0).UTC())
	}
	return dateIn(cell, "20060102", "200601")
}
