package play

import (
	"math"
	"slices"
	"time"

	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/tui/internal/scene"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// How long the documentary camera gives things, in real time.
const (
	shortestShot = 6 * time.Second
	longestShot  = 18 * time.Second
	emptyAtMost  = 1500 * time.Millisecond
	// newsLasts is how long an event's own caption stands before the caption
	// goes back to what the subject is doing now.
	newsLasts = 5 * time.Second
	// captionRests keeps a caption still for long enough to be read.
	captionRests = 2 * time.Second
)

// drama is how much each kind of event is worth, other things being equal.
var drama = [live.EventKinds]float64{
	live.Sighting: 1, live.Bedding: 2, live.Alarm: 3, live.Escape: 3, live.Watering: 4, live.Feast: 4,
	live.Stalk: 6, live.Emergence: 6, live.Murmuration: 7, live.Strike: 8, live.Chase: 9, live.Kill: 10,
}

// director is the documentary camera: it picks a shot from what is going on,
// keeps it framed, and captions it from the animals in the picture.
type director struct {
	rolling bool
	shot    live.Event
	focus   exact.Vec
	caption string
	// eventful is true while the caption tells of more than the daily round.
	eventful bool

	age, emptyFor, captionHolds time.Duration
	news                        []live.Event // since it last looked
	shown                       []topic      // latest last
}

// Watch hands the camera to the director.
func (s *Session) Watch() {
	s.SetZoom(s.groundZoom())
	s.Picked, s.director = 0, director{}
	s.setMode(Watching)
	s.direct(0)
}

// Caption returns what the documentary camera says of its shot, and whether
// that is an event, rather than animals going about their day.
func (s *Session) Caption() (text string, event bool) {
	return s.director.caption, s.director.eventful
}

func (d *director) notice(event live.Event) {
	if d.rolling {
		d.news = append(d.news, event)
	}
}

// interest weighs an event by its drama, and by how large and how rare its
// animal is: a beetle's alarm is not a deer's.
func (s *Session) interest(event live.Event) float64 {
	kind := &s.World.Species().All()[event.Species]
	stature := exact.Clamp(1+math.Log10(kind.MassKg*float64(max(event.Count, 1)))/4, 0.3, 1.6)
	if kind.Habit == species.School {
		stature /= 2 // little can be seen of it
	}
	const fewPerRegion = 0.2
	if s.World.Census().Total(kind.Index) < fewPerRegion*float64(s.World.Terrain().Size().Regions()) {
		return stature * max(drama[event.Kind], 3)
	}
	return stature * drama[event.Kind]
}

// appeal is interest, less for each time that the like was shown lately.
func (s *Session) appeal(event live.Event) float64 {
	appeal := s.interest(event)
	for _, shown := range s.director.shown {
		if shown.species == event.Species {
			appeal *= 0.65
			if shown.kind == event.Kind {
				appeal *= 0.6
			}
		}
	}
	return appeal
}

func (s *Session) direct(elapsed time.Duration) {
	d := &s.director
	if s.rig.mode != Watching {
		d.rolling = false
		return
	}
	d.age, d.emptyFor, d.captionHolds = d.age+elapsed, d.emptyFor+elapsed, d.captionHolds-elapsed
	for _, event := range d.news {
		s.consider(event)
	}
	d.news = d.news[:0]
	if !d.rolling || d.emptyFor > emptyAtMost || d.age > longestShot && d.captionHolds <= 0 {
		s.nextShot()
	}
	s.frameShot()
}

// consider reports an event that bears on the shot, and cuts to a better one.
func (s *Session) consider(event live.Event) {
	d := &s.director
	inPicture := event.Pos.Point().In(s.Seen())
	sequel := inPicture && (event.Species == d.shot.Species || event.Kind.HasOther() && event.Other == d.shot.Species)
	switch {
	case sequel && (drama[event.Kind] > drama[d.shot.Kind] || event.Kind == live.Escape):
		d.shot, d.age = event, min(d.age, longestShot-shortestShot)
		s.announce(event)
	case !sequel && d.age > shortestShot && s.appeal(event) > s.interest(d.shot)*1.5:
		s.shoot(event)
		s.announce(event)
	}
}

func (s *Session) announce(event live.Event) {
	d := &s.director
	d.caption, d.eventful, d.captionHolds = s.describe(event), true, newsLasts
}

// nextShot goes to the most appealing thing in reach that can be seen now.
func (s *Session) nextShot() {
	const soon, tries = 20 * world.Minute, 6
	prospects := slices.DeleteFunc(slices.Clone(s.View.Prospects(s.Camera.Centre)), func(e live.Event) bool {
		return e.At > s.World.Now()+soon
	})
	prospects = append(prospects, s.sightings()...)
	for range min(tries, len(prospects)) {
		best := 0
		for i, event := range prospects {
			if s.appeal(event) > s.appeal(prospects[best]) {
				best = i
			}
		}
		s.shoot(prospects[best])
		if star, seen := s.star(); seen && !idle(star) {
			return
		}
		prospects = slices.Delete(prospects, best, best+1)
	}
}

// sightings offers the nearest of each species that is up and about, which
// also carries the camera on to new country.
func (s *Session) sightings() []live.Event {
	var events []live.Event
	for _, kind := range s.World.Species().All() {
		if !kind.ActiveAt(s.World.Now()) {
			continue
		}
		if pos, found := s.View.Nearest(kind.Index, s.Camera.Centre); found {
			events = append(events, live.Event{Kind: live.Sighting, Pos: pos, Species: kind.Index, Count: 1})
		}
	}
	return events
}

func (s *Session) shoot(event live.Event) {
	const remembered = 12
	d := &s.director
	d.rolling, d.shot, d.focus = true, event, event.Pos
	d.age, d.emptyFor, d.captionHolds, d.caption, d.eventful = 0, 0, 0, "", false
	d.shown = append(d.shown[max(len(d.shown)-remembered+1, 0):], topic{event.Kind, event.Species})
	s.Camera.Zoom = s.homeZoom()
	if event.Kind == live.Murmuration || event.Kind.HasOther() && s.World.Species().All()[event.Other].Habit == species.Murmurate {
		s.Camera.Zoom = scene.Wide
	}
	s.rig.gliding = false
	s.cut(event.Pos)
}

// star returns the animal that the shot is about, if it is in the picture.
func (s *Session) star() (live.Animal, bool) {
	d := &s.director
	for animal := range s.InPicture {
		if animal.ID == d.shot.Subject {
			return animal, true
		}
	}
	return s.nearestInPicture(d.focus, func(a live.Animal) bool { return a.Species == d.shot.Species })
}

func (s *Session) frameShot() {
	d := &s.director
	star, seen := s.star()
	if !seen {
		return
	}
	d.shot.Subject, d.emptyFor = star.ID, 0
	if idle(star) {
		d.age = max(d.age, longestShot-shortestShot)
	}
	s.View.Follow(star.ID)
	d.focus = s.middleOfGroup(star)
	if d.captionHolds <= 0 {
		d.caption, d.eventful, d.captionHolds = s.portray(star), engaged(star), captionRests
	}
}

func idle(a live.Animal) bool {
	return a.State == live.Sleeping || a.State == live.Resting || a.State == live.Perching
}

func engaged(a live.Animal) bool {
	return slices.Contains([]live.State{live.Drinking, live.Fleeing, live.Stalking, live.Chasing, live.Murmurating}, a.State)
}

// middleOfGroup leans from an animal toward its companions, so that a herd is
// framed and the camera does not dart about after one starling.
func (s *Session) middleOfGroup(star live.Animal) exact.Vec {
	var sum exact.Vec
	n := 0.0
	for animal := range s.InPicture {
		if animal.Group == star.Group && animal.State == star.State {
			sum, n = sum.Add(drawnAt(animal)), n+1
		}
	}
	return drawnAt(star).Lerp(sum.Scale(1/n), 1-1/n)
}
