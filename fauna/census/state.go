package census

import (
	"errors"
	"slices"
)

// State is all of a census that its table and terrain do not settle. It is
// for storing and handing back to Resume: later releases may add fields, and lay
// Books out otherwise.
type State struct {
	Day      int
	Counts   []float64    // by species, then region
	Richness []float64    // by region; what enrichment has made of it
	Books    []float64    // by species, then entry: see LedgerIn
	Kills    []float64    // of the last step, by predator, then prey
	Fates    []Extinction // by species; meaningful where the count is zero
}

// check keeps a state that came from outside from breaking the census.
func (s State) check(cast, regions int) error {
	const largest = 1e36
	if len(s.Counts) != cast*regions || len(s.Richness) != regions || len(s.Fates) != cast ||
		len(s.Books) != BooksLen(cast) || len(s.Kills) != cast*cast {
		return errors.New("its counts are for another size of world or another table")
	}
	for _, numbers := range [][]float64{s.Counts, s.Richness, s.Books, s.Kills} {
		if slices.ContainsFunc(numbers, func(n float64) bool { return !(n >= 0 && n <= largest) }) {
			return errors.New("it holds an impossible number")
		}
	}
	if slices.ContainsFunc(s.Fates, func(e Extinction) bool { return e.Cause < LeftOut || e.Cause >= eaten+Cause(cast) }) {
		return errors.New("it holds an unknown cause of death")
	}
	return nil
}
