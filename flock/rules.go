package flock

// Rules is how every agent of a [Flock] behaves. It is plain data, and may be
// changed between steps.
type Rules struct {
	Sight Sight
	// Model says whether Boids or Zones turns neighbours into steering.
	Model Model
	Boids Boids
	Zones Zones
	// Speed is the cruising speed.
	Speed float64
	// TurnDegreesPerSecond limits turning. Zero means no limit.
	TurnDegreesPerSecond float64
	// NoiseRadians is the deviation of the error in each step's chosen heading.
	NoiseRadians float64
	Banking      Banking
	Roost        Roost
	// WrapSide, if not zero, is the side of a square from the origin whose
	// opposite edges join.
	WrapSide float64
}

// Model is a way of turning neighbours into steering.
type Model uint8

// The models.
const (
	Reynolds Model = iota // weighed forces, set by [Boids]
	Couzin                // a constant speed and three rings, set by [Zones]
)

// Boids weighs Reynolds's three rules.
type Boids struct {
	// Radius is how far an agent sees.
	Radius float64
	// Spacing is the distance within which neighbours push apart.
	Spacing float64
	// Separate, Align and Cohere are the strengths of the rules.
	Separate, Align, Cohere float64
}

// Zones are the widths of Couzin's three rings, from the inside out. An agent
// moves away from anyone in the first, seen or not, and then heeds nobody else.
// Otherwise it lines up with those in the second and makes for those in the third.
type Zones struct {
	Repulsion, Orientation, Attraction float64
}

// Sight says which of the agents in range count as neighbours.
type Sight struct {
	Rule NeighbourRule
	// Count is the k of Nearest and AtRandom.
	Count int
	// FieldOfViewDegrees leaves a blind angle behind. Zero means all round.
	FieldOfViewDegrees float64
}

// NeighbourRule chooses among the agents in sight. There is no "first k found"
// because a grid is scanned in one direction, and every flock would drift that way.
type NeighbourRule uint8

// The neighbour rules.
const (
	// Nearest takes the nearest k, as starlings do. It splits a Couzin group.
	Nearest NeighbourRule = iota
	// Everyone takes all in sight, so its cost grows with crowding.
	Everyone
	// AtRandom draws k afresh each step: Everyone's effect at a bounded cost.
	AtRandom
)

// Banking is the escape roll that a scared agent makes and its neighbours
// copy, which crosses a flock as a wave. The zero value never rolls.
type Banking struct {
	// ReactSeconds is the delay before neighbours copy a roll.
	ReactSeconds float64
	// RollSeconds is how long a roll lasts.
	RollSeconds float64
	// RestSeconds is how long afterwards an agent will not roll again, which
	// keeps a wave from washing back.
	RestSeconds float64
}

// sightRadius returns how far an agent sees.
func (r *Rules) sightRadius() float64 {
	radius := r.Boids.Radius
	if r.Model == Couzin {
		radius = r.Zones.Repulsion + r.Zones.Orientation + r.Zones.Attraction
	}
	if r.WrapSide > 0 {
		return min(radius, r.WrapSide/2) // or it would see a neighbour twice
	}
	return radius
}
