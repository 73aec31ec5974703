package world

import (
	"strings"
	"testing"
)

func TestParseTimeReadsWhatPeopleType(t *testing.T) {
	for text, want := range map[string]Time{
		"12y":                  12 * Year,
		" 5 Years ":            5 * Year,
		"2.5y":                 2*Year + 24*Day,
		"3y20d":                3*Year + 20*Day,
		"3y 20d 18:30":         3*Year + 20*Day + 18*Hour + 30*Minute,
		"year 3, day 20, dusk": 3*Year + 20*Day + 20*Hour,
		"1 season":             12 * Day,
		"6:05:40":              6*Hour + 5*Minute + 2*Tick,
		"1h 30min":             90 * Minute,
		"2.5s":                 50 * Tick,
		"start":                Start,
		"0":                    0,
	} {
		if got, err := ParseTime(text); got != want || err != nil {
			t.Errorf("ParseTime(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestParseTimeNamesTheMistake(t *testing.T) {
	for text, want := range map[string]string{
		"":             "empty",
		"5":            "a number and a unit",
		"-1y":          "begins at year 0",
		"6m":           `"m" is not a unit`,
		"2,5y":         `unexpected ","`,
		"1y 2y":        "repeats",
		"25:00":        "23:59",
		"y inf":        "needs a number",
		"99999999999y": "too far off",
	} {
		if _, err := ParseTime(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseTime(%q) = %v; want an error with %q", text, err, want)
		}
	}
}

func FuzzTimeTextRoundTrips(f *testing.F) {
	for _, text := range []string{"0", "12d", "7y", "3y 2d", "3y 20d 18:30", "1y 0d 00:00:20", "0.35s"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		moment, err := ParseTime(text)
		if err != nil || moment > longestTime {
			return
		}
		if again, err := ParseTime(moment.Text()); again != moment || moment < 0 || err != nil {
			t.Errorf("%q is %d, written %q, read back as %d, %v", text, moment, moment.Text(), again, err)
		}
	})
}
