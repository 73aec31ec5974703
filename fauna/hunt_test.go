package fauna_test

import (
	"testing"

	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

func spreadOf(animals []live.Animal) (meanPx float64) {
	centre := centreOf(animals)
	for _, a := range animals {
		meanPx += a.Pos.Dist(centre) / float64(len(animals))
	}
	return meanPx
}

// followPack keeps the camera on a pack for some days, calling each every tick.
func (w *watcher) followPack(days int, each func(pack []live.Animal)) {
	pack := w.visit("wolf", w.Walker().Pos)
	w.Follow(pack)
	w.play(world.Time(days)*world.Day, func() {
		if members := w.members(pack); len(members) > 0 {
			w.look(centreOf(members))
			each(members)
		}
	})
}

// tally is what was booked and seen of a pack's hunting.
type tally struct {
	chases, kills, booked int
	killedKg, bookedKg    float64
}

func TestAFollowedPackMakesItsKillsAndNoMore(t *testing.T) {
	var all tally
	eachSeed(t, closeZoom, func(w *watcher) {
		rows, counts, wolf := w.world.Species().All(), w.world.Census(), w.kind("wolf")
		worldBooked, seen := map[[2]species.Index]float64{}, map[[2]species.Index]float64{}
		var own tally
		ownBooked, day := 0.0, -1
		w.followPack(4, func(pack []live.Animal) {
			if today := w.world.Now().Days(); today != day {
				day = today
				for _, hunter := range rows {
					for _, prey := range rows {
						worldBooked[[2]species.Index{hunter.Index, prey.Index}] += counts.KillsToday(hunter.Index, prey.Index)
					}
				}
				for _, prey := range rows {
					booked := counts.KillsToday(wolf, prey.Index) * float64(len(pack)) / counts.Total(wolf)
					ownBooked, own.bookedKg = ownBooked+booked, own.bookedKg+booked*prey.MassKg
				}
			}
			for _, event := range w.Events() {
				pair := [2]species.Index{event.Species, event.Other}
				if event.Kind == live.Kill {
					if seen[pair]++; seen[pair] > worldBooked[pair] {
						w.Errorf("%v: %v kills of %v seen, but %.2f booked", event.At, seen[pair], pair, worldBooked[pair])
					}
				}
				if hunter, _ := w.Animal(event.Subject); hunter.Group != pack[0].Group {
					continue
				}
				switch event.Kind {
				case live.Chase:
					own.chases++
				case live.Kill:
					own.kills, own.killedKg = own.kills+1, own.killedKg+rows[event.Other].MassKg
				default:
				}
			}
		})
		own.booked = int(ownBooked + 0.5)
		w.Logf("%+v", own)
		if own.killedKg > own.bookedKg || own.killedKg < own.bookedKg/2 || float64(own.kills) < ownBooked/2 {
			w.Errorf("the pack should be seen to make between half and all of its kills")
		}
		all = tally{all.chases + own.chases, all.kills + own.kills, all.booked + own.booked, all.killedKg + own.killedKg, all.bookedKg + own.bookedKg}
	})
	t.Logf("in all: %+v", all)
	if all.kills*2 >= all.chases {
		t.Errorf("%d of %d chases ended in a kill: most should fail", all.kills, all.chases)
	}
}

func TestAWolfSeenByOneSetsTheHerdRunningAndItTightens(t *testing.T) {
	var bolts, whole int
	var beforePx, afterPx float64
	eachSeed(t, closeZoom, func(w *watcher) {
		var herd live.ID
		var began world.Time
		var calmPx float64
		ran := map[live.ID]bool{}
		w.followPack(2, func([]live.Animal) {
			now := w.world.Now()
			for _, event := range w.Events() {
				deer, _ := w.Animal(event.Subject)
				members := w.members(deer.Group)
				if event.Kind == live.Alarm && event.Species == w.kind("deer") && herd == 0 && len(members) >= 4 && fleesWolf(members) {
					herd, began, calmPx = deer.Group, now, spreadOf(members)
					clear(ran)
				}
			}
			if herd == 0 {
				return
			}
			members := w.members(herd)
			for _, a := range members {
				if a.State == live.Fleeing {
					ran[a.ID] = true
				}
			}
			if now == began+2*world.TicksPerSecond {
				bolts, beforePx, afterPx, herd = bolts+1, beforePx+calmPx, afterPx+spreadOf(members), 0
				if len(ran) >= len(members) {
					whole++
				}
			}
		})
	})
	t.Logf("%d of %d alarms set the whole herd running; its spread went from %.1f to %.1f px",
		whole, bolts, beforePx/float64(bolts), afterPx/float64(bolts))
	if bolts == 0 || whole*10 < bolts*9 || afterPx > 0.8*beforePx {
		t.Fail()
	}
}

// fleesWolf reports whether some of a herd, but not yet all, run from a wolf.
func fleesWolf(herd []live.Animal) bool {
	running := 0
	for _, a := range herd {
		if a.Why == "running from a wolf" {
			running++
		}
	}
	return running > 0 && running < len(herd)
}

func TestAKillLeavesACarcassThatIsFedOn(t *testing.T) {
	meals := 0
	eachSeed(t, closeZoom, func(w *watcher) {
		var kill live.Event
		w.followPack(2, func(pack []live.Animal) {
			for _, event := range w.Events() {
				if event.Kind == live.Kill && event.Other == w.kind("deer") && w.Band().Wakes(event.Pos) {
					kill = event
				}
			}
			if kill.Count == 0 || share(pack, live.Feeding) < 0.5 || centreOf(pack).Dist(kill.Pos) > 15 {
				return
			}
			for _, a := range w.Animals() {
				if a.State == live.Dead && a.Pos == kill.Pos && a.Why == "killed by a wolf" {
					meals, kill = meals+1, live.Event{}
				}
			}
		})
	})
	if meals == 0 {
		t.Error("no pack was seen round a deer that it had killed")
	}
}

func TestAnimalsNoticeAWalkerOnlyWhileItMoves(t *testing.T) {
	eachSeed(t, closeZoom, func(w *watcher) {
		herd := w.visit("deer", w.Opening())
		w.PlaceWalker(centreOf(w.members(herd)))
		w.play(3*world.TicksPerSecond, func() {
			if share(w.members(herd), live.Fleeing) > 0 {
				w.Fatal("the deer ran from a walker who stood still")
			}
		})
		w.play(world.TicksPerSecond, func() { w.Walk(exact.Vec{X: float64(w.world.Now()/4%2*2 - 1)}) })
		for _, a := range w.members(herd) {
			if a.Why != "running from you" {
				w.Errorf("a deer is %s", a.Why)
			}
		}
	})
}
