// Package crowd moves the animals of the air and the water: murmurations,
// swarms, schools, ducks, and the hunters that stoop or lurk among them.
//
// Each group of the census is a party with a home. The party's habit says where
// it is at any hour, what share of it is out, and how its members move; coming
// out and going in are the same for all.
package crowd

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"github.com/thicket/thicket/fauna/internal/perch"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
)

// Troupe is every species that flies or swims. It implements stage.Troupe.
type Troupe struct {
	stage   *stage.Stage
	perches *perch.Troupe

	known   map[live.ID]*party // with their homes worked out
	around  []*party           // those whose range may reach the band
	awake   []*party           // nearest the camera first
	scanned scan

	hunters []live.Animal // of any troupe, in full chase
	room    []int         // by species: what is left of its live cap
}

// scan is what the list of parties around the camera depends on.
type scan struct {
	cells    image.Rectangle // the band, in half regions
	revision int
	followed live.ID
}

// New returns the fliers and swimmers of a stage. Those that roost are the
// perches' while they sit.
func New(s *stage.Stage, perches *perch.Troupe) *Troupe {
	return &Troupe{stage: s, perches: perches, known: map[live.ID]*party{}}
}

// Reset implements stage.Troupe.
func (t *Troupe) Reset() { *t = *New(t.stage, t.perches) }

// Wake implements stage.Troupe.
func (t *Troupe) Wake() {
	t.scanAround()
	for _, p := range t.around {
		if !p.awake && p.wanted(t.stage.Band.Wake()) {
			p.wake()
			t.awake = append(t.awake, p)
		}
	}
	t.awake = slices.DeleteFunc(t.awake, (*party).release)

	// The nearest have first call on the live cap.
	t.room = t.room[:0]
	for i := range t.stage.Species {
		t.room = append(t.room, t.stage.Species[i].LiveCap)
	}
	slices.SortFunc(t.awake, func(a, b *party) int {
		return cmp.Or(cmp.Compare(a.cameraPx, b.cameraPx), cmp.Compare(a.ID, b.ID))
	})
	for _, p := range t.awake {
		t.room[p.Species] -= p.size()
	}
	for i, p := range t.awake {
		p.muster(t.awake[i+1:])
	}
}

// scanAround lists the parties that could be near, whenever the camera has
// moved far or the world has changed.
func (t *Troupe) scanAround() {
	const cellPx = stage.RegionPx / 2
	s, band := t.stage, t.stage.Band.Wake()
	now := scan{image.Rectangle{band.Min.Div(cellPx), band.Max.Div(cellPx)}.Inset(-1), s.Revision, s.Followed}
	if now == t.scanned {
		return
	}
	t.scanned, t.around = now, t.around[:0]
	covered := image.Rectangle{now.cells.Min.Mul(cellPx), now.cells.Max.Mul(cellPx)}
	for i := range s.Species {
		if row := &s.Species[i]; moves(row) {
			t.around = t.partiesIn(row.Index, covered.Inset(-rangePx(row)), t.around)
		}
	}
	if p, ok := t.partyOf(s.Followed); ok {
		t.around = append(t.around, p)
	}
	for _, p := range t.awake {
		group, _ := s.Group(p.ID)
		p.revise(group.Size)
	}
	if len(t.known) > 4*len(t.around)+1024 {
		maps.DeleteFunc(t.known, func(_ live.ID, p *party) bool { return !p.awake && !slices.Contains(t.around, p) })
	}
}

// partiesIn appends a species' parties whose regions touch a rectangle of pixels.
func (t *Troupe) partiesIn(index species.Index, px image.Rectangle, into []*party) []*party {
	var groups []stage.Group
	for region := range t.stage.Regions(px) {
		groups = t.stage.GroupsIn(index, region, groups[:0])
		for _, group := range groups {
			if p, ok := t.party(group); ok {
				into = append(into, p)
			}
		}
	}
	return into
}

// party returns a group's party, if its region offers it a home.
func (t *Troupe) party(group stage.Group) (*party, bool) {
	p := t.known[group.ID]
	if p == nil {
		p = newParty(t, group)
		t.known[group.ID] = p
	}
	p.revise(group.Size)
	return p, p.housed
}

// partyOf returns the party of an animal or a group, if it is this troupe's.
func (t *Troupe) partyOf(id live.ID) (*party, bool) {
	if group, ok := t.stage.Group(id); ok && moves(&t.stage.Species[group.Species]) {
		return t.party(group)
	}
	return nil, false
}

// Tick implements stage.Troupe.
func (t *Troupe) Tick() {
	t.hunters = t.hunters[:0]
	for i := range t.stage.Animals {
		if a := &t.stage.Animals[i]; a.State == live.Chasing {
			t.hunters = append(t.hunters, *a)
		}
	}
	for _, p := range t.awake {
		p.tick()
	}
}

// Show implements stage.Troupe.
func (t *Troupe) Show(into []live.Animal) []live.Animal {
	for _, p := range t.awake {
		into = p.show(into)
	}
	return into
}
