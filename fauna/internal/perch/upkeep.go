package perch

import (
	"maps"
	"slices"

	"github.com/thicket/thicket/world"
)

// resurvey lays the places out on a changed terrain. A sitter whose place has
// moved or burnt takes off.
func (f *field) resurvey() {
	old := f.districts
	f.districts = map[world.Region]*district{}
	for _, region := range slices.Sorted(maps.Keys(old)) {
		for slot, was := range old[region].roosts {
			if f.isHeld(was) || slices.ContainsFunc(was.places, func(p place) bool { return p.critter != nil || p.fled }) {
				f.carryOver(was, f.roostIn(region, slot))
			}
		}
	}
}

func (f *field) carryOver(was, now *roost) {
	now.heldUntil, now.watched, now.alarmed = was.heldUntil, was.watched, was.alarmed
	for i := range was.places {
		from := &was.places[i]
		if c := from.critter; c != nil && !c.leaving() && (i >= len(now.places) || now.places[i].Seat != from.Seat) {
			c.takeOff("driven from the perch")
		}
		if i < len(now.places) {
			to := &now.places[i]
			to.critter, to.fled, to.rearmsAt, to.aloft = from.critter, from.fled, from.rearmsAt, from.aloft
			if to.critter != nil {
				to.critter.place = to
			}
		}
	}
}

// forgetDistant drops the districts in which nothing is going on.
func (f *field) forgetDistant() {
	f.nearby = nearby{}
	maps.DeleteFunc(f.districts, func(_ world.Region, d *district) bool {
		return !slices.ContainsFunc(d.roosts, func(r *roost) bool {
			return f.isHeld(r) || slices.ContainsFunc(r.places, func(p place) bool {
				return p.critter != nil || p.fled && !f.stage.Band.Releases(p.Pos)
			})
		})
	})
}
