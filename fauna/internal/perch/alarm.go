package perch

import (
	"math"

	"github.com/thicket/thicket/fauna/live"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// alarm is a take-off that has been scheduled.
type alarm struct {
	set     bool
	seconds float64 // left
	source  exact.Vec
	why     string
	passOn  bool // it has just rung, and the neighbours are yet to hear
}

// ring counts down, and reports whether the time has come.
func (a *alarm) ring(seconds float64) bool {
	if !a.set {
		return false
	}
	a.seconds -= seconds
	a.set = a.seconds > 0
	return !a.set
}

// startle schedules a take-off, unless one already is: fresh alarms would
// otherwise put it off for ever.
func (c *critter) startle(source exact.Vec, lagSeconds float64, why string) {
	if !c.leaving() && !c.alarm.set {
		c.alarm = alarm{set: true, seconds: c.dice.Between(0, lagSeconds), source: source, why: why}
	}
}

// keepWatch looks out for the walker and for sudden frights.
func (c *critter) keepWatch() {
	s := c.field.stage
	if s.Walker.Moving && c.distanceFrom(s.Walker.Pos) < c.fleePx {
		c.startle(s.Walker.Pos, 0, "you came too close")
	}
	for _, fright := range s.Disturbances {
		// The nearest react first, so that even one loud noise makes a wave.
		if distPx := c.distanceFrom(fright.Pos); distPx < fright.RadiusPx {
			c.startle(fright.Pos, 2*c.field.row.Roost.AlarmLagSeconds*distPx/fright.RadiusPx, "startled")
		}
	}
}

// distanceFrom measures to a point on the ground. Height makes a bird feel
// safer, but hardly one that hangs right over a passer-by.
func (c *critter) distanceFrom(ground exact.Vec) float64 {
	height := float64(c.Z * 0.5)
	if c.place.hangs() {
		height = float64(c.Z * 0.1)
	}
	offset := c.Pos.Sub(ground)
	return math.Sqrt(offset.Dot(offset) + float64(height*height))
}

func (c *critter) takeFright() {
	c.takeOff(c.alarm.why)
	c.alarm.passOn = true
	if s := c.field.stage; s.Band.Releases(s.Walker.Pos) {
		c.turnFrom(c.alarm.source) // the walker is nowhere about
	}
}

// bridgeGap keeps an alarm from dying at a gap in a roost: when no one else is
// about to go, the nearest bird left follows, the later the further it is.
func (f *field) bridgeGap(from *critter) {
	const widestGap = 3 // alarm radii: the last to go may be at the roost's far end
	var nearest *critter
	places := from.place.roost.places
	for i := range places {
		switch c := places[i].critter; {
		case c == nil:
		case c.alarm.set || c.alarm.passOn:
			return
		case c.mode == sitting && (nearest == nil || c.Pos.Dist(from.Pos) < nearest.Pos.Dist(from.Pos)):
			nearest = c
		}
	}
	if roost := &f.row.Roost; nearest != nil && roost.AlarmPx > 0 {
		nearest.startle(from.alarm.source, roost.AlarmLagSeconds, "following the others")
		nearest.alarm.seconds += float64(roost.AlarmLagSeconds * min(widestGap, nearest.Pos.Dist(from.Pos)/roost.AlarmPx))
	}
}

// spreadAlarm startles the neighbours of a critter that has just taken fright.
func (f *field) spreadAlarm(from *critter) {
	if !from.alarm.passOn {
		return
	}
	from.alarm.passOn = false
	for _, c := range f.critters {
		if c.Pos.Dist(from.Pos) < f.row.Roost.AlarmPx {
			c.startle(from.alarm.source, f.row.Roost.AlarmLagSeconds, "following the others")
		}
	}
	f.bridgeGap(from)
	const sameFright = 5 * world.TicksPerSecond
	r := from.place.roost
	if f.stage.Now-r.alarmed > sameFright {
		event := f.event(live.Alarm, from.place)
		f.stage.Emit(event)
		f.troupe.remember(event)
	}
	r.alarmed = f.stage.Now
}
