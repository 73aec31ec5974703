package cli

import (
	"encoding/json"
	"errors"

	"github.com/spf13/cobra"

	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/world/exact"
)

type flockFlags struct {
	screen                   screenFlags
	preset, neighbours, seed string
	birds, steps             int
	asJSON, reducedMotion    bool
}

var neighbourRules = map[string]flock.NeighbourRule{"nearest": flock.Nearest, "everyone": flock.Everyone, "random": flock.AtRandom}

func newFlockCommand() *cobra.Command {
	f := flockFlags{preset: "starlings", steps: 2000}
	cmd := &cobra.Command{
		Use:   "flock",
		Short: "Play with flocking rules",
		Long: "Opens the flock lab: live sliders, polarisation and rotation charted, and a hawk to throw in.\n" +
			"With --json it needs no terminal, and prints the two measures' means over the last fifth of the steps.",
		Example: "thicket flock --birds 5000\nthicket flock --preset torus --birds 100 --steps 2000 --seed 42 --json",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	var presets []string
	for _, preset := range flock.Presets() {
		presets = append(presets, preset.Name)
	}
	choiceFlag(cmd, &f.preset, "preset", "rules to start from", presets...)
	choiceFlag(cmd, &f.neighbours, "neighbours", "whom each bird heeds, if not as the preset says", "nearest", "everyone", "random")
	numberFlag(cmd, &f.birds, "birds", "how many, if not the preset's own number", 1, 1_000_000)
	numberFlag(cmd, &f.steps, "steps", "how many steps --json takes", 1, 10_000_000)
	cmd.Flags().StringVar(&f.seed, "seed", "1", "any text; the same seed flies the same way")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print polarisation and rotation, with no screen")
	cmd.Flags().BoolVar(&f.reducedMotion, "reduced-motion", false, "start paused, and move only by steps")
	f.screen.add(cmd)
	return cmd
}

func (f *flockFlags) run(cmd *cobra.Command) error {
	preset, err := flock.FindPreset(f.preset)
	if err != nil {
		return err
	}
	if f.birds > 0 {
		preset.Agents = f.birds
	}
	if rule, given := neighbourRules[f.neighbours]; given {
		preset.Rules.Sight.Rule = rule
	}
	if f.asJSON {
		return f.measure(cmd, preset)
	}
	if cmd.Flags().Changed("steps") {
		return errors.New("--steps needs --json: the lab runs until you leave it")
	}
	terminal, err := f.screen.terminal("thicket flock --json")
	if err != nil {
		return err
	}
	return terminal.FlockLab(cmd.Context(), preset, exact.NewKey(f.seed), f.reducedMotion)
}

// measure flies the flock on another goroutine, so that an interrupt need not
// wait for it.
func (f *flockFlags) measure(cmd *cobra.Command, preset flock.Preset) error {
	settled := make(chan flock.Order, 1)
	go func() { settled <- preset.Start(exact.NewKey(f.seed)).Settle(f.steps, preset.StepSeconds) }()
	select {
	case order := <-settled:
		return json.NewEncoder(cmd.OutOrStdout()).Encode(order)
	case <-cmd.Context().Done():
		return cmd.Context().Err()
	}
}
