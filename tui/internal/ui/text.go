package ui

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/thicket/thicket/tui/internal/canvas"
)

// Wrap breaks text into lines no wider than width.
func Wrap(text string, width int) []string {
	return strings.Split(lipgloss.Wrap(text, max(width, 1), ""), "\n")
}

// Paragraph draws wrapped text from row y, and returns the row after it.
func Paragraph(g canvas.Grid, y int, text string, style canvas.Style) int {
	for _, line := range Wrap(text, g.W) {
		g.Text(0, y, line, style)
		y++
	}
	return y
}

// Section draws a heading with a rule after it across row y.
func Section(g canvas.Grid, y int, title string) {
	g.Area(0, y, g.W, 1).Fill(canvas.Cell{Rune: '─', Style: Line})
	g.Text(0, y, canvas.Fit(title, g.W-1)+" ", Heading)
}

// Box draws a titled border round the grid, and returns the cleared inside.
func Box(g canvas.Grid, title string) canvas.Grid {
	g.Clear(Plain)
	border := lipgloss.RoundedBorder()
	across := max(g.W-2, 0)
	for y := range g.H {
		g.Text(0, y, border.Left, Line)
		g.Text(g.W-1, y, border.Right, Line)
	}
	g.Text(0, 0, border.TopLeft+strings.Repeat(border.Top, across)+border.TopRight, Line)
	g.Text(0, g.H-1, border.BottomLeft+strings.Repeat(border.Bottom, across)+border.BottomRight, Line)
	if title != "" {
		g.Text(1, 0, " "+canvas.Fit(title, g.W-4)+" ", Heading)
	}
	return g.Inset(2, 1)
}

// Caption lays text over the foot of a picture, centred on a dark strip.
func Caption(g canvas.Grid, text string, ink canvas.Ink) {
	lines := Wrap(text, g.W-2)
	for i, line := range lines {
		g.TextCentred(g.H-len(lines)+i, " "+line+" ", canvas.Style{Fg: ink, Bg: Raised})
	}
}

// Excerpt draws as much wrapped text as fits, and marks where it breaks off.
func Excerpt(g canvas.Grid, text string, style canvas.Style) {
	lines := Wrap(text, g.W)
	if len(lines) > g.H && g.H > 0 {
		lines[g.H-1] = canvas.Fit(lines[g.H-1]+" "+lines[g.H], g.W)
	}
	for y, line := range lines {
		g.Text(0, y, line, style)
	}
}
