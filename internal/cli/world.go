package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/saves"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
)

// worldFlags name a world: [FILE] [--seed S] [--size Z] [--species TABLE].
// A flag overrides what the file says.
type worldFlags struct {
	seed, size, species string
	// randomSeed is set by file if nothing named a seed.
	randomSeed bool
}

var sizeNames = []string{"small", "medium", "large", "huge"}

func (f *worldFlags) add(cmd *cobra.Command) {
	cmd.Flags().Func("seed", "any `text`; with none, one is picked", func(seed string) error {
		f.seed = seed
		return saves.CheckSeed(seed)
	})
	choiceFlag(cmd, &f.size, "size", "size of the world, if not medium", sizeNames...)
	cmd.Flags().StringVar(&f.species, "species", "", "a species `table` in TOML, in place of the built-in one")
}

func oneFileAtMost(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return fmt.Errorf("unexpected %q: %s opens one FILE", args[1], cmd.CommandPath())
	}
	return nil
}

// file returns the world that the flags and the first argument, if any, name.
func (f *worldFlags) file(args []string) (file *saves.File, err error) {
	if len(args) == 0 {
		file = &saves.File{Seed: saves.RandomSeed(), Size: world.Medium, Now: world.Start}
		f.randomSeed = f.seed == ""
	} else if file, err = saves.Read(args[0]); err != nil {
		return nil, err
	}
	if f.seed != "" {
		file.Seed = f.seed
	}
	if f.size != "" {
		if file.Size, err = world.ParseSize(f.size); err != nil {
			return nil, err
		}
	}
	if f.species != "" {
		if file.Species, err = readSpecies(f.species); err != nil {
			return nil, err
		}
	}
	return file, nil
}

// open builds the named world, for a command that prints.
func (f *worldFlags) open(args []string) (*sim.World, error) {
	file, err := f.file(args)
	if err != nil {
		return nil, err
	}
	return f.build(file)
}

// build opens a file, telling standard error of a seed that was picked, of
// progress, and of anything amiss.
func (f *worldFlags) build(file *saves.File) (*sim.World, error) {
	if f.randomSeed {
		fmt.Fprintln(os.Stderr, "thicket: seed", file.Seed)
	}
	bar := newProgressBar("Growing the world")
	w, err := file.Open(bar.set)
	bar.clear()
	for _, note := range file.Notes {
		fmt.Fprintln(os.Stderr, "thicket:", plainText(note))
	}
	return w, err
}

func readSpecies(path string) (*species.Table, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("bad --species: %w", err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, species.MaxFileBytes+1))
	if err != nil {
		return nil, fmt.Errorf("bad --species: %w", err)
	}
	return species.Parse(path, text)
}
