package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/tui/internal/scene"
	"github.com/thicket/thicket/world/exact"
)

// InPicture yields the living animals that can be seen.
func (s *Session) InPicture(yield func(live.Animal) bool) {
	seen := s.Seen()
	for _, animal := range s.View.Animals() {
		if animal.State != live.Dead && animal.Sunk < 1 && drawnAt(animal).Point().In(seen) && !yield(animal) {
			return
		}
	}
}

func (s *Session) countInPicture(counts func(live.Animal) bool) int {
	n := 0
	for animal := range s.InPicture {
		if counts(animal) {
			n++
		}
	}
	return n
}

// Pick makes an animal the one being inspected; the zero ID lets go. A camera
// that was following goes on to the new one, or is freed.
func (s *Session) Pick(id live.ID) {
	s.Picked = id
	switch {
	case s.rig.mode != Following:
	case id == 0:
		s.setMode(Panning)
	default:
		s.setMode(Following)
	}
}

// PickNext moves on through the animals in the picture, largest kinds first.
// A crowd counts as a few, or nobody would ever get past the midges.
func (s *Session) PickNext(by int) {
	const mostOfAKind = 4
	cast := s.World.Species().All()
	animals := slices.SortedFunc(s.InPicture, func(a, b live.Animal) int {
		return cmp.Or(cmp.Compare(cast[b.Species].MassKg, cast[a.Species].MassKg), cmp.Compare(a.ID, b.ID))
	})
	taken := map[species.Index]int{}
	animals = slices.DeleteFunc(animals, func(a live.Animal) bool {
		taken[a.Species]++
		return taken[a.Species] > mostOfAKind && a.ID != s.Picked
	})
	if len(animals) == 0 {
		s.Notify("There is no animal in the picture. Press f to find one.")
		return
	}
	next := 0
	for i, a := range animals { // at first, the most central of the largest kind
		if a.Species == animals[0].Species && a.Pos.Dist(s.Camera.Centre) < animals[next].Pos.Dist(s.Camera.Centre) {
			next = i
		}
	}
	if at := slices.IndexFunc(animals, func(a live.Animal) bool { return a.ID == s.Picked }); at >= 0 {
		next = (at + by + len(animals)) % len(animals)
	}
	s.Pick(animals[next].ID)
}

// AnimalAt returns the animal drawn at a pixel, or within a fingertip of it.
func (s *Session) AnimalAt(px exact.Vec) (live.Animal, bool) {
	fingertipPx := 2.5 * s.Camera.PxPerCell(s.window, s.World.Terrain().Size())
	return s.nearestInPicture(px, func(a live.Animal) bool {
		halfLength := float64(s.View.Body(a.Species).LengthPx) / 2
		return drawnAt(a).Sub(exact.Vec{Y: halfLength / 2}).Dist(px) <= max(halfLength+1, fingertipPx)
	})
}

func (s *Session) nearestInPicture(px exact.Vec, will func(live.Animal) bool) (nearest live.Animal, found bool) {
	for animal := range s.InPicture {
		if will(animal) && (!found || drawnAt(animal).Dist(px) < drawnAt(nearest).Dist(px)) {
			nearest, found = animal, true
		}
	}
	return nearest, found
}

// Find takes the camera to the nearest of a species, and follows it.
func (s *Session) Find(index species.Index) {
	kind := &s.World.Species().All()[index]
	pos, found := s.View.Nearest(index, s.Camera.Centre)
	if !found {
		s.Notify(s.whyUnseen(kind))
		return
	}
	if s.Camera.Zoom == scene.Atlas {
		s.SetZoom(s.groundZoom())
	}
	s.Visit(pos)
	if animal, ok := s.nearestInPicture(pos, func(a live.Animal) bool { return a.Species == index }); ok {
		s.Follow(animal.ID)
	} else {
		s.Notify(fmt.Sprintf("The nearest %s live here, out of sight at this hour.", kind.Plural))
	}
}

func (s *Session) whyUnseen(kind *species.Species) string {
	if end, extinct := s.World.Census().Extinction(kind.Index); extinct {
		return Obituary(s.World.Species(), kind.Index, end)
	}
	if season := s.World.Now().Season(); kind.AbsentIn(season) {
		return fmt.Sprintf("No %s are about in %s.", kind.Plural, season)
	}
	return fmt.Sprintf("No %s are about at this hour: they are %s.", kind.Plural, kind.Activity)
}
