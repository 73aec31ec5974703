package ui

import (
	"math"
	"strconv"

	"github.com/dustin/go-humanize"
)

// Count writes a number of animals in full, as in "12,408".
func Count(n float64) string { return humanize.Commaf(math.Round(n)) }

// Brief writes a number in about four characters, as in "0.25", "140" or "12k".
func Brief(n float64) string {
	suffix := ""
	for _, larger := range []string{"k", "M", "G", "T"} {
		if math.Abs(n) < 999.5 {
			break
		}
		n, suffix = n/1000, larger
	}
	if math.Abs(n) >= 9.95 {
		return strconv.FormatFloat(n, 'f', 0, 64) + suffix
	}
	return strconv.FormatFloat(n, 'g', 2, 64) + suffix
}

// Amount writes a value to be read off: whole when large, and to two figures
// when small, as in "12,408" or "0.25".
func Amount(value float64) string {
	if size := math.Abs(value); size >= 9.95 && size < 1e9 {
		return Count(value)
	}
	return Number(value)
}

// Number writes any value in a few characters, as an axis needs.
func Number(value float64) string {
	if math.Abs(value) < 1e15 {
		return Brief(value)
	}
	return strconv.FormatFloat(value, 'g', 2, 64)
}
