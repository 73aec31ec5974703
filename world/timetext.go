package world

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// gameSecondsPerTick lets a clock reading name one tick, as in "18:30:20".
const gameSecondsPerTick = 60 / int(Minute)

// longestTime keeps a time's day number within 32 bits.
const longestTime = 10_000_000 * Year

// timeWord matches a clock reading, a number or a word, and what parts it from the next.
var timeWord = regexp.MustCompile(`^(\d{1,2}:\d\d(?::\d\d)?|\d+(?:\.\d*)?|\.\d+|[a-z]+)(?:,? +|,?$)?`)

// ParseTime reads a moment or a span, in any letter case: "12y", "2.5 years",
// "3y 20d 18:30", "year 3, day 20, dusk", "6h", "45min", "start", or "2.5s",
// which is seconds of play at normal speed.
func ParseTime(text string) (Time, error) {
	t, err := parseTime(strings.ToLower(strings.Join(strings.Fields(text), " ")))
	if err != nil {
		return 0, fmt.Errorf(`%.40q is not a time: %w; write "12y", "3y 20d" or "3y 20d 18:30"`, text, err)
	}
	return t, nil
}

func parseTime(text string) (Time, error) {
	switch {
	case text == "":
		return 0, errors.New("it is empty")
	case text == "0":
		return 0, nil
	case text == "start":
		return Start, nil
	case text[0] == '-':
		return 0, errors.New("time begins at year 0")
	}
	var words []string
	for text != "" {
		match := timeWord.FindStringSubmatch(text)
		if match == nil {
			return 0, fmt.Errorf("unexpected %.1q", text)
		}
		words, text = append(words, match[1]), text[len(match[0]):]
	}
	return sumTimeWords(words)
}

func sumTimeWords(words []string) (Time, error) {
	var total Time
	seen := map[Time]bool{} // by unit; a time of day counts as hours
	for len(words) > 0 {
		part, unit, used, err := readTimePart(words)
		if err != nil {
			return 0, err
		}
		if seen[unit] {
			return 0, fmt.Errorf("%.20q repeats a unit", strings.Join(words[:used], " "))
		}
		seen[unit] = true
		total, words = total+part, words[used:]
	}
	return total, nil
}

// readTimePart reads a time of day, or a number with its unit on either side.
func readTimePart(words []string) (part, unit Time, used int, err error) {
	if strings.Contains(words[0], ":") {
		part, err = readClock(words[0])
		return part, Hour, 1, err
	}
	if part, ok := namedHour(words[0]); ok {
		return part, Hour, 1, nil
	}
	if len(words) < 2 {
		return 0, 0, 0, fmt.Errorf("%.20q needs both a number and a unit", words[0])
	}
	digits, name := words[0], words[1]
	if digits[0] >= 'a' {
		digits, name = name, digits
	}
	amount, err := strconv.ParseFloat(digits, 64)
	if err != nil || digits[0] >= 'a' {
		return 0, 0, 0, fmt.Errorf("%.20q needs a number", name)
	}
	if unit = timeUnit(name); unit == 0 {
		return 0, 0, 0, fmt.Errorf("%.20q is not a unit (y, season, d, h, min, s)", name)
	}
	ticks := math.Round(amount * float64(unit))
	if ticks > float64(longestTime) {
		return 0, 0, 0, errors.New("it is too far off")
	}
	return Time(ticks), unit, 2, nil
}

// timeUnit returns 0 for an unknown name. A bare "m" is one: it could mean months.
func timeUnit(name string) Time {
	switch name {
	case "y", "yr", "yrs", "year", "years":
		return Year
	case "season", "seasons":
		return Year / 4
	case "d", "day", "days":
		return Day
	case "h", "hr", "hrs", "hour", "hours":
		return Hour
	case "min", "mins", "minute", "minutes":
		return Minute
	case "s", "sec", "secs", "second", "seconds":
		return TicksPerSecond
	}
	return 0
}

func namedHour(name string) (Time, bool) {
	switch name {
	case "midnight":
		return 0, true
	case "dawn":
		return Dawn.Begins(), true
	case "noon":
		return 12 * Hour, true
	case "dusk":
		return Dusk.Begins(), true
	case "night":
		return Night.Begins(), true
	}
	return 0, false
}

func readClock(reading string) (Time, error) {
	var fields [3]int
	for i, digits := range strings.Split(reading, ":") {
		fields[i], _ = strconv.Atoi(digits) // timeWord let only digits through
	}
	hours, minutes, seconds := fields[0], fields[1], fields[2]
	if hours > 23 || minutes > 59 || seconds > 59 {
		return 0, errors.New("the clock runs from 00:00 to 23:59")
	}
	return Time(hours)*Hour + Time(minutes)*Minute + Time(seconds/gameSecondsPerTick), nil
}

// Text returns the shortest usual spelling of t that ParseTime reads back to
// the very tick: "5y", "12d", "3y 20d 18:30" or "3y 20d 18:30:40".
func (t Time) Text() string {
	switch {
	case t.within(Minute) != 0:
		return fmt.Sprintf("%s:%02d", t, int(t.within(Minute))*gameSecondsPerTick)
	case t.Clock() != 0:
		return t.String()
	case t.DayOfYear() == 0:
		return fmt.Sprintf("%dy", t.Year())
	case t.Year() == 0:
		return fmt.Sprintf("%dd", t.DayOfYear())
	}
	return fmt.Sprintf("%dy %dd", t.Year(), t.DayOfYear())
}
