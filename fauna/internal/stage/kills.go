package stage

import (
	"maps"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// killBook holds what the census has booked since the view was placed, and
// how much of it has been seen. Its slices are by predator, then prey.
type killBook struct {
	perHead []float64 // booked for each predator
	unseen  []float64 // booked in the whole world and not yet seen
	spent   map[debt]spending
}

type debt struct {
	group live.ID
	prey  species.Index
}

// spending is how far into killBook.perHead a group has eaten, and when.
type spending struct {
	perHead float64
	at      world.Time
}

func (b *killBook) open(kinds int) {
	*b = killBook{make([]float64, kinds*kinds), make([]float64, kinds*kinds), map[debt]spending{}}
}

func (s *Stage) pair(predator, prey species.Index) int {
	return int(predator)*len(s.Species) + int(prey)
}

func (s *Stage) bookKills() {
	for predator := range species.Index(len(s.Species)) {
		heads := max(1, s.Census.Total(predator))
		for prey := range species.Index(len(s.Species)) {
			booked := s.Census.KillsToday(predator, prey)
			s.kills.perHead[s.pair(predator, prey)] += booked / heads
			s.kills.unseen[s.pair(predator, prey)] += booked
		}
	}
	maps.DeleteFunc(s.kills.spent, func(_ debt, last spending) bool { return s.Now-last.at > world.Year })
}

// KillsOwed returns how many of a prey the census has booked for a group that
// it has not been seen to kill. It may kill when that is at least 1.
func (s *Stage) KillsOwed(hunters Group, prey species.Index) float64 {
	const mostSaved = 3 // or a pack met after a month would kill at every chase
	pair := s.pair(hunters.Species, prey)
	perHead := s.kills.perHead[pair] - s.kills.spent[debt{hunters.ID, prey}].perHead
	return min(perHead*float64(hunters.Size), s.kills.unseen[pair], mostSaved)
}

// Kill spends one of the kills owed to a group and announces it. The victim's
// troupe, if it is not the killer's, finds the victim in Taken on the next tick.
func (s *Stage) Kill(hunters Group, killer live.ID, victim live.Animal) {
	const frightLengths = 4
	prey, pos := victim.Species, victim.Pos
	s.taking = append(s.taking, victim.ID)
	pair := s.pair(hunters.Species, prey)
	left := (s.KillsOwed(hunters, prey) - 1) / float64(hunters.Size)
	s.kills.spent[debt{hunters.ID, prey}] = spending{s.kills.perHead[pair] - left, s.Now}
	s.kills.unseen[pair]--
	s.Emit(live.Event{Kind: live.Kill, Pos: pos, Species: hunters.Species, Other: prey, Subject: killer, Count: hunters.Size})
	s.DisturbBy(hunters.ID, pos, frightLengths*s.Bodies[prey].LengthPx)
}

// Carcass is a dead animal on the ground.
type Carcass struct {
	ID        live.ID // the animal that it was
	Species   species.Index
	Pos       exact.Vec
	FacesLeft bool
	Until     world.Time // when nothing is left
	Why       string
}

// LeaveCarcass lays a carcass on the ground.
func (s *Stage) LeaveCarcass(c Carcass) { s.Carcasses = append(s.Carcasses, c) }

// NearestCarcass returns the closest carcass within reach of a point.
func (s *Stage) NearestCarcass(from exact.Vec, reachPx float64) (nearest Carcass, found bool) {
	for _, carcass := range s.Carcasses {
		if distPx := carcass.Pos.Dist(from); distPx < reachPx {
			nearest, reachPx, found = carcass, distPx, true
		}
	}
	return nearest, found
}

func (c Carcass) animal(now world.Time) live.Animal {
	const fading = 2 * world.TicksPerSecond
	return live.Animal{
		ID: c.ID, Species: c.Species, Pos: c.Pos, FacesLeft: c.FacesLeft, Pose: creatures.Carcass,
		Sunk: max(0, 1-float64(c.Until-now)/fading), State: live.Dead, Why: c.Why,
	}
}
