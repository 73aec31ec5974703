package ui

import "github.com/thicket/thicket/tui/internal/canvas"

// The theme's inks are all in the 256-colour palette, and stay apart in 16.
const (
	Paper  canvas.Ink = 0x121212
	Raised canvas.Ink = 0x303030
	Rule   canvas.Ink = 0x585858
	Faint  canvas.Ink = 0x949494
	Chalk  canvas.Ink = 0xe4e4e4
	Amber  canvas.Ink = 0xffd787
	Moss   canvas.Ink = 0x87d787
	Sky    canvas.Ink = 0x87d7ff
	Ember  canvas.Ink = 0xff875f
)

// The theme's styles of text.
var (
	Plain    = On(Chalk)
	Dim      = On(Faint)
	Line     = On(Rule)
	Accent   = On(Amber)
	Warning  = On(Ember)
	Heading  = canvas.Style{Fg: Amber, Bg: Paper, Bold: true}
	Selected = canvas.Style{Fg: Amber, Bg: Paper, Reverse: true}
)

// On returns the style of text in an ink on the theme's paper.
func On(ink canvas.Ink) canvas.Style { return canvas.Style{Fg: ink, Bg: Paper} }
