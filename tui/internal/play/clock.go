package play

import (
	"fmt"
	"time"

	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
)

// paces are the speeds of play, in game time a second.
var paces = [...]world.Time{
	second / 2, second, 2 * second, 4 * second, 8 * second, 16 * second,
	world.Year / 4, world.Year, 5 * world.Year, 20 * world.Year, 100 * world.Year,
}

const (
	second = world.TicksPerSecond * world.Tick

	normalPace = 1
	// From firstLapse up only the counts run, by whole days.
	firstLapse = 6
	usualLapse = 7
)

type clock struct {
	paused bool
	pace   int     // an index of paces
	owed   float64 // game time that real time has earned but not yet run
}

// Paused reports whether the world is stopped.
func (s *Session) Paused() bool { return s.clock.paused }

// Lapsing reports whether the speed is a time-lapse, which has no individuals.
func (s *Session) Lapsing() bool { return s.clock.pace >= firstLapse }

// TogglePause stops or starts the world.
func (s *Session) TogglePause() { s.clock.paused = !s.clock.paused }

// Pause stops the world.
func (s *Session) Pause() { s.clock.paused = true }

// ChangePace moves up or down the scale of speeds, and plays.
func (s *Session) ChangePace(by int) {
	s.clock = clock{pace: min(max(s.clock.pace+by, 0), len(paces)-1)}
}

// ToggleLapse goes between normal play and a year a second.
func (s *Session) ToggleLapse() {
	if s.Lapsing() {
		s.leaveLapse()
	} else {
		s.clock = clock{pace: usualLapse}
	}
}

func (s *Session) leaveLapse() {
	if s.Lapsing() {
		s.clock = clock{pace: normalPace, paused: s.ReducedMotion}
	}
}

// Step pauses, and runs a quarter of a second of play or a season of time-lapse.
func (s *Session) Step() {
	const quarter = time.Second / 4
	s.Pause()
	if s.Lapsing() {
		s.advance(world.Year / 4)
	} else {
		for range second / 4 {
			s.tick()
		}
	}
	s.afterTicks(quarter)
	s.finishGlide()
}

// Moving implements [ui.Ticker].
func (s *Session) Moving() bool { return !s.clock.paused || s.rig.gliding }

// Tick runs the world for as long as its speed asks and its share of the CPU
// allows; time that the CPU cannot keep up with is let go.
func (s *Session) Tick(elapsed time.Duration) {
	if s.clock.paused {
		s.moveCamera(elapsed)
		return
	}
	deadline := time.Now().Add(time.Duration(s.CPUShare * float64(min(elapsed, time.Second/5))))
	s.clock.owed += elapsed.Seconds() * float64(paces[s.clock.pace])
	stride, run := world.Tick, s.tick
	if s.Lapsing() {
		stride, run = world.Day, func() { s.advance(world.Day) }
	}
	for ; s.clock.owed >= float64(stride) && !s.clock.paused; s.clock.owed -= float64(stride) {
		if s.clock.pace > normalPace && time.Now().After(deadline) {
			s.clock.owed = 0
			break
		}
		run()
	}
	s.afterTicks(elapsed)
}

// work is Busy for work that keeps to a visitor's share of the CPU, once it has
// had long enough to make an ordinary world.
func (s *Session) work(label string, work func(progress func(float64)) (then func())) {
	const grace = 2 * time.Second
	s.Busy(label, func(progress func(float64)) func() {
		rested := time.Now().Add(grace)
		return work(func(done float64) {
			progress(done)
			if worked := time.Since(rested); s.Visiting && worked > 0 {
				time.Sleep(min(time.Duration(float64(worked)*(1/s.CPUShare-1)), time.Second))
				rested = time.Now()
			}
		})
	})
}

func (s *Session) tick() {
	s.followScript()
	s.advance(world.Tick)
	s.stroll.step(s.View)
	s.View.Tick()
	for _, event := range s.View.Events() {
		s.noteEvent(event)
		s.director.notice(event)
	}
}

func (s *Session) advance(by world.Time) {
	if s.World.Now()+by > sim.MaxYears*world.Year {
		s.Pause()
		s.Notify(fmt.Sprintf("A world lasts %d years. Rewind it, or begin another.", sim.MaxYears))
		return
	}
	s.World.Advance(by)
	s.endLessonIfDue()
	if s.Ghost != nil && s.Ghost.Now() < s.World.Now() {
		s.Ghost.Advance(s.World.Now() - s.Ghost.Now())
	}
}

func (s *Session) afterTicks(elapsed time.Duration) {
	s.noteChanges()
	s.noteExtinctions()
	if !s.Lapsing() {
		s.direct(elapsed)
		s.moveCamera(elapsed)
	}
}

// Status offers the date, the hour and the speed, at a few lengths.
func (s *Session) Status() []string {
	now, pace := s.World.Now(), s.paceText()
	if s.Lapsing() {
		return []string{fmt.Sprintf("year %d  %s", now.Year(), pace), pace}
	}
	hour := now.HourMinute()
	if now.Phase() != world.Daylight {
		hour = now.Phase().String() + " " + hour
	}
	return []string{
		fmt.Sprintf("year %d, day %d · %s · %s  %s", now.Year(), now.DayOfYear(), now.Season(), hour, pace),
		fmt.Sprintf("%dy %s %s  %s", now.Year(), now.Season(), now.HourMinute(), pace),
		now.HourMinute() + " " + pace,
	}
}

func (s *Session) paceText() string {
	pace := paces[s.clock.pace]
	switch {
	case s.clock.paused:
		return "paused"
	case s.Lapsing():
		return fmt.Sprintf("» %g y/s", pace.Years())
	}
	return fmt.Sprintf("%g×", float64(pace)/float64(second))
}
