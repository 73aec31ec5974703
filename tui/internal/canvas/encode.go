package canvas

import (
	"strings"
	"unicode/utf8"
)

// String returns the grid's characters without colour or trailing spaces.
func (g Grid) String() string {
	lines := make([]string, g.H)
	for y := range lines {
		var line []byte
		for x := 0; x < g.W; {
			r, width := g.Glyph(x, y)
			line, x = utf8.AppendRune(line, r), x+width
		}
		lines[y] = strings.TrimRight(string(line), " ")
	}
	return strings.Join(lines, "\n")
}

// AppendANSI appends the grid as lines of text coloured for its depth.
func (g Grid) AppendANSI(out []byte) []byte {
	for y := range g.H {
		if y > 0 {
			out = append(out, '\n')
		}
		row, pen := g.Row(y), Style{Fg: unset, Bg: unset}
		for x := 0; x < g.W; {
			r, width, style := row[x].Rune, 1, row[x].Style
			if r != ' ' && (r != '▄' || g.Look.ASCII) { // nearly every cell is one of these
				r, width = g.Glyph(x, y)
			}
			if r == ' ' && !style.Reverse {
				style.Fg = pen.Fg // unseen, so not worth sending
			}
			if style != pen {
				out, pen = g.Look.Depth.appendStyle(out, pen, style), style
			}
			out, x = utf8.AppendRune(out, r), x+width
		}
		out = append(out, "\x1b[m"...)
	}
	return out
}

// unset is the terminal's own colour, which equals no ink.
const unset Ink = 1 << 24

const foreground, background = 30, 40

func (d Depth) appendStyle(out []byte, from, to Style) []byte {
	start := len(out)
	out = append(out, "\x1b["...)
	out = appendSwitch(out, from.Bold, to.Bold, "1;", "22;")
	out = appendSwitch(out, from.Reverse, to.Reverse, "7;", "27;")
	if from.Fg != to.Fg {
		out = d.appendInk(out, foreground, to.Fg)
	}
	if from.Bg != to.Bg {
		out = d.appendInk(out, background, to.Bg)
	}
	if out[len(out)-1] != ';' {
		return out[:start]
	}
	out[len(out)-1] = 'm'
	return out
}

func appendSwitch(out []byte, was, is bool, on, off string) []byte {
	switch {
	case was == is:
		return out
	case is:
		return append(out, on...)
	}
	return append(out, off...)
}

func (d Depth) appendInk(out []byte, layer uint8, ink Ink) []byte {
	switch d {
	case TrueColor:
		r, g, b := ink.Channels()
		return appendParameters(out, layer+8, 2, r, g, b)
	case Colors256:
		return appendParameters(out, layer+8, 5, d.Index(ink))
	case Colors16:
		const bright = 60
		index := d.Index(ink)
		return appendParameters(out, layer+index%8+index/8*bright)
	}
	return out
}

func appendParameters(out []byte, parameters ...uint8) []byte {
	for _, p := range parameters {
		if p >= 100 {
			out = append(out, '0'+p/100)
		}
		if p >= 10 {
			out = append(out, '0'+p/10%10)
		}
		out = append(out, '0'+p%10, ';')
	}
	return out
}
