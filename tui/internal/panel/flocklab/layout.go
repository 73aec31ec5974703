package flocklab

import (
	"fmt"
	"image"

	"github.com/thicket/thicket/flock"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/ui"
)

func (l *lab) Draw(g canvas.Grid) {
	if ui.Compact(g) {
		l.drawPortrait(g)
	} else {
		l.drawLandscape(g)
	}
	l.sky.draw(g.Sub(l.skyAt), l.flock, l.hawks)
	l.sliders.Draw(g.Sub(l.slidersAt))
}

// drawLandscape puts the instruments in a column beside the sky.
func (l *lab) drawLandscape(g canvas.Grid) {
	const tallestChart = 16
	width := min(max(g.W/3, 33), 44)
	l.skyAt = image.Rect(0, 0, g.W-width, g.H)
	side := g.Area(l.skyAt.Max.X+1, 0, width-2, g.H)

	ui.Section(side, 0, l.status())
	side.Text(0, 1, l.sight(), ui.Dim)
	rows := min(len(l.sliders.Rows), max(1, g.H/2-2))
	l.slidersAt = image.Rect(0, 2, side.W, 2+rows).Add(image.Pt(l.skyAt.Max.X+1, 0))

	y := l.slidersAt.Max.Y + 1
	ui.Section(side, y, "Order")
	plot := side.Area(0, y+1, side.W, min(tallestChart, g.H-y-1))
	l.record.chart(l.preset.StepSeconds).Draw(plot)
	if y += plot.H + 2; g.H-y >= 4 {
		ui.Paragraph(side, y, "Polarisation is 1 when all fly one way, and rotation is 1 when all circle their centre.", ui.Dim)
	}
}

// drawPortrait puts two gauges and a few sliders under the sky.
func (l *lab) drawPortrait(g canvas.Grid) {
	const labelWidth = 18
	lines := l.record.chart(l.preset.StepSeconds).Lines
	l.slidersAt = image.Rect(0, g.H-min(len(l.sliders.Rows), max(1, g.H/5)), g.W, g.H)
	l.skyAt = image.Rect(0, 0, g.W, max(0, l.slidersAt.Min.Y-len(lines)-1))
	y := l.skyAt.Max.Y
	g.TextRight(y, l.sight(), ui.Dim)
	g.Text(0, y, l.status()+" ", ui.Heading)
	for i, line := range lines {
		label, gauge := g.Area(0, y+1+i, g.W, 1).CutColumns(labelWidth)
		value := line.Values[len(line.Values)-1]
		label.Text(0, 0, fmt.Sprintf("%-12s %.2f", line.Name, value), ui.On(line.Ink))
		gauge.Area(0, 0, int(value*float64(gauge.W)+0.5), 1).Fill(canvas.Cell{Rune: '━', Style: ui.On(line.Ink)})
	}
}

func (l *lab) status() string {
	switch {
	case l.paused:
		return l.record.state() + ", paused"
	case l.pace > 1:
		return fmt.Sprintf("%s, x%d", l.record.state(), l.pace)
	}
	return l.record.state()
}

func (l *lab) sight() string {
	switch sight := l.flock.Rules.Sight; sight.Rule {
	case flock.Nearest:
		return fmt.Sprintf("heeds nearest %d", sight.Count)
	case flock.AtRandom:
		return fmt.Sprintf("heeds %d at random", sight.Count)
	}
	return "heeds all in range"
}
