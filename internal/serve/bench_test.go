package serve

import (
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/thicket/thicket/world"
)

// These run in real time: give them -benchtime 1x.
const watched = 10 * time.Second

// One visitor is the baseline for fifty. The clients run in the same process,
// so they count against the server's CPU and memory.
func BenchmarkVisitors(b *testing.B) {
	for _, visitors := range []int{1, 50} {
		b.Run(strconv.Itoa(visitors), func(b *testing.B) {
			config := testConfig(b, world.Medium)
			config.Limits.PerAddress = visitors
			h := startHost(b, config)
			before := memoryHeld()
			var players []*player
			var slowestEntry time.Duration
			for range visitors {
				began := time.Now()
				players = append(players, h.play(newKey(b), xterm, 80, 24, "").enters())
				slowestEntry = max(slowestEntry, time.Since(began))
			}
			fewest := int64(1 << 62)
			for b.Loop() {
				for _, p := range players {
					p.probes.Store(0) // one follows each frame that changed anything
				}
				time.Sleep(watched)
				for _, p := range players {
					fewest = min(fewest, p.probes.Load())
				}
			}
			b.ReportMetric(float64(fewest)/watched.Seconds(), "fewest-frames/s")
			b.ReportMetric(float64(memoryHeld()-before)/float64(visitors)/1e6, "MB/visitor")
			b.ReportMetric(slowestEntry.Seconds(), "slowest-entry-s")
		})
	}
}

// memoryHeld counts garbage too, as the operating system would.
func memoryHeld() int64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.Sys - stats.HeapReleased)
}

func BenchmarkBytes(b *testing.B) {
	for _, c := range []struct{ name, first, held string }{{"still", "", ""}, {"paused", " ", ""}, {"panning", "p", "l"}} {
		b.Run(c.name, func(b *testing.B) {
			p := startHost(b, testConfig(b, world.Medium)).play(newKey(b), xterm, 80, 24, "").enters()
			p.press(c.first)
			time.Sleep(time.Second)
			for b.Loop() {
				p.received.Store(0)
				p.hold(c.held, watched)
			}
			b.ReportMetric(float64(p.received.Load())/watched.Seconds()/1000, "kB/s")
		})
	}
}

func (p *player) hold(keys string, span time.Duration) {
	const repeat = 100 * time.Millisecond
	for range span / repeat {
		p.press(keys)
		time.Sleep(repeat)
	}
}

// The slowness is put beyond the SSH client, where its buffers would hide it.
func BenchmarkQuitWhilePanning(b *testing.B) {
	for _, c := range []struct {
		name                         string
		columns, rows, bitsPerSecond int
	}{{"80x24-loopback", 80, 24, 0}, {"80x24-256kbit", 80, 24, 256_000}, {"120x40-256kbit", 120, 40, 256_000}} {
		b.Run(c.name, func(b *testing.B) {
			h := startHost(b, testConfig(b, world.Medium))
			var slowest time.Duration
			for b.Loop() {
				for _, direction := range "hjkl" {
					p := h.play(newKey(b), xterm, c.columns, c.rows, "").enters()
					p.bytesPerSecond.Store(int64(c.bitsPerSecond / 8))
					p.press("p")
					p.hold(string(direction), 3*time.Second)
					pressed := time.Now()
					p.quit()
					slowest = max(slowest, time.Since(pressed))
				}
			}
			b.ReportMetric(slowest.Seconds(), "slowest-quit-s")
		})
	}
}
