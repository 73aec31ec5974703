package sweep

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/thicket/thicket/saves"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
)

func (p Plan) header() []string {
	cells := []string{"seed"}
	for _, variable := range p.Variables {
		cells = append(cells, textCell(variable.Name))
	}
	for _, id := range p.World.Table().IDs() {
		for _, measure := range []string{"mean", "swing", "period", "extinct"} {
			cells = append(cells, textCell(id+"_"+measure))
		}
	}
	return cells
}

func (p Plan) row(w *sim.World, values []float64) []string {
	cells := []string{textCell(w.Config().Seed)}
	for _, value := range values {
		cells = append(cells, strconv.FormatFloat(value, 'f', -1, 64))
	}
	for _, kind := range w.Species().All() {
		counts := w.History().Series(kind.Index, w.Now()-p.measured(), w.Now())
		period, cycles := counts.Cycle()
		end, extinct := w.Census().Extinction(kind.Index)
		cells = append(cells,
			numberCell(counts.Mean(), true), numberCell(counts.Swing(), counts.Mean() > 0),
			numberCell(period, cycles), numberCell(end.At.Years(), extinct))
	}
	return cells
}

// measured by default leaves out the first half of a run, in which the world is
// still answering the change, but keeps enough years for two cycles.
func (p Plan) measured() world.Time {
	const shortest, longest = 20 * world.Year, 100 * world.Year
	if p.Measured > 0 {
		return p.Measured
	}
	return min(max(p.Length/2, shortest), longest, p.Length)
}

func numberCell(number float64, known bool) string {
	switch {
	case !known:
		return ""
	case math.IsInf(number, 0):
		return "inf"
	}
	return strconv.FormatFloat(math.Round(number*1000)/1000, 'f', -1, 64)
}

var plainNumber = regexp.MustCompile(`^-\d+(\.\d+)?$`)

// textCell keeps a spreadsheet from taking text for a formula, and a terminal from obeying it.
func textCell(text string) string {
	text = saves.Printable(text)
	if strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 && !plainNumber.MatchString(text) {
		return "'" + text
	}
	return text
}
