package canvas

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// Text draws one line from x, y and returns the column after it. Control
// characters are drawn as "?", so users' text can never steer the terminal.
func (g Grid) Text(x, y int, text string, style Style) int {
	for _, r := range text {
		r, width := printable(r)
		if width == 0 {
			continue
		}
		g.Set(x, y, Cell{r, style})
		if width == 2 {
			g.Set(x+1, y, Cell{0, style})
		}
		x += width
	}
	return x
}

// TextRight draws one line so that it ends at the right edge, and returns the
// column where it begins.
func (g Grid) TextRight(y int, text string, style Style) int {
	x := g.W - Width(text)
	g.Text(x, y, text, style)
	return x
}

// TextCentred draws one line in the middle of row y.
func (g Grid) TextCentred(y int, text string, style Style) {
	text = Fit(text, g.W)
	g.Text((g.W-Width(text))/2, y, text, style)
}

// Width returns the number of cells that Text draws.
func Width(text string) int {
	total := 0
	for _, r := range text {
		_, width := printable(r)
		total += width
	}
	return total
}

// Fit shortens text that is wider than width, ending it with an ellipsis.
func Fit(text string, width int) string {
	if Width(text) <= width {
		return text
	}
	for i, r := range text {
		_, cells := printable(r)
		if width -= cells; width < 1 {
			if width+cells < 1 {
				break
			}
			return strings.TrimRight(text[:i], " ") + "…"
		}
	}
	return ""
}

func printable(r rune) (shown rune, width int) {
	if narrow(r) {
		return r, 1
	}
	if unicode.IsControl(r) {
		return '?', 1
	}
	return r, min(ansi.StringWidth(string(r)), 2)
}

// narrow spares the width tables a look for nearly every cell on the screen:
// ASCII, box drawing, blocks and braille.
func narrow(r rune) bool {
	return r >= ' ' && r <= '~' || r >= '─' && r <= '◯' || r >= '⠀' && r <= '⣿' || r == '·'
}

// Glyph returns what a terminal is sent for the cell at x, y, and how many
// cells that covers: half of a wide character becomes a space, and an ASCII
// terminal gets the nearest ASCII.
func (g Grid) Glyph(x, y int) (r rune, width int) {
	r, width = g.At(x, y).Rune, 1
	if !narrow(r) && r != 0 {
		r, width = printable(r)
	}
	if r == 0 || width == 0 || width == 2 && (x+1 == g.W || g.At(x+1, y).Rune != 0) {
		return ' ', 1
	}
	if g.Look.ASCII && r > '~' {
		return nearestASCII(r), 1
	}
	return r, width
}

func nearestASCII(r rune) rune {
	for _, kind := range [...]struct {
		ascii rune
		runes string
	}{
		{'-', "─╌┄–—−·▁▂"}, {'=', "━═≈▃▄▅▀"}, {'|', "│┃┊┆╎▏▕▌▐"}, {'#', "█▓▒▇▆■"}, {'.', "…░"},
		{'<', "←‹◀◂«≤"}, {'>', "→›▶▸»≥"}, {'^', "↑▲▴"}, {'v', "↓▼▾"}, {'*', "●•◆☼★"},
		{'o', "○◦◇°□"}, {'O', "◉◎"}, {'x', "×✗✕"}, {'\'', "‘’"}, {'"', "“”"}, {'2', "²"},
	} {
		if strings.ContainsRune(kind.runes, r) {
			return kind.ascii
		}
	}
	if r >= '─' && r <= '╿' {
		return '+'
	}
	return '?'
}
