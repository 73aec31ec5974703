package scene

import (
	"runtime"
	"testing"

	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/world/exact"
)

// BenchmarkPaint paints 120x40. Its baseline is "nothing-kept", which draws the
// whole landscape for every frame.
func BenchmarkPaint(b *testing.B) {
	pan := func(s *studio, frame int) {
		s.camera.Centre = s.camera.Centre.Add(exact.Heading(float64(frame) / 60).Scale(2 * s.pxPerDot))
	}
	for _, c := range []struct {
		name    string
		look    canvas.Look
		zoom    Zoom
		overlay Overlay
		between func(*studio, int)
	}{
		{name: "nothing-kept", between: func(s *studio, _ int) { s.Painter = NewPainter() }},
		{name: "close"},
		{name: "close-panning", between: pan},
		{name: "wide", zoom: Wide},
		{name: "wide-panning", zoom: Wide, between: pan},
		{name: "wide-flow", zoom: Wide, overlay: WaterFlow},
		{name: "wide-glyphs", zoom: Wide, look: glyphMap},
		{name: "atlas", zoom: Atlas},
		{name: "atlas-density", zoom: Atlas, overlay: Density},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := newStudio(b, 120, 40, c.look)
			s.camera.Zoom, s.options.Overlay = c.zoom, c.overlay
			s.paint()
			b.ReportAllocs()
			for frame := 0; b.Loop(); frame++ {
				if c.between != nil {
					c.between(s, frame)
				}
				s.Paint(s.grid, s.world, s.view, s.camera, s.options)
			}
			b.ReportMetric(s.keptKB(), "kB-kept")
		})
	}
}

// keptKB measures the painter's memory by letting go of it.
func (s *studio) keptKB() float64 {
	var with, without runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&with)
	s.Painter = nil
	runtime.GC()
	runtime.ReadMemStats(&without)
	runtime.KeepAlive(s)
	return (float64(with.HeapAlloc) - float64(without.HeapAlloc)) / 1000
}
