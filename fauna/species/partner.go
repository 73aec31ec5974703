package species

// Partner returns the species that most naturally pairs with another on a
// chart: a meat eater's staple or, for the rest, the hunter that depends on it
// most. It reports false for one that neither eats animals nor is eaten.
func (t *Table) Partner(i Index) (partner Index, ok bool) {
	most := 0.0
	for _, food := range t.species[i].Diet {
		if food.Weight > most {
			partner, most = food.Prey, food.Weight
		}
	}
	if most > 0 {
		return partner, true
	}
	for hunter := range t.species {
		for _, food := range t.species[hunter].Diet {
			if food.Prey == i && food.Weight > most && t.Relation(Index(hunter), i) == Eats {
				partner, most = Index(hunter), food.Weight
			}
		}
	}
	return partner, most > 0
}
