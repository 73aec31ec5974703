package flock_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/thicket/thicket/flock"
)

// settled returns a preset's flock once it has had time to clump.
func settled(tb testing.TB, name string, agents int) (*flock.Flock, float64) {
	p := preset(tb, name)
	p.Agents = agents
	f := p.Start(seed(1))
	f.Settle(100, p.StepSeconds)
	return f, p.StepSeconds
}

// stopwatch adds up the time of many steps.
type stopwatch time.Duration

func (s *stopwatch) time(step func()) {
	start := time.Now()
	step()
	*s += stopwatch(time.Since(start))
}

func BenchmarkStep(b *testing.B) {
	for _, c := range []struct {
		preset string
		agents int
	}{{"bench", 1000}, {"bench", 10_000}, {"bench", 100_000}, {"starlings", 5000}, {"torus", 100}} {
		b.Run(fmt.Sprint(c.preset, "/", c.agents), func(b *testing.B) {
			f, seconds := settled(b, c.preset, c.agents)
			b.ReportAllocs()
			for b.Loop() {
				f.Step(seconds)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*c.agents), "ns/agent")
		})
	}
}

// The two take turns from the same start, so they meet the same neighbours and
// the same machine.
func BenchmarkAgainstTextbook(b *testing.B) {
	const agents = 10_000
	f, seconds := settled(b, "bench", agents)
	var ours, theirs stopwatch
	for b.Loop() {
		book := newTextbook(f)
		theirs.time(func() { book.step(seconds) })
		ours.time(func() { f.Step(seconds) })
	}
	b.ReportMetric(float64(ours)/agents/float64(b.N), "ns/agent")
	b.ReportMetric(float64(theirs)/agents/float64(b.N), "textbook-ns/agent")
	b.ReportMetric(float64(theirs)/float64(ours), "times-faster")
}

func BenchmarkScaling(b *testing.B) {
	small, seconds := settled(b, "bench", 10_000)
	large, _ := settled(b, "bench", 100_000)
	var few, many stopwatch
	for b.Loop() {
		for range 10 {
			few.time(func() { small.Step(seconds) })
		}
		many.time(func() { large.Step(seconds) })
	}
	b.ReportMetric(float64(many)/float64(few), "cost-at-100k/10k")
}
