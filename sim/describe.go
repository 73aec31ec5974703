package sim

import (
	"fmt"
	"strconv"

	"github.com/thicket/thicket/fauna/species"
)

// String is Describe with the built-in table.
func (c Change) String() string { return c.Describe(species.Builtin()) }

// Describe words the change without its time, as in "cull 50% of the wolves".
// The table gives the plurals.
func (c Change) Describe(table *species.Table) string {
	if c.Place == nil {
		return c.deed(table)
	}
	return fmt.Sprintf("%s at %d,%d", c.deed(table), c.Place.X, c.Place.Y)
}

func (c Change) deed(table *species.Table) string {
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	percent := strconv.FormatFloat(100*c.Share, 'g', 4, 64) + "%"
	one, many := table.Names(c.Species)
	switch {
	case c.Do == Cull && c.Share == 1:
		return "cull all " + many
	case c.Do == Cull && c.Count == 0:
		return fmt.Sprintf("cull %s of the %s", percent, many)
	case (c.Do == Cull || c.Do == Release) && c.Count == 1:
		return fmt.Sprintf("%s 1 %s", c.Do, one)
	case c.Do == Cull, c.Do == Release:
		return fmt.Sprintf("%s %s %s", c.Do, number(c.Count), many)
	case c.Do == Enrich:
		return fmt.Sprintf("enrich to %s× untouched", number(c.Factor))
	case c.Do == Drought && c.For > 0:
		return fmt.Sprintf("drought of %s for %s", percent, c.For.Text())
	case c.Do == Drought:
		return "drought of " + percent
	case c.Do == Plant:
		return "plant a wood"
	case c.Do == Dig:
		return "dig a pond"
	case c.Do == Set:
		return fmt.Sprintf("set %s %s to %s", c.Species, c.Key, number(c.Value))
	}
	return string(c.Do)
}
