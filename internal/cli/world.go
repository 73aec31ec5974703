package cli

import (
	"errors"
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
	cmd.Flags().Func("seed", "any text; with none, one is picked", f.setSeed)
	choiceFlag(cmd, &f.size, "size", "size of the world, if not medium", sizeNames...)
	cmd.Flags().StringVar(&f.species, "species", "", "a species table in TOML, in place of the built-in one")
}

func (f *worldFlags) setSeed(seed string) error {
	f.seed = seed
	return saves.CheckSeed(seed)
}

func oneFileAtMost(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return fmt.Errorf("unexpected %q: %s opens one FILE", args[1], cmd.CommandPath())
	}
	return nil
}

// file returns the world that the flags and the first argument, if any, name.
func (f *worldFlags) file(args []string) (*saves.File, error) {
	table, err := f.table()
	if err != nil {
		return nil, err
	}
	file := &saves.File{Seed: saves.RandomSeed(), Size: world.Medium, Species: table, Now: world.Start}
	if len(args) == 0 {
		f.randomSeed = f.seed == ""
	} else if file, err = readWorld(args[0], table); err != nil {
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
	return file, nil
}

// fileOrLast is file for a command that has --resume.
func (f *worldFlags) fileOrLast(args []string, resume bool) (*saves.File, error) {
	if !resume {
		return f.file(args)
	}
	if len(args) > 0 || *f != (worldFlags{}) {
		return nil, errors.New("--resume opens the last world played, so it takes no FILE, --seed, --size or --species")
	}
	dir, err := saves.DataDir()
	if err != nil {
		return nil, saves.ErrNoSaves
	}
	return saves.Store{Dir: dir}.Last()
}

// table returns nil if there is no --species.
func (f *worldFlags) table() (*species.Table, error) {
	if f.species == "" {
		return nil, nil
	}
	return readSpecies(f.species)
}

// readWorld reads a file or, if there is none, the save of that name.
func readWorld(name string, table *species.Table) (*saves.File, error) {
	path, saved := savedAs(name)
	switch {
	case !saved:
		return saves.ReadWith(name, table)
	case table != nil:
		return saves.ReadWith(path, table)
	}
	return saves.Store{}.Read(path)
}

// savedAs returns the path of the save that a name stands for, unless a file has that name.
func savedAs(name string) (path string, ok bool) {
	dir, err := saves.DataDir()
	if _, missing := os.Stat(name); err != nil || missing == nil || name == "" {
		return "", false
	}
	path = saves.Store{Dir: dir}.Path(name)
	_, err = os.Stat(path)
	return path, err == nil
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
