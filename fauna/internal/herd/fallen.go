package herd

import (
	"slices"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
)

// fallen is a beast that was seen to be killed. Its group is one short for the
// rest of the day, and whoever then takes its place has another name.
type fallen struct {
	id  live.ID
	day int
}

// fell takes a beast out of the world.
func (t *Troupe) fell(id live.ID) {
	const remembered = 128
	g, b := t.find(id)
	if b == nil {
		return
	}
	if len(t.fallen) == remembered {
		least := max(0, slices.IndexFunc(t.fallen, t.oneOfMany))
		t.fallen = slices.Delete(t.fallen, least, least+1)
	}
	t.fallen = append(t.fallen, fallen{id, t.stage.Now.Days()})
	g.beasts = slices.DeleteFunc(g.beasts, func(b beast) bool { return b.id == id })
}

// forgetFallen keeps, once their carcasses are gone, only those of species shown
// one for one.
func (t *Troupe) forgetFallen() {
	t.fallen = slices.DeleteFunc(t.fallen, func(f fallen) bool {
		return f.day < t.stage.Now.Days()-1 && t.oneOfMany(f)
	})
}

func (t *Troupe) oneOfMany(f fallen) bool { return t.stage.Share(stage.SpeciesOf(f.id)) < 1 }

func (t *Troupe) hasFallen(id live.ID) bool {
	return slices.ContainsFunc(t.fallen, func(f fallen) bool { return f.id == id })
}

func (t *Troupe) lostToday(g *group) (lost int) {
	for _, f := range t.fallen {
		if stage.GroupIDOf(f.id) == g.ID && f.day == t.stage.Now.Days() {
			lost++
		}
	}
	return lost
}

// rank returns a beast's place among the living of its group, from 0.
func (t *Troupe) rank(g *group, id live.ID) int {
	rank := int(id - g.Member(0))
	for _, f := range t.fallen {
		if stage.GroupIDOf(f.id) == g.ID && f.id < id {
			rank--
		}
	}
	return rank
}
