package fauna

import (
	"image"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// Nearest finds the closest animal of a species anywhere in the world.
func (v *View) Nearest(s species.Index, from exact.Vec) (nearest exact.Vec, found bool) {
	v.catchUp()
	for _, troupe := range v.troupes {
		if pos, ok := troupe.Nearest(s, from); ok && (!found || pos.Dist(from) < nearest.Dist(from)) {
			nearest, found = pos, true
		}
	}
	return nearest, found
}

// Opening returns the best place to begin watching: a herd near water.
func (v *View) Opening() exact.Vec {
	v.catchUp()
	camp := world.TileCentre(v.stage.Terrain.Camp())
	if pos, ok := v.herds.Opening(camp); ok {
		return pos
	}
	return camp
}

// Follow keeps an animal's group awake wherever it goes. The zero ID lets go.
func (v *View) Follow(id live.ID) { v.stage.Followed = id }

// Animal returns an animal that is awake, or one member of such a group.
func (v *View) Animal(id live.ID) (live.Animal, bool) {
	for _, animal := range v.Animals() {
		if id != 0 && (animal.ID == id || animal.Group == id) {
			return animal, true
		}
	}
	return live.Animal{}, false
}

// Locate finds an animal, or the middle of a group, awake or not. It reports
// false once nothing is left of the animal, or the census no longer holds it.
func (v *View) Locate(id live.ID) (exact.Vec, bool) {
	animal, awake := v.Animal(id)
	if awake && animal.ID == id {
		return animal.Pos, true
	}
	for _, troupe := range v.troupes {
		if pos, ok := troupe.Locate(id); ok {
			return pos, true
		}
	}
	return animal.Pos, awake
}

// Name returns an animal's or a group's own name.
func (v *View) Name(id live.ID) string { return creatures.OwnName(v.stage.KeyOf(id).For("name")) }

// Prospects lists what is going on within a few regions of a point, or will be
// at the event's time.
func (v *View) Prospects(from exact.Vec) []live.Event {
	v.catchUp()
	v.prospects = v.prospects[:0]
	for _, troupe := range v.troupes {
		v.prospects = troupe.Prospects(from, v.prospects)
	}
	return v.prospects
}

// Places lists the perch places in a rectangle of pixels.
func (v *View) Places(px image.Rectangle) []live.Place {
	v.catchUp()
	return v.perches.Places(px)
}

// Sightings returns the last few roosts to come into view or take fright, the
// latest first.
func (v *View) Sightings() []live.Event {
	v.catchUp()
	return v.perches.Sightings()
}
