package herd

import (
	"image"
	"slices"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
)

// readWorld takes in the table and the land's edits, if they have changed.
func (t *Troupe) readWorld() {
	s := t.stage
	if t.table != s.Table {
		t.readTable()
	}
	if t.terrain == s.Terrain {
		return
	}
	t.terrain, t.ponds = s.Terrain, nil
	for _, edit := range s.Terrain.Edits() {
		switch age := s.Now - edit.At; {
		case age < 0:
		case edit.Kind == world.Dig && age < world.Year:
			t.ponds = append(t.ponds, pond{world.TileCentre(edit.Centre), float64(edit.Radius * world.TilePx), edit.At})
		case edit.Kind == world.Burn && age <= world.Tick && edit.Radius > 0:
			const heatTiles = 4
			s.Disturb(world.TileCentre(edit.Centre), float64((edit.Radius+heatTiles)*world.TilePx))
		}
	}
}

func (t *Troupe) readTable() {
	s, before := t.stage, t.natures
	t.table, t.natures = s.Table, make([]*nature, len(s.Species))
	t.threats.learn(s)
	for i := range s.Species {
		if s.Species[i].Habit != species.Roam {
			continue
		}
		t.natures[i] = newNature(s, &s.Species[i])
		if i < len(before) && before[i] != nil {
			t.natures[i].total = before[i].total
		}
	}
	for _, g := range t.known {
		g.nature = t.natures[g.Index]
	}
}

// survey lists the groups whose round could bring them into the band. It is
// made a little wide, so that it need not be made for every move of the camera.
func (t *Troupe) survey() {
	const slackPx = 24
	s := t.stage
	revised := t.revision != s.Revision
	if !revised && s.Band.Release().In(t.surveyed) && s.Band.View.Size() == t.band.View.Size() {
		return
	}
	t.readWorld()
	t.revision, t.surveyed = s.Revision, s.Band.Release().Inset(-slackPx)
	for _, g := range t.known {
		g.listed = false
	}
	for _, n := range t.natures {
		if n != nil {
			for _, listed := range t.groupsNear(n, t.surveyed) {
				t.know(listed).listed = true
			}
		}
	}
	t.forget(func(g *group) bool { return !g.listed && !g.isAwake })
	if revised {
		t.revise()
	}
}

// groupsNear returns the groups of a species that may be found in a rectangle.
func (t *Troupe) groupsNear(n *nature, px image.Rectangle) []stage.Group {
	t.listed = t.listed[:0]
	for region := range t.stage.Regions(px.Inset(-n.reachPx)) {
		t.listed = t.stage.GroupsIn(n.Index, region, t.listed)
	}
	return t.listed
}

// know returns the record of a group, making one if need be.
func (t *Troupe) know(listed stage.Group) *group {
	if g := t.byID[listed.ID]; g != nil {
		return g
	}
	if len(t.spare) == 0 {
		t.spare = append(t.spare, new(group))
	}
	g := t.spare[len(t.spare)-1]
	t.spare = t.spare[:len(t.spare)-1]
	*g = t.glimpse(listed, g.beasts[:0])
	t.known, t.byID[listed.ID] = append(t.known, g), g
	return g
}

// glimpse works out a group's home and whereabouts.
func (t *Troupe) glimpse(listed stage.Group, beasts []beast) group {
	g := group{Group: listed, nature: t.natures[listed.Species], lot: listed.Key.For("lot").Float(), beasts: beasts}
	t.house(&g)
	g.planned = t.stopAt(&g, t.stage.Now)
	g.from, g.centre = g.planned.site, g.planned.site
	return g
}

func (t *Troupe) forget(unwanted func(*group) bool) {
	t.known = slices.DeleteFunc(t.known, func(g *group) bool {
		if !unwanted(g) {
			return false
		}
		t.putToSleep(g)
		delete(t.byID, g.ID)
		t.spare = append(t.spare, g)
		return true
	})
}

// revise matches the known groups to new counts and new ground.
func (t *Troupe) revise() {
	s := t.stage
	t.forgetFallen()
	for _, g := range t.known {
		current, _ := s.Group(g.ID)
		g.Size = current.Size
		t.house(g)
		t.replan(g, t.stopAt(g, s.Now))
		if g.isAwake {
			t.keepAshore(g)
		}
		// The night's births and deaths wait for a herd asleep in view to get up.
		if g.isAwake && (s.Abrupt || g.planned.leg != resting || !s.InPlainView(g.centre)) {
			t.muster(g)
		}
	}
	for _, n := range t.natures {
		if n != nil {
			n.total = s.Census.Total(n.Index)
		}
	}
}

// keepAshore lifts beasts out of water that has risen round them.
func (t *Troupe) keepAshore(g *group) {
	for i := range g.beasts {
		b := &g.beasts[i]
		if footing := stage.Footing(t.stage.Terrain, b.Pos); footing != b.Pos {
			b.Pos = footing
			b.unsettle(0)
		}
	}
}
