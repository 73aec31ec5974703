package observed

import (
	"fmt"
	"math"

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
}

// lag is how far one count trails another.
type lag struct {
	Predator string  `json:"predator"`
	Prey     string  `json:"prey"`
	Years    float64 `json:"years"`
}

// measure reads the period and swing off a count.
func (c Count) measure() measure {
	const trustedCycles, leastSwing, seasonalYears = 3, 1.5, 1.1
	m := measure{Name: c.Name, Points: c.Len(), From: c.Years[0], To: c.Years[c.Len()-1], Swing: c.Swing()}
	if math.IsInf(m.Swing, 1) {
		m.Swing = min(c.aboveZero().Swing(), math.MaxFloat64)
		m.Caveats = append(m.Caveats, "the swing leaves out the times when it was zero")
	}
	period, ok := c.Period()
	m.doubtful = true
	switch {
	case c.Mean() == 0:
		m.Caveats = append(m.Caveats, "there are none in these years")
		return m
	case !ok:
		m.Caveats = append(m.Caveats, "too few swings to give a period")
		return m
	case m.Swing < leastSwing && period > seasonalYears:
		m.Caveats = append(m.Caveats, "it varies too little for the period to mean much")
	case c.Span() < trustedCycles*period:
		m.Caveats = append(m.Caveats, fmt.Sprintf("too few swings (%.1f) for a trustworthy period", math.Floor(10*c.Span()/period)/10))
	default:
		m.doubtful = false
	}
	m.Period = &period
	return m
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
