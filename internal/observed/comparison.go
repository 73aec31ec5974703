package observed

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/thicket/thicket/fauna/species"
)

// Comparison is a real record beside a world's.
type Comparison struct {
	Observed, World Side
	assumed         []string
}

// Side is some counts, and what was read off them.
type Side struct {
	Title    string
	counts   []Count
	measures []measure
	lag      *lag
	// prey and predator index the counts, if there are two or more.
	prey, predator int
}

// Compare measures both sides alike. The table says who eats whom.
func Compare(record Record, simulated []Count, table *species.Table) Comparison {
	return Comparison{newSide(record.Counts, table), newSide(simulated, table), record.Assumed}
}

func newSide(counts []Count, table *species.Table) Side {
	side := Side{counts: counts}
	for _, count := range counts {
		side.measures = append(side.measures, count.measure())
	}
	if len(counts) >= 2 {
		side.prey, side.predator = preyAndPredator(counts, table)
		if side.measures[side.prey].Period != nil {
			side.lag = measureLag(counts[side.predator], counts[side.prey])
		}
	}
	return side
}

// PreyFirst yields each count with a phrase of its readings: prey, predator,
// then the rest, so that both sides' charts get the same inks.
func (s Side) PreyFirst(yield func(count Count, reading string) bool) {
	order := slices.Compact([]int{s.prey, s.predator})
	for i := range s.counts {
		if i != s.prey && i != s.predator {
			order = append(order, i)
		}
	}
	for _, i := range order {
		reading := fmt.Sprintf("period %s, swing %s×", s.measures[i].periodText(), figures(s.measures[i].Swing))
		if s.lag != nil && i == s.predator {
			reading += ", lag " + s.lagText()
		}
		if !yield(s.counts[i], reading) {
			return
		}
	}
}

// Notes returns the doubts about the readings, then what was assumed.
func (c Comparison) Notes() []string {
	notes := c.Observed.caveats("")
	notes = append(notes, c.World.caveats("the world's ")...)
	return append(notes, "assumed: "+strings.Join(c.assumed, "; "))
}

func (s Side) caveats(whose string) []string {
	var notes []string
	for _, m := range s.measures {
		for _, caveat := range m.Caveats {
			notes = append(notes, whose+m.Name+": "+caveat)
		}
	}
	return notes
}

// WriteText prints both sides as tables, and what was assumed.
func (c Comparison) WriteText(to io.Writer) error {
	out := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	for _, side := range []Side{c.Observed, c.World} {
		fmt.Fprintf(out, "%s\n  count\tpoints\t%s\tperiod\tswing\n", side.Title, side.unit().many)
		for _, m := range side.measures {
			from, to := m.unit.moment(m.From, m.To-m.From), m.unit.moment(m.To, m.To-m.From)
			fmt.Fprintf(out, "  %s\t%d\t%s to %s\t%s\t%s\n", m.Name, m.Points, from, to, m.periodText(), figures(m.Swing))
		}
		if side.lag != nil {
			fmt.Fprintf(out, "  lag of %s behind %s: %s\n", side.lag.Predator, side.lag.Prey, side.lagText())
		}
		for _, caveat := range side.caveats("") {
			fmt.Fprintln(out, "  ?", caveat)
		}
		fmt.Fprintln(out)
	}
	fmt.Fprintf(out, "assumed\n  %s\n", strings.Join(c.assumed, "\n  "))
	return out.Flush()
}

// WriteJSON prints the comparison as one object.
func (c Comparison) WriteJSON(to io.Writer, seed string) error {
	out := json.NewEncoder(to)
	out.SetIndent("", "  ")
	return out.Encode(struct {
		Observed    []measure `json:"observed"`
		ObservedLag *lag      `json:"observed_lag"`
		Assumed     []string  `json:"assumed"`
		Seed        string    `json:"seed"`
		World       []measure `json:"world"`
		WorldLag    *lag      `json:"world_lag"`
	}{c.Observed.measures, c.Observed.lag, c.assumed, seed, c.World.measures, c.World.lag})
}

func (s Side) unit() unit {
	if len(s.counts) == 0 {
		return byYears
	}
	return s.counts[0].unit()
}

// lagText is as doubtful as the prey's period.
func (s Side) lagText() string {
	text := s.unit().length(s.lag.Years)
	if s.measures[s.prey].doubtful {
		text += "?"
	}
	return text
}

// periodText ends in a question mark if there is cause for doubt.
func (m measure) periodText() string {
	switch {
	case m.Period == nil:
		return "none"
	case m.doubtful:
		return m.unit.length(*m.Period) + "?"
	}
	return m.unit.length(*m.Period)
}

// figures writes a reading to a tenth, or to two figures if it is smaller.
func figures(value float64) string {
	switch size := max(value, -value); {
	case size < 0.5 || size > 1e9:
		return strconv.FormatFloat(value, 'g', 2, 64)
	case size < 20:
		return strconv.FormatFloat(value, 'f', 1, 64)
	}
	return strconv.FormatFloat(value, 'f', 0, 64)
}
