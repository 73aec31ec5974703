package ui

import (
	"image"

	"github.com/thicket/thicket/tui/internal/canvas"
)

// Page is a floating passage of text to read.
type Page struct {
	host        Host
	title, text string
	scroll      int
}

// NewPage returns a page for the host to open.
func NewPage(host Host, title, text string) *Page { return &Page{host: host, title: title, text: text} }

// Title implements [Panel].
func (p *Page) Title() string { return p.title }

// Size implements [Floater].
func (p *Page) Size(most image.Point) image.Point {
	const widest = 68
	width := min(most.X, widest)
	return image.Pt(width, len(Wrap(p.text, width)))
}

// Draw implements [Panel].
func (p *Page) Draw(g canvas.Grid) {
	hidden := len(Wrap(p.text, g.W)) - g.H
	p.scroll = max(min(p.scroll, hidden), 0)
	Paragraph(g, -p.scroll, p.text, Plain)
	if p.scroll < hidden {
		g.TextRight(g.H-1, " ↓", Accent)
	}
}

// Actions implements [Panel].
func (p *Page) Actions() []Action {
	return append([]Action{Choose("go on", "", p.host.Close)}, Vertical("scroll", func(by int) { p.scroll += by })...)
}
