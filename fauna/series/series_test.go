package series_test

import (
	"math"
	"testing"

	"github.com/thicket/thicket/fauna/series"
)

func sampled(years, stepYears float64, count func(year float64) float64) series.Series {
	var s series.Series
	for i := range int(math.Round(years/stepYears)) + 1 {
		year := float64(i) * stepYears
		s.Years, s.Values = append(s.Years, year), append(s.Values, count(year))
	}
	return s
}

// wave swings e^3-fold, with a ripple as large as the seasons give a hare.
func wave(period, delay float64) func(float64) float64 {
	return func(year float64) float64 {
		return 100 * math.Exp(1.5*math.Sin(2*math.Pi*(year-delay)/period)+0.05*math.Sin(2*math.Pi*year))
	}
}

// thinned keeps one point in eight of the first half, as an old history does.
func thinned(s series.Series) (thin series.Series) {
	for i := range s.Years {
		if i%8 == 0 || i > s.Len()/2 {
			thin.Years, thin.Values = append(thin.Years, s.Years[i]), append(thin.Values, s.Values[i])
		}
	}
	return thin
}

const day = 1.0 / 48

func TestPeriodAndLagOfKnownWaves(t *testing.T) {
	for _, c := range []struct {
		name                     string
		years, step, period, lag float64
		thin                     bool
	}{
		{"daily", 60, day, 9.25, 2.25, false},
		{"yearly", 90, 1, 9.7, 1.3, false},
		{"thinned with age", 200, day, 8.4, 0.6, true},
		{"a thousand years", 1000, day, 10.5, 3, false},
		{"predator leads", 60, day, 4, -1, false},
	} {
		prey, predator := sampled(c.years, c.step, wave(c.period, 0)), sampled(c.years, c.step, wave(c.period, c.lag))
		if c.thin {
			prey, predator = thinned(prey), thinned(predator)
		}
		if got, ok := prey.Period(); !ok || math.Abs(got/c.period-1) > 0.01 {
			t.Errorf("%s: period %v, %v; want %v", c.name, got, ok, c.period)
		}
		if got, ok := series.Lag(predator, prey); !ok || math.Abs(got-c.lag) > 0.15 {
			t.Errorf("%s: lag %v, %v; want %v", c.name, got, ok, c.lag)
		}
	}
}

func TestNoCycleIsNotGivenAPeriod(t *testing.T) {
	for name, s := range map[string]series.Series{
		"empty":     {},
		"one point": {Years: []float64{1}, Values: []float64{5}},
		"flat":      sampled(30, day, func(float64) float64 { return 7 }),
		"extinct":   sampled(30, day, func(float64) float64 { return 0 }),
		"growing":   sampled(30, day, func(year float64) float64 { return 1 + year }),
		"one swing": sampled(10, day, wave(10, 0)),
	} {
		if years, ok := s.Period(); ok {
			t.Errorf("%s: period %v", name, years)
		}
		if years, ok := series.Lag(s, s); ok {
			t.Errorf("%s: lag %v", name, years)
		}
	}
}

func TestSwing(t *testing.T) {
	seasons := func(year float64) float64 { return 10 + 9*math.Sin(2*math.Pi*year) }
	for name, c := range map[string]struct {
		s    series.Series
		want float64
	}{
		"seasons do not count": {sampled(5.3, day, seasons), 1},
		"every yearly point":   {series.Series{Years: []float64{1900, 1901, 1902}, Values: []float64{2, 30, 9}}, 15},
		"died out":             {series.Series{Years: []float64{0, 1}, Values: []float64{4, 0}}, math.Inf(1)},
		"never there":          {series.Series{Years: []float64{0, 1}, Values: []float64{0, 0}}, 1},
		"empty":                {series.Series{}, 1},
	} {
		if got := c.s.Swing(); got != c.want && !(math.Abs(got-c.want) < 1e-9) {
			t.Errorf("%s: swing %v, want %v", name, got, c.want)
		}
	}
}

func TestMeanWeighsByTime(t *testing.T) {
	ramp := thinned(sampled(100, day, func(year float64) float64 { return year }))
	if got := ramp.Mean(); math.Abs(got-50) > 0.1 {
		t.Errorf("mean %v, want 50", got)
	}
	if last := ramp.Last(10); last.Len() != 481 || math.Abs(last.Mean()-95) > 1e-9 {
		t.Errorf("last ten years: %d points, mean %v", last.Len(), last.Mean())
	}
}

func BenchmarkPeriodOfTwoCenturies(b *testing.B) {
	s := sampled(200, day, wave(9.25, 0))
	for b.Loop() {
		s.Period()
	}
}

func BenchmarkLagOfFortyYears(b *testing.B) {
	prey, predator := sampled(40, day, wave(9.25, 0)), sampled(40, day, wave(9.25, 2))
	for b.Loop() {
		series.Lag(predator, prey)
	}
}
