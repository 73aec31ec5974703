package cli

import (
	"encoding/json"
	"io"

	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/census"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
)

// runSummary is what thicket run --json prints.
type runSummary struct {
	Seed    string                    `json:"seed"`
	Size    string                    `json:"size"`
	Digest  string                    `json:"digest"`
	Now     string                    `json:"now"`
	Species map[string]speciesSummary `json:"species"`
}

type speciesSummary struct {
	Count      float64            `json:"count"`
	Mean       float64            `json:"mean"` // over the days of the run
	MassKg     float64            `json:"mass_kg"`
	Role       creatures.Role     `json:"role"`
	HabitatKm2 float64            `json:"habitat_km2"`
	Births     float64            `json:"births"` // in the run, as are deaths
	Deaths     map[string]float64 `json:"deaths"` // by cause
	Extinct    *extinctionSummary `json:"extinct,omitempty"`
}

type extinctionSummary struct {
	At  string `json:"at"`
	Why string `json:"why"`
}

func writeSummary(out io.Writer, w *sim.World, span world.Time) error {
	before := w.Fork()
	sums, days := make([]float64, len(w.Species().All())), 0.0
	err := liveDays(w, span, true, func() error {
		for i := range sums {
			sums[i] += w.Census().Total(species.Index(i))
		}
		days++
		return nil
	})
	if err != nil {
		return err
	}
	summary := runSummary{w.Config().Seed, w.Config().Size.String(), w.Digest(), w.Now().String(), map[string]speciesSummary{}}
	for i, s := range w.Species().All() {
		summary.Species[s.ID] = summarize(s, before, w, sums[i]/days)
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(summary)
}

func summarize(s species.Species, before, w *sim.World, mean float64) speciesSummary {
	counts := w.Census()
	opening, closing := before.Census().Ledger(s.Index), counts.Ledger(s.Index)
	summary := speciesSummary{
		Count: counts.Total(s.Index), Mean: mean, MassKg: s.MassKg, Role: s.Role, HabitatKm2: counts.HabitatKm2(s.Index),
		Births: closing.Births - opening.Births, Deaths: map[string]float64{},
	}
	for cause, name := range census.CauseNames(w.Species()) {
		if deaths := closing.Deaths[cause] - opening.Deaths[cause]; deaths > 0 {
			summary.Deaths[name] = deaths
		}
	}
	if end, extinct := counts.Extinction(s.Index); extinct {
		summary.Extinct = &extinctionSummary{end.At.String(), end.Why(w.Species())}
	}
	return summary
}
