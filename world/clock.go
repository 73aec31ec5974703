package world

import "fmt"

// Time is a moment, counted in ticks from the first midnight of year 0, or a
// span of ticks. The years that a world lived before the player are negative.
type Time int64

// Spans of game time.
const (
	Tick   Time = 1
	Minute      = 3 * Tick
	Hour        = 60 * Minute
	Day         = 24 * Hour
	Year        = DaysPerYear * Day
)

const (
	// DaysPerYear is four seasons of twelve days.
	DaysPerYear = 48
	// TicksPerSecond is the pace of play at normal speed.
	TicksPerSecond = 20
	// Start is when the player comes in: late on the first afternoon of spring.
	Start = 17 * Hour
)

// Days returns the number of the day that holds t; day 0 begins year 0.
func (t Time) Days() int { return int((t - t.within(Day)) / Day) }

// Years returns t in years, with its fraction.
func (t Time) Years() float64 { return float64(t) / float64(Year) }

// Year returns the number of the year that holds t.
func (t Time) Year() int { return int((t - t.within(Year)) / Year) }

// DayOfYear counts from 0 to DaysPerYear-1.
func (t Time) DayOfYear() int { return int(t.within(Year) / Day) }

// Clock returns the time since midnight.
func (t Time) Clock() Time { return t.within(Day) }

func (t Time) within(span Time) Time { return (t%span + span) % span }

// HourMinute returns the time of day, as in "18:30".
func (t Time) HourMinute() string {
	return fmt.Sprintf("%02d:%02d", t.Clock()/Hour, t.within(Hour)/Minute)
}

// String returns the moment to the minute, as in "12y 3d 18:30".
func (t Time) String() string {
	return fmt.Sprintf("%dy %dd %s", t.Year(), t.DayOfYear(), t.HourMinute())
}

// Phase is a part of the day.
type Phase uint8

// The phases of a day.
const (
	Dawn Phase = iota
	Daylight
	Dusk
	Night
)

// Begins returns the time of day at which the phase begins.
func (p Phase) Begins() Time {
	return [...]Time{4*Hour + 30*Minute, 6 * Hour, 20 * Hour, 22*Hour + 5*Minute}[p]
}

func (p Phase) String() string { return [...]string{"dawn", "day", "dusk", "night"}[p] }

// Phase returns the part of the day that holds t.
func (t Time) Phase() Phase {
	for phase := Dawn; phase < Night; phase++ {
		if t.Clock() >= phase.Begins() && t.Clock() < (phase+1).Begins() {
			return phase
		}
	}
	return Night
}

// Season is a quarter of the year.
type Season uint8

// The seasons, in order from the start of the year.
const (
	Spring Season = iota
	Summer
	Autumn
	Winter
)

func (s Season) String() string { return [...]string{"spring", "summer", "autumn", "winter"}[s] }

// Season returns the season that holds t.
func (t Time) Season() Season { return Season(t.within(Year) / (Year / 4)) }
