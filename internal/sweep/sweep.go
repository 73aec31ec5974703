// Package sweep runs a world over seeds times values, one CSV row a run.
package sweep

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/saves"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
)

// Plan is a sweep. Its rows come seed by seed, the last variable changing fastest.
type Plan struct {
	World     *saves.File
	Seeds     []string
	Variables []Variable
	Length    world.Time // of each run, from the world's now
	Measured  world.Time // the end of the run that a row describes; 0 for the default
	Shard     Shard
	Header    bool
	Jobs      int
}

// setting is one combination of values.
type setting struct {
	values []float64
	table  *species.Table // nil if it varies nothing there
	change *sim.Change
}

// Run writes each row as soon as those before it are written, and tells
// progress the share done. A mistake in the plan stops it before any output.
func (p Plan) Run(ctx context.Context, to io.Writer, progress func(done float64)) error {
	settings, err := p.settings()
	if err != nil {
		return err
	}
	out := csv.NewWriter(to)
	if p.Header {
		if err := out.WriteAll([][]string{p.header()}); err != nil {
			return err
		}
	}
	first, end := p.Shard.span(len(p.Seeds) * len(settings))
	const waitingPerJob = 16
	rows := make(chan chan []string, waitingPerJob*p.Jobs)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(p.Jobs + 1)
	group.Go(func() error {
		for written := 1; written <= end-first; written++ {
			row, err := await(ctx, rows)
			if err == nil {
				err = out.WriteAll([][]string{row})
			}
			if err != nil {
				return err
			}
			progress(float64(written) / float64(end-first))
		}
		return nil
	})
	p.dispatch(ctx, group, settings, rows)
	return group.Wait()
}

// await returns the cells of the next row in the queue, once its run has ended.
func await(ctx context.Context, rows <-chan chan []string) ([]string, error) {
	select {
	case row := <-rows:
		select {
		case cells := <-row:
			return cells, nil
		case <-ctx.Done():
		}
	case <-ctx.Done():
	}
	return nil, ctx.Err()
}

// dispatch starts the shard's runs in order. The runs of a seed share its
// world, which is grown a few seeds ahead so that no core waits for it.
func (p Plan) dispatch(ctx context.Context, group *errgroup.Group, settings []setting, rows chan<- chan []string) {
	first, end := p.Shard.span(len(p.Seeds) * len(settings))
	worlds := map[int]func() (*sim.World, error){}
	for run := first; run < end; run++ {
		seed := run / len(settings)
		for ahead := seed; ahead < seed+p.Jobs && ahead*len(settings) < end; ahead++ {
			if worlds[ahead] == nil {
				grow := sync.OnceValues(func() (*sim.World, error) { return p.open(p.Seeds[ahead], nil, nil) })
				worlds[ahead] = grow
				group.Go(func() error { _, err := grow(); return err })
			}
		}
		delete(worlds, seed-1)
		grown, row := worlds[seed], make(chan []string, 1)
		select {
		case rows <- row:
		case <-ctx.Done():
			return
		}
		group.Go(func() error {
			cells, err := p.runOne(ctx, grown, settings[run%len(settings)])
			if err == nil {
				row <- cells
			}
			return err
		})
	}
}

// open returns the plan's world on a seed, with another table if one is given.
func (p Plan) open(seed string, table *species.Table, land *world.Land) (*sim.World, error) {
	f := *p.World
	f.Seed, f.Land, f.Notes = seed, land, nil
	if table != nil {
		f.Species = table
	}
	return f.Open(nil)
}

func (p Plan) runOne(ctx context.Context, grown func() (*sim.World, error), s setting) ([]string, error) {
	w, err := grown()
	if err != nil {
		return nil, err
	}
	if s.table == nil {
		w = w.Fork()
	} else if w, err = p.open(w.Config().Seed, s.table, w.Config().Land); err != nil {
		return nil, err
	}
	if s.change != nil {
		if err := w.Apply(*s.change); err != nil {
			return nil, err
		}
	}
	for end := w.Now() + p.Length; w.Now() < end && ctx.Err() == nil; {
		w.Advance(min(world.Year, end-w.Now()))
	}
	return p.row(w, s.values), ctx.Err()
}

// settings checks the plan and returns every combination of its values.
func (p Plan) settings() ([]setting, error) {
	if p.World.Now+p.Length > sim.MaxYears*world.Year {
		return nil, fmt.Errorf("bad --years: a world lasts %d years in all", sim.MaxYears)
	}
	settings := []setting{{}}
	for i, variable := range p.Variables {
		if slices.ContainsFunc(p.Variables[:i], func(v Variable) bool { return v.Name == variable.Name }) {
			return nil, fmt.Errorf("bad --vary: %.40q is varied twice", variable.Name)
		}
		if len(settings)*len(variable.Values) > maxSettings {
			return nil, fmt.Errorf("bad --vary: more combinations than the limit of %d", maxSettings)
		}
		var longer []setting
		for _, s := range settings {
			for _, value := range variable.Values {
				next, err := p.extend(s, variable, value)
				if err != nil {
					return nil, fmt.Errorf("bad --vary %.40s=%g: %w", variable.Name, value, err)
				}
				longer = append(longer, next)
			}
		}
		settings = longer
	}
	return settings, nil
}

func (p Plan) extend(s setting, variable Variable, value float64) (_ setting, err error) {
	s.values = append(slices.Clip(s.values), value)
	if variable.Name == enrich {
		s.change = &sim.Change{Do: sim.Enrich, Factor: value}
		return s, sim.Config{Size: p.World.Size}.Check(*s.change)
	}
	if s.table == nil {
		s.table = p.World.Table()
	}
	s.table, err = variable.applyTo(s.table, value)
	return s, err
}
