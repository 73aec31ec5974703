package observed

import (
	"slices"

	"github.com/thicket/thicket/fauna/series"
	"github.com/thicket/thicket/fauna/species"
)

// speciesNamed returns the species that a heading such as "Snowshoe hares" speaks of.
func speciesNamed(heading string, table *species.Table) (species.Index, bool) {
	if index, err := table.Find(heading); err == nil {
		return index, true
	}
	for _, word := range words(heading) {
		for _, s := range table.All() {
			if word == s.ID || word == s.Plural {
				return s.Index, true
			}
		}
	}
	return 0, false
}

// StandIns returns the species to set beside some counts, and a phrase that says
// why. History gives a species' counts in the world.
func StandIns(counts []Count, table *species.Table, history func(species.Index) series.Series) (cast []species.Index, why string) {
	for _, count := range counts {
		if index, ok := speciesNamed(count.Name, table); ok && !slices.Contains(cast, index) {
			cast = append(cast, index)
		}
	}
	if len(cast) >= min(len(counts), 2) {
		return withPartner(cast, table), "going by the headings"
	}
	cycles := func(s species.Species) bool { return Count{Series: history(s.Index)}.measure().Period != nil }
	if counts[0].measure().Period != nil && (len(cast) == 0 || !cycles(table.All()[cast[0]])) {
		if i := slices.IndexFunc(table.All(), cycles); i >= 0 {
			return withPartner([]species.Index{species.Index(i)}, table), "since the counts cycle and so do these"
		}
	}
	if len(cast) == 0 {
		return withPartner([]species.Index{0}, table), "since the headings name none of its species"
	}
	return withPartner(cast, table), "going by the one heading that names a species"
}

// withPartner gives a lone species a predator or a prey.
func withPartner(cast []species.Index, table *species.Table) []species.Index {
	if partner, ok := table.Partner(cast[0]); ok && len(cast) == 1 {
		return append(cast, partner)
	}
	return cast
}

// preyAndPredator picks the pair whose lag is wanted from two counts or more:
// one that the table knows to eat the other, or else the first two, of which
// the predator is a meat eater by name or the one that trails.
func preyAndPredator(counts []Count, table *species.Table) (prey, predator int) {
	const mostTried = 30
	named := map[int]species.Index{}
	for i, count := range counts[:min(len(counts), mostTried)] {
		if index, ok := speciesNamed(count.Name, table); ok {
			named[i] = index
		}
	}
	for predator := range mostTried {
		for prey := range mostTried {
			hunter, hunterNamed := named[predator]
			if quarry, ok := named[prey]; ok && hunterNamed && table.Relation(hunter, quarry) == species.Eats {
				return prey, predator
			}
		}
	}
	for i := range 2 {
		if index, ok := named[i]; ok && len(table.All()[index].Diet) > 0 {
			return 1 - i, i
		}
	}
	if lag, ok := series.Lag(counts[1].Series, counts[0].Series); ok && lag < 0 {
		return 1, 0
	}
	return 0, 1
}
