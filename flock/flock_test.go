package flock_test

import (
	"math"
	"slices"
	"testing"

	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world/exact"
)

func TestStepAgreesWithTheTextbook(t *testing.T) {
	f, seconds := settled(t, "bench", 600)
	for step := range 40 {
		book := newTextbook(f)
		book.step(seconds)
		f.Step(seconds)
		for i, want := range book.boids {
			if got := f.Agents[i]; got.Vel.Dist(want.vel) > 1e-6 || got.Pos.Dist(want.pos) > 1e-6 {
				t.Fatalf("step %d, agent %d: got %+v, want %+v", step, i, got, want)
			}
		}
	}
}

func TestStepDoesNotAllocate(t *testing.T) {
	for _, p := range flock.Presets() {
		f, seconds := settled(t, p.Name, 200)
		// One run of many steps, because AllocsPerRun rounds its mean down.
		if allocations := testing.AllocsPerRun(1, func() { f.Settle(50, seconds) }); allocations != 0 {
			t.Errorf("%s: %v allocations in 50 steps", p.Name, allocations)
		}
	}
}

func TestAgentsIgnoreWhatIsBehindThem(t *testing.T) {
	turnToward := func(other exact.Vec) float64 {
		rules := preset(t, "swarm").Rules
		rules.NoiseRadians, rules.Sight.FieldOfViewDegrees = 0, 270
		f := flock.New(rules, seed(0))
		f.Agents = []flock.Agent{{Vel: exact.Vec{X: 3}}, {Pos: other, Vel: exact.Vec{X: 3}}}
		f.Step(0.1)
		return f.Agents[0].Vel.Y
	}
	if turn := turnToward(exact.Vec{X: -4, Y: 5}); turn <= 0 {
		t.Errorf("turned by %v, want toward a neighbour over its shoulder", turn)
	}
	if turn := turnToward(exact.Vec{X: -5, Y: 4}); turn != 0 {
		t.Errorf("turned by %v toward a neighbour in its blind spot", turn)
	}
}

func TestSevenAtRandomMillWhereTheNearestSevenCannot(t *testing.T) {
	rotation := func(rule flock.NeighbourRule) (mean float64) {
		p := preset(t, "torus")
		p.Rules.Sight.Rule = rule
		for n := range *seeds {
			mean += p.Start(seed(n)).Settle(1500, p.StepSeconds).Rotation / float64(*seeds)
		}
		return mean
	}
	if random, nearest := rotation(flock.AtRandom), rotation(flock.Nearest); random < 0.6 || nearest > 0.4 {
		t.Errorf("rotation is %.2f at random and %.2f for the nearest", random, nearest)
	}
}

func TestBankingWaveOutrunsTheFlock(t *testing.T) {
	f, seconds := settled(t, "starlings", 1500)
	strike := f.Agents[0].Pos
	if scared := f.Scare(flock.Disc{Centre: strike, Radius: 2}, 0); scared > 50 {
		t.Fatalf("%d agents were scared directly", scared)
	}
	distances := make([]float64, len(f.Agents))
	for i, agent := range f.Agents {
		distances[i] = agent.Pos.Dist(strike)
	}
	var speeds []float64
	rolled := make([]bool, len(f.Agents))
	for step := 1; step <= 120; step++ {
		f.Step(seconds)
		for i, agent := range f.Agents {
			if agent.Bank > 0 && !rolled[i] {
				rolled[i], speeds = true, append(speeds, distances[i]/(float64(step)*seconds))
			}
		}
	}
	slices.Sort(speeds)
	t.Logf("the wave runs at %.1f, in a flock flying at %v", speeds[len(speeds)/2], f.Rules.Speed)
	if len(speeds) < len(f.Agents)/2 || speeds[len(speeds)/2] < 1.2*f.Rules.Speed {
		t.Errorf("it reached %d agents; want it faster than the flock, through most of it", len(speeds))
	}
	if slices.ContainsFunc(f.Agents, func(a flock.Agent) bool { return a.Bank > 0 }) {
		t.Error("the wave never died away")
	}
}

func TestOddFlocksStayFinite(t *testing.T) {
	for _, p := range flock.Presets() {
		for _, agents := range [][]flock.Agent{
			nil,
			{{}},
			make([]flock.Agent, 20), // all at rest on one spot
			{{}, {Pos: exact.Vec{X: 1e12, Y: -1e12}}},
		} {
			f := flock.New(p.Rules, seed(0))
			f.Agents = agents
			f.Scare(flock.Disc{Radius: 1}, 5)
			order := f.Settle(10, p.StepSeconds)
			if sum := order.Polarisation + order.Rotation + f.Centre().Len(); math.IsNaN(sum) || math.IsInf(sum, 0) {
				t.Errorf("%s with %d agents: %+v about %v", p.Name, len(agents), order, f.Centre())
			}
		}
	}
}

func TestGridFindsExactlyThoseWithin(t *testing.T) {
	random := seed(0).Stream()
	var grid flock.Grid
	for range 200 {
		points := make([]exact.Vec, random.IntN(60))
		for i := range points {
			points[i] = random.InDisc(50)
		}
		grid.Build(points, random.Between(0, 20))
		disc := flock.Disc{Centre: random.InDisc(80), Radius: random.Between(0, 60)}
		var want []int
		for i, p := range points {
			if disc.Contains(p) {
				want = append(want, i)
			}
		}
		got := grid.Within(disc.Centre, disc.Radius, nil)
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Fatalf("within %+v: got %v, want %v", disc, got, want)
		}
	}
}
