package flock

import (
	"fmt"
	"math"
	"strings"

	"github.com/thicket/thicket/world/exact"
)

// Preset is a named set of rules, with the conditions it is meant to start from.
type Preset struct {
	Name, About string
	Rules       Rules
	Agents      int
	StepSeconds float64
	// Density is the agents in a square unit at the start.
	Density float64
	// Wraps says that they fill a square whose edges join, and not a disc.
	Wraps bool
}

// Presets returns Couzin's four states, then starlings and bench.
func Presets() []Preset {
	return []Preset{
		couzin("swarm", "no lining up: a cloud that stays put, like midges", 0, 70),
		couzin("torus", "slow to turn: a mill round an empty core, like fish", 6, 40),
		couzin("dynamic", "quick to turn: a loose group on the move", 6, 100),
		couzin("parallel", "lining up from afar: all on one course", 12, 40),
		{
			Name: "starlings", About: "each heeds its nearest seven and copies their banking",
			Agents: 2000, StepSeconds: 0.05, Density: 0.7,
			Rules: Rules{
				Sight: Sight{Rule: Nearest, Count: 7},
				Boids: Boids{Radius: 12, Spacing: 1.8, Separate: 5, Align: 10, Cohere: 5},
				Speed: 10, TurnDegreesPerSecond: 240, NoiseRadians: 0.02,
				Banking: Banking{ReactSeconds: 0.05, RollSeconds: 0.35, RestSeconds: 0.6},
				Roost:   Roost{Pull: 12},
			},
		},
		{
			Name: "bench", About: "plain nearest-seven boids on a square whose edges join",
			Agents: 1000, StepSeconds: 0.1, Density: 0.2, Wraps: true,
			Rules: Rules{
				Sight: Sight{Rule: Nearest, Count: 7},
				Boids: Boids{Radius: 5, Spacing: 2, Separate: 1, Align: 2, Cohere: 0.3},
				Speed: 3,
			},
		},
	}
}

// couzin starts 100 agents in a disc of radius 10.
func couzin(name, about string, orientation, turnDegreesPerSecond float64) Preset {
	return Preset{
		Name: name, About: about, Agents: 100, StepSeconds: 0.1, Density: 1 / math.Pi,
		Rules: Rules{
			Sight: Sight{Rule: Everyone, Count: 7, FieldOfViewDegrees: 330},
			Model: Couzin,
			Zones: Zones{Repulsion: 1, Orientation: orientation, Attraction: 14},
			Speed: 3, TurnDegreesPerSecond: turnDegreesPerSecond, NoiseRadians: 0.05,
		},
	}
}

// FindPreset returns the preset of a name, in any letter case.
func FindPreset(name string) (Preset, error) {
	var names []string
	for _, preset := range Presets() {
		if strings.EqualFold(strings.TrimSpace(name), preset.Name) {
			return preset, nil
		}
		names = append(names, preset.Name)
	}
	return Preset{}, fmt.Errorf("unknown preset %q: use one of %s", name, strings.Join(names, ", "))
}

// Start scatters the preset's agents, each heading its own way.
func (p Preset) Start(key exact.Key) *Flock {
	f := New(p.Rules, key.For("noise"))
	random := key.For("start").Stream()
	area := float64(p.Agents) / p.Density
	if p.Wraps {
		f.Rules.WrapSide = math.Sqrt(area)
	}
	f.Agents = make([]Agent, p.Agents)
	for i := range f.Agents {
		pos := random.InDisc(math.Sqrt(area / math.Pi))
		if p.Wraps {
			pos = exact.Vec{X: random.Float(), Y: random.Float()}.Scale(f.Rules.WrapSide)
		}
		f.Agents[i] = Agent{Pos: pos, Vel: random.Direction().Scale(p.Rules.Speed)}
	}
	return f
}
