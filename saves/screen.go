package saves

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/thicket/thicket/saves/internal/doc"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/exact"
)

// Screen is what the player was looking at. It never affects history.
type Screen struct {
	Walker, Camera *exact.Vec // in pixels; nil for the opening scene
	Zoom           string
	Chart          Chart
}

// Chart is how the population chart was set.
type Chart struct {
	Kind    string
	Species []string
	Years   float64 // the span shown; 0 for the default
	Log     bool
	Local   bool // this region, not the world
}

func readScreen(table doc.Table, screen *Screen, s setting) error {
	return readers{
		"walker":      pointReader(&screen.Walker, s.size),
		"camera":      pointReader(&screen.Camera, s.size),
		"zoom":        single(&screen.Zoom, parseLabel),
		"chart":       single(&screen.Chart.Kind, parseLabel),
		"chart_years": single(&screen.Chart.Years, parseChartYears),
		"chart_log":   single(&screen.Chart.Log, parseSwitch),
		"chart_local": single(&screen.Chart.Local, parseSwitch),
		"chart_species": func(field doc.Field) error {
			for _, name := range items(field) {
				id, err := s.parseSpecies(name)
				if err != nil {
					return err
				}
				screen.Chart.Species = append(screen.Chart.Species, id)
			}
			return nil
		},
	}.readAll(table.Fields)
}

func parseLabel(text string) (string, error) { return parseWord(Printable(text)) }

func parseChartYears(text string) (float64, error) {
	years, err := parseNumber(text)
	return max(0, years), err
}

// pointReader reads [x, y] in tiles as pixels, and keeps the point in the world.
func pointReader(into **exact.Vec, size world.Size) reader {
	return func(field doc.Field) error {
		pair := items(field)
		if len(pair) != 2 {
			return errors.New("write [x, y], in tiles")
		}
		x, errX := parseNumber(pair[0])
		y, errY := parseNumber(pair[1])
		px := exact.Vec{X: exact.Clamp(x, 0, float64(size)), Y: exact.Clamp(y, 0, float64(size))}.Scale(world.TilePx)
		*into = &px
		return cmp.Or(errX, errY)
	}
}

func writeScreen(out *strings.Builder, screen Screen) {
	var keys strings.Builder
	writePoint(&keys, "walker", screen.Walker)
	writePoint(&keys, "camera", screen.Camera)
	writeText(&keys, "zoom", screen.Zoom)
	chart := screen.Chart
	writeText(&keys, "chart", chart.Kind)
	if len(chart.Species) > 0 {
		quoted := make([]string, len(chart.Species))
		for i, id := range chart.Species {
			quoted[i] = doc.Quote(id)
		}
		fmt.Fprintf(&keys, "chart_species = [%s]\n", strings.Join(quoted, ", "))
	}
	writeNumber(&keys, "chart_years", chart.Years)
	if chart.Log {
		keys.WriteString("chart_log = true\n")
	}
	if chart.Local {
		keys.WriteString("chart_local = true\n")
	}
	if keys.Len() > 0 {
		out.WriteString("\n[screen]\n" + keys.String())
	}
}

func writePoint(out *strings.Builder, key string, px *exact.Vec) {
	if px != nil {
		fmt.Fprintf(out, "%s = [%s, %s]\n", key, spellNumber(px.X/world.TilePx), spellNumber(px.Y/world.TilePx))
	}
}
