// Package perch moves the animals that sit: birds on ledges and boughs, bats
// under roofs.
//
// It has three parts. A perch is a span of the land's geometry. A field is one
// species: its places on those perches, and its budget of live individuals. A
// critter is such an individual, and exists only while the camera is near.
package perch

import (
	"image"

	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
)

// Troupe is every species that has a roost. It implements stage.Troupe.
type Troupe struct {
	stage   *stage.Stage
	table   *species.Table // of the fields
	terrain *world.Terrain // of the perches
	fields  []*field
	perches map[world.Region][]perch // of regions lately asked about

	sightings []live.Event
}

// New returns the sitters of a stage.
func New(s *stage.Stage) *Troupe {
	t := &Troupe{stage: s}
	t.Reset()
	return t
}

// Reset implements stage.Troupe.
func (t *Troupe) Reset() {
	t.table, t.fields, t.sightings = t.stage.Table, nil, nil
	if t.terrain != t.stage.Terrain {
		t.terrain, t.perches = t.stage.Terrain, map[world.Region][]perch{}
	}
	for i := range t.stage.Species {
		if row := &t.stage.Species[i]; len(row.Roost.On) > 0 && row.Habit != species.Roam {
			t.fields = append(t.fields, newField(t, row))
		}
	}
}

// Wake implements stage.Troupe.
func (t *Troupe) Wake() {
	t.revise()
	for _, f := range t.fields {
		f.release()
		f.fill()
	}
}

// revise takes in a new table or terrain, and bounds what is remembered.
func (t *Troupe) revise() {
	if t.table != t.stage.Table {
		t.Reset()
	}
	if t.terrain != t.stage.Terrain {
		t.terrain = t.stage.Terrain
		clear(t.perches)
		for _, f := range t.fields {
			f.resurvey()
		}
	}
	const spareRegions = 400
	size := t.stage.Band.Release().Size().Div(stage.RegionPx).Add(image.Pt(3, 3))
	if len(t.perches) > size.X*size.Y+spareRegions {
		clear(t.perches)
		for _, f := range t.fields {
			f.forgetDistant()
		}
	}
}

// Tick implements stage.Troupe.
func (t *Troupe) Tick() {
	for _, f := range t.fields {
		f.tick(stage.TickSeconds)
	}
}

// Show implements stage.Troupe.
func (t *Troupe) Show(into []live.Animal) []live.Animal {
	for _, f := range t.fields {
		for _, c := range f.critters {
			into = append(into, c.animal())
		}
	}
	return into
}

func (t *Troupe) fieldOf(s species.Index) (*field, bool) {
	t.revise()
	for _, f := range t.fields {
		if f.row.Index == s {
			return f, true
		}
	}
	return nil, false
}

func (t *Troupe) perchesIn(region world.Region) []perch {
	perches, ok := t.perches[region]
	if !ok {
		perches = scan(t.terrain, region)
		t.perches[region] = perches
	}
	return perches
}
