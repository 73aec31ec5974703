package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"github.com/thicket/thicket/fauna/cycle"
)

func newCycleCommand() *cobra.Command {
	var screen screenFlags
	var asCSV bool
	model, start := cycle.Textbook()
	years := 50.0
	cmd := &cobra.Command{
		Use:   "cycle",
		Short: "The textbook predator and prey, with sliders",
		Long: "Rosenzweig and MacArthur's model of one prey N and one predator P:\n\n" +
			"dN/dt = r(1 + s sin 2πt) N(1 - N/K) - aNP/(1 + ahN)\n" +
			"dP/dt = e aNP/(1 + ahN) - mP\n\n" +
			"N and P are densities, in animals a km², so they may be fractions.\n" +
			"With --capacity inf --handling 0 it is Lotka and Volterra's.",
		Example: "thicket cycle\nthicket cycle --capacity 80 --years 50 --csv",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if asCSV {
				return writeCycle(cmd.OutOrStdout(), model.Start(start), years)
			}
			terminal, err := screen.terminal("thicket cycle --years 50 --csv")
			if err != nil {
				return err
			}
			return terminal.CycleLab(cmd.Context(), model, start, max(years, 1))
		},
	}
	cmd.Flags().BoolVar(&asCSV, "csv", false, "print t,N,P every 0.1 year, with no screen")
	numberFlag(cmd, &years, "years", "how long to run", 0, 10_000)
	numberFlag(cmd, &model.Growth, "growth", "r, the prey's increase a year when they are few", 0, 1000)
	numberFlag(cmd, &model.Capacity, "capacity", "K, the prey that the land can feed, or inf", 1e-6, math.Inf(1))
	numberFlag(cmd, &model.Attack, "attack", "a, the share of the prey that a predator finds a year", 0, 1e6)
	numberFlag(cmd, &model.Handling, "handling", "h, the years spent on each kill", 0, 1000)
	numberFlag(cmd, &model.Efficiency, "efficiency", "e, the predators born for each kill", 0, 1000)
	numberFlag(cmd, &model.Mortality, "mortality", "m, the predators' deaths a head a year", 0, 1000)
	numberFlag(cmd, &model.Season, "season", "s, the share by which growth varies through the year", 0, 1)
	numberFlag(cmd, &start.Prey, "prey", "N at the start", 0, 1e12)
	numberFlag(cmd, &start.Predators, "predators", "P at the start", 0, 1e12)
	cmd.Flags().Bool("reduced-motion", false, "changes nothing: this screen moves only when a slider does")
	screen.add(cmd)
	return cmd
}

func writeCycle(to io.Writer, run *cycle.Run, years float64) error {
	const rowsPerYear = 10
	out := bufio.NewWriter(to)
	fmt.Fprintln(out, "t,N,P")
	for row := range int(years*rowsPerYear+1e-6) + 1 {
		year := float64(row) / rowsPerYear
		counts, err := run.To(year)
		if err != nil {
			return errors.Join(out.Flush(), fmt.Errorf("by year %.1f %w; lower the rates or --capacity", year, err))
		}
		fmt.Fprintf(out, "%.1f,%.10g,%.10g\n", year, counts.Prey, counts.Predators)
	}
	return out.Flush()
}
