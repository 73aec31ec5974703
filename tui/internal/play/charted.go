package play

import (
	"fmt"

	"github.com/thicket/thicket/fauna/census"
	"github.com/thicket/thicket/fauna/species"
)

// Charted returns the species that charts show: the player's choice or, until
// there is one, the table's first hunter and its staple.
func (s *Session) Charted() []species.Index {
	table := s.World.Species()
	var chosen []species.Index
	for _, id := range s.Chart.Species {
		if index, err := table.Find(id); err == nil {
			chosen = append(chosen, index)
		}
	}
	if len(chosen) > 0 {
		return chosen
	}
	for _, kind := range table.All() {
		if len(kind.Diet) > 0 {
			return []species.Index{kind.Diet[0].Prey, kind.Index}
		}
	}
	return []species.Index{0}
}

// Obituary says when and why a species died out.
func Obituary(table *species.Table, index species.Index, end census.Extinction) string {
	if end.NeverLived() {
		return fmt.Sprintf("No %s in this world: %s.", table.All()[index].Plural, end.Why(table))
	}
	return fmt.Sprintf("Extinct in the %s of year %d: %s %s.", end.At.Season(), end.At.Year(), table.All()[index].Plural, end.Why(table))
}
