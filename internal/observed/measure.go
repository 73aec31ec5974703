package observed

import (
	"fmt"
	"math"
	"slices"

	"github.com/thicket/thicket/fauna/series"
)

// measure is what can be read off one count, real or simulated.
type measure struct {
	Name   string  `json:"name"`
	Points int     `json:"points"`
	From   float64 `json:"from"`
	To     float64 `json:"to"`
	// Period is in years, and nil if no cycle was found.
	Period *float64 `json:"period"`
	Swing  float64  `json:"swing"`
	// Caveats say why the period or the swing should not be taken as it stands.
	Caveats []string `json:"caveats,omitempty"`
	// doubtful says that a caveat is about the period.
	doubtful bool
	unit     unit
}

// lag is how far one count trails another.
type lag struct {
	Predator string  `json:"predator"`
	Prey     string  `json:"prey"`
	Years    float64 `json:"years"`
}

// seasonalYears is how far from a year a period may be and still be the seasons'.
const seasonalYears = 0.1

// measure reads the period and swing off a count.
func (c Count) measure() measure {
	const trustedCycles = 3
	m := measure{Name: c.Name, Points: c.Len(), From: c.Years[0], To: c.Years[c.Len()-1], unit: c.unit()}
	period, found := c.Period()
	m.readSwing(c, c.Span() < briefYears || found && period < 1-seasonalYears)
	switch {
	case c.Mean() == 0:
		m.doubt("there are none in these %s", m.unit.many)
		return m
	case !found:
		m.doubt("too few cycles to give a period")
	case m.Swing < series.LeastSwing && math.Abs(period-1) <= seasonalYears:
		m.doubt("no cycle: it only follows the seasons")
	case m.Swing < series.LeastSwing:
		m.doubt("no cycle: it swings less than %g-fold", series.LeastSwing)
	default:
		if m.Period = &period; c.Span() < trustedCycles*period {
			m.doubt("too few cycles (%.1f) for a trustworthy period", math.Floor(10*c.Span()/period)/10)
		}
	}
	m.checkGaps(c)
	return m
}

func (m *measure) doubt(format string, args ...any) {
	m.Caveats, m.doubtful = append(m.Caveats, fmt.Sprintf(format, args...)), true
}

// readSwing goes by single counts where yearly means would hide the rise and fall.
func (m *measure) readSwing(c Count, bySingleCounts bool) {
	swing := series.Series.Swing
	if bySingleCounts && c.Mean() > 0 {
		swing = func(s series.Series) float64 { return slices.Max(s.Values) / slices.Min(s.Values) }
	}
	if m.Swing = swing(c.Series); math.IsInf(m.Swing, 1) {
		m.Swing = min(swing(c.aboveZero()), math.MaxFloat64)
		m.Caveats = append(m.Caveats, "the swing leaves out the times when it was zero")
	}
}

// checkGaps names the widest gap if it could hide half a cycle, or is much of the record.
func (m *measure) checkGaps(c Count) {
	const usualSteps, shareOfRecord = 3.5, 0.25
	if c.Len() < 3 {
		return
	}
	steps := make([]float64, c.Len()-1)
	for i := range steps {
		steps[i] = c.Years[i+1] - c.Years[i]
	}
	gap := slices.Max(steps)
	i := slices.Index(steps, gap)
	slices.Sort(steps)
	if gap > usualSteps*steps[(len(steps)-1)/2] && (gap > shareOfRecord*c.Span() || m.Period != nil && gap > *m.Period/2) {
		m.doubt("no counts between %s and %s, a gap of %s that may mislead the period; is a time mistyped?",
			m.unit.moment(c.Years[i], gap), m.unit.moment(c.Years[i+1], gap), m.unit.length(gap))
	}
}

func (c Count) aboveZero() (s series.Series) {
	for i, value := range c.Values {
		if value > 0 {
			s.Years, s.Values = append(s.Years, c.Years[i]), append(s.Values, value)
		}
	}
	return s
}

// measureLag returns nil if there is no cycle to trail.
func measureLag(predator, prey Count) *lag {
	years, ok := series.Lag(predator.Series, prey.Series)
	if !ok {
		return nil
	}
	return &lag{Predator: predator.Name, Prey: prey.Name, Years: years}
}
