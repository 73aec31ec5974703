package flock_test

import (
	"math"
	"testing"

	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world/exact"
)

const tickSeconds = 0.05

func runner(x, y float64) flock.Vehicle {
	return flock.Vehicle{Pos: exact.Vec{X: x, Y: y}, Vel: exact.Vec{X: 10}, MaxSpeed: 10, MaxForce: 20, Mass: 0.25}
}

// drive moves v for some seconds.
func drive(v *flock.Vehicle, seconds float64, steer func() exact.Vec) {
	for range int(seconds / tickSeconds) {
		v.Move(steer(), tickSeconds)
	}
}

func TestMoveKeepsToItsLimits(t *testing.T) {
	v := flock.Vehicle{MaxSpeed: 3, MaxForce: 4, Mass: 2}
	if v.Move(exact.Vec{X: 100}, 1); v.Vel.X != 2 {
		t.Errorf("speed after a second is %v, want force over mass, 2", v.Vel.X)
	}
	if v.Move(exact.Vec{X: 100}, 1); v.Vel.X != 3 || v.Pos.X != 5 {
		t.Errorf("got %+v, want top speed at x=5", v)
	}
}

func TestArriveStopsWhereSeekOvershoots(t *testing.T) {
	target := exact.Vec{X: 30, Y: 20}
	arriver, seeker := runner(0, 0), runner(0, 0)
	drive(&arriver, 12, func() exact.Vec { return arriver.Arrive(target, 10) })
	drive(&seeker, 12, func() exact.Vec { return seeker.Seek(target) })
	if arriver.Pos.Dist(target) > 0.05 || arriver.Vel.Len() > 0.05 {
		t.Errorf("the arriver ended as %+v", arriver)
	}
	if seeker.Pos.Dist(target) > 3 || seeker.Vel.Len() < 0.05 {
		t.Errorf("the seeker ended as %+v", seeker)
	}
}

func TestPursuitCatchesSoonerThanSeeking(t *testing.T) {
	ticksToCatch := func(leadSeconds float64) (ticks int) {
		hunter, quarry := runner(0, 40), runner(0, 0)
		hunter.MaxSpeed = 13
		for ; hunter.Pos.Dist(quarry.Pos) > 1 && ticks < 1000; ticks++ {
			hunter.Move(hunter.Pursue(quarry, leadSeconds), tickSeconds)
			quarry.Move(exact.Vec{}, tickSeconds)
		}
		return ticks
	}
	if leading, trailing := ticksToCatch(3), ticksToCatch(0); leading >= trailing {
		t.Errorf("leading took %d ticks and trailing %d", leading, trailing)
	}
}

func TestEvadeRunsFromWhereTheHunterWillBe(t *testing.T) {
	prey, hunter := flock.Vehicle{Pos: exact.Vec{X: 10, Y: 5}, MaxSpeed: 10}, runner(0, 0)
	evade, flee := prey.Evade(hunter, 5), prey.Flee(hunter.Pos)
	if evade.X <= 0 || flee.Y <= 0 || evade.Y <= flee.Y {
		t.Errorf("evading gives %v and fleeing %v; want both away, evading more to the side", evade, flee)
	}
}

func TestWanderRoamsAndContainKeepsItIn(t *testing.T) {
	pen, random := flock.Disc{Radius: 30}, seed(0).Stream()
	v, aim := runner(0, 0), exact.Vec{}
	visited := map[[2]bool]bool{}
	drive(&v, 120, func() exact.Vec {
		if v.Pos.Len() > pen.Radius+1 {
			t.Fatalf("escaped to %v", v.Pos)
		}
		visited[[2]bool{v.Pos.X > 0, v.Pos.Y > 0}] = true
		return v.Wander(&aim, 0.2, &random).Add(v.Contain(pen.Contains, 1, pen.Centre).Scale(4))
	})
	if len(visited) != 4 {
		t.Errorf("visited %d quarters of the pen", len(visited))
	}
}

func TestAvoidGoesRoundAnObstacleDeadAhead(t *testing.T) {
	rocks := []flock.Disc{{Centre: exact.Vec{X: 30}, Radius: 5}}
	v, goal, nearest := runner(0, 0), exact.Vec{X: 60}, math.Inf(1)
	drive(&v, 12, func() exact.Vec {
		nearest = min(nearest, v.Pos.Dist(rocks[0].Centre))
		return v.Arrive(goal, 10).Add(v.Avoid(rocks, 1.5).Scale(2))
	})
	if nearest < rocks[0].Radius || v.Pos.Dist(goal) > 1 {
		t.Errorf("passed within %.1f of the rock's centre and ended at %v", nearest, v.Pos)
	}
}

func TestFollowerFallsInBehindItsLeader(t *testing.T) {
	leader, follower := runner(0, 0), runner(8, 1)
	leader.Vel.X = 5
	drive(&follower, 15, func() exact.Vec {
		leader.Move(exact.Vec{}, tickSeconds)
		return follower.FollowLeader(leader, 6)
	})
	if gap := leader.Pos.Sub(follower.Pos); gap.Dist(exact.Vec{X: 6}) > 1 {
		t.Errorf("the leader is %v ahead, want 6", gap)
	}
}

func TestFollowFieldGoesRoundAWhirl(t *testing.T) {
	whirl := func(p exact.Vec) exact.Vec { return exact.Vec{X: -p.Y, Y: p.X} }
	v := runner(0, -20)
	drive(&v, 2*math.Pi, func() exact.Vec { return v.FollowField(whirl, 0.25) })
	if v.Pos.Dist(exact.Vec{Y: 20}) > 3 {
		t.Errorf("half a lap ended at %v", v.Pos)
	}
}

func TestTheThreeRulesMakeAFlock(t *testing.T) {
	random := seed(0).Stream()
	herd := make([]flock.Vehicle, 8)
	for i := range herd {
		herd[i] = flock.Vehicle{Pos: random.InDisc(40), Vel: random.Direction().Scale(5), MaxSpeed: 5}
	}
	for range 1500 {
		for i := range herd {
			v := &herd[i]
			force := v.Separate(herd, 6).Scale(2).Add(v.Align(herd)).Add(v.Cohere(herd).Scale(0.2))
			v.Move(force, tickSeconds)
		}
	}
	for _, v := range herd[1:] {
		if gap := v.Pos.Dist(herd[0].Pos); gap < 3 || gap > 20 || v.Vel.Dist(herd[0].Vel) > 0.5 {
			t.Errorf("%+v is not in step with %+v", v, herd[0])
		}
	}
}
