package perch

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/internal/stage"
	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

func TestAShakenCameraMakesAndReleasesNothingTwice(t *testing.T) {
	for name, edgePx := range map[string]int{"wake": live.MarginPx, "release": live.MarginPx * 3 / 2} {
		r, _, roost := watching(t, "dove")
		first := &roost.places[0]
		if name == "wake" {
			r.look(exact.Vec{})
		}
		made, released := map[*critter]live.ID{}, map[live.ID]int{}
		var last []*critter
		for i := range 200 {
			r.frame(image.Rect(0, -40, 120, 40).Add(first.Pos.Point()).Add(image.Pt(edgePx+10-20*(i%2), 0)))
			r.run(1)
			var now []*critter
			for _, f := range r.fields {
				now = append(now, f.critters...)
			}
			for _, c := range now {
				made[c] = c.place.id
			}
			for _, c := range last {
				if !slices.Contains(now, c) {
					released[c.place.id]++
				}
			}
			last = now
		}
		times := map[live.ID]int{}
		for _, id := range made {
			if times[id]++; times[id] > 1 || released[id] > 1 {
				t.Fatalf("at the %s edge, one bird was made %d times and released %d", name, times[id], released[id])
			}
		}
		if awake := first.critter != nil; awake != (name == "wake") {
			t.Errorf("the bird at the %s edge is awake: %v", name, awake)
		}
	}
}

func TestSittersFidgetWithinTheirPerch(t *testing.T) {
	r, _, roost := watching(t, "dove")
	poses, moves, turns := map[creatures.Pose]bool{}, 0, 0
	for range 40 * second {
		before := slices.Clone(r.stage.Animals)
		r.run(1)
		for _, was := range before {
			a, _ := r.shown(was.ID)
			if a.Group != roost.id || a.State != live.Perching {
				continue
			}
			if p := roost.places[memberOf(a.ID)]; !onPerch(Seat{Pos: a.Pos}, p.perch) || a.Z < p.Z {
				t.Fatalf("%+v has left its perch", a)
			}
			poses[a.Pose] = true
			if a.Pos != was.Pos {
				moves++
			} else if a.FacesLeft != was.FacesLeft {
				turns++
			}
		}
	}
	if !poses[creatures.Perch] || !poses[creatures.Peck] || !poses[creatures.Hop] || !poses[creatures.Alert] || moves == 0 || turns == 0 {
		t.Errorf("saw poses %v, %d moves and %d turns", poses, moves, turns)
	}
}

func TestRepeatedAlarmsDoNotDelayATakeOff(t *testing.T) {
	ticksToFlee := func(again bool) (ticks int) {
		r, _, roost := watching(t, "raven")
		c := roost.places[0].critter
		for c.startle(exact.Vec{}, 3, ""); c.mode == sitting && ticks < 100*second; ticks++ {
			if r.run(1); again {
				c.startle(exact.Vec{}, 1000, "")
			}
		}
		return ticks
	}
	if once, repeated := ticksToFlee(false), ticksToFlee(true); once < 2 || once > 3*second+1 || repeated != once {
		t.Errorf("took off after %d ticks on one alarm, and %d on many", once, repeated)
	}
}

func TestOneAlarmCrossesARoostAsAWave(t *testing.T) {
	r, _, _ := watching(t, "starling")
	r.jumpTo(23 * world.Hour)
	f := r.field("starling")
	var biggest *roost
	f.eachRoost(r.stage.Band.View, func(roost *roost) {
		if biggest == nil || roost.tenants > biggest.tenants {
			biggest = roost
		}
	})
	places := biggest.places[:biggest.tenants]
	west := slices.MinFunc(places, func(a, b place) int { return int(a.Pos.X - b.Pos.X) })
	west.critter.startle(west.Pos, 0, "")

	left := map[live.ID]int{}
	for tick := 1; tick < 3*second; tick++ {
		r.run(1)
		for _, p := range places {
			if p.fled && left[p.id] == 0 {
				left[p.id] = tick
			}
		}
	}
	var sums, counts [2]float64 // of the near and the far
	for _, p := range places {
		hops := p.Pos.Dist(west.Pos) / f.row.Roost.AlarmPx
		if left[p.id] < 1+int(hops) {
			t.Fatalf("a starling %.1f alarm radii away left at tick %d", hops, left[p.id])
		}
		half := min(int(hops/2), 1)
		sums[half], counts[half] = sums[half]+float64(left[p.id]), counts[half]+1
	}
	if near, far := sums[0]/counts[0], sums[1]/counts[1]; len(places) < 50 || !(far > near+1) {
		t.Errorf("of %d starlings, the near left at tick %.1f and the far at %.1f", len(places), near, far)
	}
}

func TestBirdsFleeAwayFromAWalkerWhoMoves(t *testing.T) {
	for _, side := range []float64{-1, 1} {
		r, _, roost := watching(t, "dove")
		p := &roost.places[0]
		r.stage.Walker.Pos = p.Pos.Add(exact.Vec{X: 4 * side})
		if r.run(5); p.fled {
			t.Fatal("a walker standing still frightened a dove")
		}
		r.stage.Walker.Moving = true
		r.run(second)
		for _, a := range r.stage.Animals {
			if a.State == live.Fleeing && a.Vel.X*(a.Pos.X-r.stage.Walker.Pos.X) < 0 {
				t.Errorf("%+v flies towards the walker at %v", a, r.stage.Walker.Pos)
			}
		}
		if r.count(roost, live.Fleeing) < 2 || r.Sightings()[0].Kind != live.Alarm {
			t.Errorf("%d doves fled; sightings: %v", r.count(roost, live.Fleeing), r.Sightings())
		}
	}
}

func TestBatsDropBeforeTheyFlyAndReturnOnlyUnseen(t *testing.T) {
	r, _, roost := watching(t, "bat")
	p := &roost.places[0]
	hanging, _ := r.shown(p.id)
	r.stage.Walker = live.Walker{Pos: p.Pos.Add(exact.Vec{Y: 10}), Moving: true}
	r.run(6)
	falling, _ := r.shown(p.id)
	r.run(second)
	flying, _ := r.shown(p.id)
	if hanging.Pose != creatures.Hang || falling.Pose != creatures.Drop || falling.Pos != p.Pos || falling.Z >= p.Z || flying.Pos.Dist(p.Pos) < 8 {
		t.Errorf("hanging %+v\nfalling %+v\nflying %+v", hanging, falling, flying)
	}
	r.stage.Walker = live.Walker{}
	if r.run(2 * mostRearmSeconds * second); p.critter != nil {
		t.Error("a bat came back in plain view")
	}
	r.look(p.Pos.Add(exact.Vec{X: 110}))
	if r.run(1); p.critter == nil || p.critter.mode != sitting {
		t.Error("the bat did not come back unseen")
	}
}

func TestTheCapHoldsWhileAFullFlockDeparts(t *testing.T) {
	r, f, roost := watching(t, "dove")
	capped := *f.row
	capped.LiveCap = roost.tenants - 2
	r.jumpTo(r.stage.Now)
	f = r.field("dove")
	f.sweep(func(*critter) bool { return true })
	f.row = &capped
	r.change(r.stage.Terrain, usualPerRegion)
	r.stage.Disturb(roost.heart(), 500)
	mostFleeing := 0
	for range 40 * second {
		r.run(1)
		shown, fleeing := 0, 0
		for _, a := range r.stage.Animals {
			if a.Species == capped.Index {
				if shown++; a.State == live.Fleeing {
					fleeing++
				}
			}
		}
		if mostFleeing = max(mostFleeing, fleeing); shown > capped.LiveCap {
			t.Fatalf("%d doves are live, over a cap of %d", shown, capped.LiveCap)
		}
	}
	if mostFleeing != capped.LiveCap {
		t.Errorf("only %d of a cap of %d left together", mostFleeing, capped.LiveCap)
	}
}

func TestAFlierSpeedsUpShrinksAndIsReleasedASecondOutside(t *testing.T) {
	r, _, roost := watching(t, "raven")
	id := roost.places[0].id
	r.stage.Disturb(roost.heart(), 30)
	r.run(4)
	first, _ := r.shown(id)
	last, outside := first, 0
	for a, ok := first, true; ok; a, ok = r.shown(id) {
		if last = a; r.stage.Band.Releases(a.Pos) {
			outside++
		}
		r.run(1)
	}
	if first.State != live.Fleeing || last.Vel.Len() < 2*first.Vel.Len() || last.Scale <= first.Scale || outside < second-1 || outside > second {
		t.Errorf("from %+v\nto %+v, released after %d ticks outside", first, last, outside)
	}
}

func TestAnUnseenPlaceRearmsUnseen(t *testing.T) {
	r, f, roost := watching(t, "raven")
	p := &roost.places[0]
	r.stage.Disturb(p.Pos, 30)
	r.run(4)
	r.look(p.Pos.Add(exact.Vec{X: 110})) // in the band, out of the picture
	if r.run((leastRearmSeconds - 1) * second); f.stateOf(p) != live.Fled {
		t.Fatalf("the place is %v before its delay is up", f.stateOf(p))
	}
	for range mostRearmSeconds * second {
		if r.run(1); !p.fled {
			break
		}
	}
	if a, _ := r.shown(p.id); a.State != live.Perching || a.Pos != p.Pos {
		t.Errorf("the place was refilled by %+v", a)
	}
}

func TestAReturningBirdFliesInFromASideAndLandsExactly(t *testing.T) {
	r, _, roost := watching(t, "dove")
	p := &roost.places[0]
	r.stage.Disturb(p.Pos, 200)
	r.stage.Walker.Pos = p.Pos
	if r.run(2 * mostRearmSeconds * second); p.critter != nil {
		t.Fatal("a dove came back beside the walker")
	}
	r.stage.Walker.Pos = exact.Vec{}
	for i := range roost.places[1:] {
		if c := roost.places[1+i].critter; c != nil {
			c.startle(p.Pos, 0, "")
		}
	}
	var path []live.Animal
	for range 20 * second {
		r.run(1)
		if a, ok := r.shown(p.id); ok {
			if path = append(path, a); a.State != live.Arriving {
				break
			}
		}
	}
	if len(path) < second {
		t.Fatalf("the dove came back by %v", path)
	}
	start, nearly, end := path[0], path[len(path)-2], path[len(path)-1]
	if view := r.stage.Band.View; start.Pos.X > float64(view.Min.X) && start.Pos.X < float64(view.Max.X) {
		t.Errorf("it appeared at %v, inside %v", start.Pos, view)
	}
	if nearly.Vel.Len() > start.Vel.Len()/2 || nearly.Pose != creatures.Land || nearly.Pos.Dist(p.Pos) > 1 {
		t.Errorf("it came in at %+v", nearly)
	}
	if end.State != live.Perching || end.Pos != p.Pos || end.Z != p.Z {
		t.Errorf("it landed at %+v, not on %v", end, p.Seat)
	}
}

func TestDampingIsTheSameAtAnyStepRate(t *testing.T) {
	var climbs []float64
	var ends []exact.Vec
	for _, rate := range []int{30, 60, 120} {
		_, _, roost := watching(t, "raven")
		c := roost.places[0].critter
		c.takeOff("")
		gap := 1.0
		for range rate / 2 {
			c.step(1 / float64(rate))
			gap = damp(gap, 0, 0.9, 1/float64(rate))
		}
		if want := math.Pow(0.9, 30); math.Abs(gap-want) > 1e-12 {
			t.Errorf("at %d steps a second %v is left, want %v", rate, gap, want)
		}
		climbs, ends = append(climbs, c.flight.climb), append(ends, c.Pos)
	}
	if slices.Max(climbs)-slices.Min(climbs) > 1e-9 || ends[0].Dist(ends[2]) > 1 {
		t.Errorf("after half a second it climbs at %v and is at %v", climbs, ends)
	}
}

func TestRavensComeDownToACarcassAndGoBack(t *testing.T) {
	r, _, roost := watching(t, "raven")
	deer, _ := r.stage.Table.Find("deer")
	spot := world.TileCentre(r.stage.Terrain.NearestWalkable(world.TileAt(roost.heart()).Add(image.Pt(5, 5))))
	r.stage.LeaveCarcass(stage.Carcass{Species: deer, Pos: spot, Until: r.stage.Now + 14*second})
	r.run(13 * second)
	atCarcass := func() (n int) {
		for _, a := range r.stage.Animals {
			if a.Group == roost.id && a.State == live.Feeding && a.Pos.Dist(spot) < 12 {
				n++
			}
		}
		return n
	}
	feeding := atCarcass()
	if r.run(2 * second); feeding < roost.tenants/2 || atCarcass() > 0 {
		t.Errorf("%d of %d ravens came, and %d stayed when it was gone", feeding, roost.tenants, atCarcass())
	}
}

func TestFliersAreHandedOverAndBack(t *testing.T) {
	r, _, roost := watching(t, "bat")
	id := roost.places[0].id
	held := func(ticks int) {
		for range ticks {
			r.Hold(roost.id)
			r.run(1)
		}
	}
	if seat, ok := r.Seat(id); !ok || seat != roost.places[0].Seat || !r.Rouse(id) || r.Rouse(id) {
		t.Fatal("a hanging bat could not be roused, once, from its seat")
	}
	r.stage.Now = 23 * world.Hour
	roost.heldUntil = r.stage.Now + 1
	if held(second); r.count(roost, live.Perching) != roost.tenants-1 {
		t.Errorf("%d of %d bats wait to be roused at night", r.count(roost, live.Perching), roost.tenants)
	}
	r.Settle(id, true)
	if held(1); r.count(roost, live.Perching) != roost.tenants {
		t.Error("the bat was not taken back")
	}
	if r.run(vanishSeconds*second + second); slices.ContainsFunc(r.stage.Animals, func(a live.Animal) bool { return a.Group == roost.id }) {
		t.Error("bats that no one holds stay in at night")
	}
}

func TestMemoryIsBoundedWhileTheCameraRoams(t *testing.T) {
	r := newRig(t, world.Generate("roam", world.Large, nil), species.Builtin())
	for region := range r.stage.Terrain.RegionsIn(r.stage.Terrain.Bounds()) {
		r.look(world.TileCentre(r.stage.Terrain.RegionBounds(region).Min))
	}
	if kept := len(r.field("dove").districts); kept > 500 || len(r.perches) > 500 {
		t.Errorf("%d districts and %d regions' perches are kept", kept, len(r.perches))
	}
}
