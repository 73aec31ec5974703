package sim_test

import (
	"runtime"
	"testing"

	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
)

var benchSizes = []world.Size{world.Medium, world.Huge}

func BenchmarkNew(b *testing.B) {
	for _, size := range benchSizes {
		b.Run(size.String(), func(b *testing.B) {
			for b.Loop() {
				must(sim.New(sim.Config{Seed: "1", Size: size}))
			}
		})
	}
}

func BenchmarkTimeLapse(b *testing.B) {
	for _, size := range benchSizes {
		b.Run(size.String(), func(b *testing.B) {
			w := must(sim.New(sim.Config{Seed: "1", Size: size}))
			for b.Loop() {
				w.Advance(world.Year)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "years/s")
		})
	}
}

func BenchmarkFork(b *testing.B) {
	w := after(b, medium(), 100*world.Year)
	b.ReportAllocs()
	for b.Loop() {
		w.Fork()
	}
}

// BenchmarkRewind goes back to each year of a century in turn, and reports the slowest.
func BenchmarkRewind(b *testing.B) {
	played := after(b, medium(), 100*world.Year)
	opened := must(sim.Restore(played.Config(), nil, played.Checkpoint()))
	for name, w := range map[string]*sim.World{"played": played, "opened": opened} {
		b.Run(name, func(b *testing.B) {
			slowest := 0.0
			for b.Loop() {
				for year := range world.Time(100) {
					began := b.Elapsed()
					if err := w.Fork().Rewind((year+1)*world.Year - world.Hour); err != nil {
						b.Fatal(err)
					}
					slowest = max(slowest, (b.Elapsed() - began).Seconds())
				}
			}
			b.ReportMetric(1000*slowest, "slowest-ms")
		})
	}
}

// BenchmarkRestore includes making the land, as opening a save does.
func BenchmarkRestore(b *testing.B) {
	for _, age := range []world.Time{world.Year, 100 * world.Year, 1000 * world.Year} {
		b.Run(age.Text(), func(b *testing.B) {
			w := after(b, medium(), age)
			checkpoint := w.Checkpoint()
			for b.Loop() {
				must(sim.Restore(sim.Config{Seed: "1"}, nil, checkpoint))
			}
			b.ReportMetric(float64(len(checkpoint))/1e3, "checkpoint-kB")
			b.ReportMetric(heapMB(), "heap-MB")
			runtime.KeepAlive(w)
		})
	}
}

func heapMB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}
