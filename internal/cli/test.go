package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/thicket/thicket/internal/suite"
	"github.com/thicket/thicket/saves"
)

type testFlags struct {
	world           worldFlags
	junitPath       string
	asJSON, verbose bool
	jobs            int
}

func newTestCommand() *cobra.Command {
	var flags testFlags
	cmd := &cobra.Command{
		Use:   "test FILE|DIR...",
		Short: "Run scenarios and check their expectations",
		Long: "Runs world files that have [[expect]] tables, on all cores and with no screen. " +
			"The exit status is 0 if every expectation holds, 1 if one fails, and 2 for a mistake in a file.",
		Example: "thicket test saves/lessons\nthicket test wolves.toml --junit report.xml",
		RunE:    flags.run,
	}
	cmd.Flags().Func("seed", "run every expectation on this one seed, which is any text", flags.world.setSeed)
	cmd.Flags().StringVar(&flags.world.species, "species", "", "a species table in TOML, in place of each file's own")
	cmd.Flags().StringVar(&flags.junitPath, "junit", "", "also write a JUnit report to this file")
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print every verdict and value as JSON")
	cmd.Flags().BoolVarP(&flags.verbose, "verbose", "v", false, "list the expectations that pass too")
	jobsFlag(cmd, &flags.jobs)
	return cmd
}

func (f *testFlags) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("nothing to test: name scenario files, or folders of them")
	}
	if strings.EqualFold(filepath.Ext(f.junitPath), ".toml") {
		return fmt.Errorf("bad --junit %q: name the report to write, such as report.xml, not a scenario", f.junitPath)
	}
	table, err := f.world.table()
	if err != nil {
		return err
	}
	scenarios, err := suite.Load(args, suite.Override{Seed: f.world.seed, Species: table, SpeciesPath: f.world.species})
	if err != nil {
		return err
	}
	for _, s := range scenarios {
		printNotes(s.File)
	}
	bar := newProgressBar("Testing")
	results, err := suite.Run(cmd.Context(), scenarios, f.jobs, bar.set)
	bar.clear()
	if err != nil {
		return err
	}
	if f.asJSON {
		err = suite.WriteJSON(cmd.OutOrStdout(), results)
	} else {
		err = suite.WriteText(cmd.OutOrStdout(), results, f.verbose)
	}
	if err = errors.Join(err, f.writeJUnit(results)); err != nil {
		return err
	}
	if slices.ContainsFunc(results, func(r suite.Result) bool { return r.Failed() > 0 }) {
		return errExpectationFailed
	}
	return nil
}

func (f *testFlags) writeJUnit(results []suite.Result) error {
	if f.junitPath == "" {
		return nil
	}
	report, err := suite.JUnit(results)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(f.junitPath), 0o777)
	}
	if err == nil {
		err = os.WriteFile(f.junitPath, report, 0o666)
	}
	if err != nil {
		return fmt.Errorf("bad --junit: %w", err)
	}
	return nil
}

func jobsFlag(cmd *cobra.Command, jobs *int) {
	*jobs = runtime.GOMAXPROCS(0)
	numberFlag(cmd, jobs, "jobs", "how many worlds run at once", 1, 1024)
}

func printNotes(file *saves.File) {
	for _, note := range file.Notes {
		fmt.Fprintln(os.Stderr, "thicket:", note)
	}
}
