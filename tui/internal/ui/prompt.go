package ui

import (
	"image"
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"github.com/thicket/thicket/tui/internal/canvas"
)

// Suggestion is a line that a prompt offers in place of what is typed so far.
type Suggestion struct{ Line, Note string }

// Prompt is a floating line of text entry.
type Prompt struct {
	// Hint is shown while the line is empty.
	Hint string
	// Suggest, if set, offers completions of a line.
	Suggest func(line string) []Suggestion

	host    Host
	title   string
	submit  func(line string) error
	input   textinput.Model
	problem error
	offers  List
}

// NewPrompt returns a prompt for the host to open. It closes before submit is
// called, and comes back, with the line kept, if that fails.
func NewPrompt(host Host, title, initial string, submit func(line string) error) *Prompt {
	const longestLine = 200
	p := &Prompt{host: host, title: title, submit: submit, input: textinput.New()}
	p.input.CharLimit = longestLine
	p.input.SetValue(initial)
	p.input.Focus()
	return p
}

// Title implements [Panel].
func (p *Prompt) Title() string { return p.title }

// Size implements [Floater].
func (p *Prompt) Size(most image.Point) image.Point {
	const width, offersShown = 64, 8
	size := image.Pt(min(most.X, width), 1)
	if p.problem != nil {
		size.Y += len(Wrap(p.problem.Error(), size.X))
	} else if p.Suggest != nil {
		size.Y += offersShown
	}
	return size
}

// Draw implements [Panel].
func (p *Prompt) Draw(g canvas.Grid) {
	line, below := g.CutRows(1)
	p.drawLine(line)
	if p.problem != nil {
		Paragraph(below, 0, p.problem.Error(), Warning)
		return
	}
	offers := p.suggestions()
	p.offers.Draw(below, func(row canvas.Grid, index int) {
		x := max(row.Text(0, 0, offers[index].Line, Plain)+2, row.W/4)
		row.Text(x, 0, canvas.Fit(offers[index].Note, row.W-x), Dim)
	})
}

func (p *Prompt) drawLine(g canvas.Grid) {
	text := []rune(p.input.Value() + " ")
	caret := p.input.Position()
	before := string(text[:caret])
	x := g.Text(min(0, g.W-1-canvas.Width(before)), 0, before, Plain)
	x = g.Text(x, 0, string(text[caret]), Selected)
	g.Text(x, 0, string(text[caret+1:]), Plain)
	if len(text) == 1 {
		g.Text(x, 0, canvas.Fit(p.Hint, g.W-x), Dim)
	}
}

func (p *Prompt) suggestions() []Suggestion {
	var offers []Suggestion
	if p.Suggest != nil {
		offers = p.Suggest(p.input.Value())
	}
	p.offers.Len = len(offers)
	return offers
}

// Type implements [Typist].
func (p *Prompt) Type(key tea.KeyPressMsg) bool {
	switch key.Code {
	case tea.KeyEnter, tea.KeyEscape, tea.KeyTab, tea.KeyUp, tea.KeyDown:
		return false
	}
	// The command is dropped: it would read the clipboard of the machine
	// that Thicket runs on, which for a visitor is the server's.
	p.input, _ = p.input.Update(key)
	p.problem, p.offers.Selected = nil, 0
	return true
}

// Actions implements [Panel].
func (p *Prompt) Actions() []Action {
	actions := []Action{Key("enter", "done", "", p.finish)}
	if p.Suggest != nil {
		actions = append(actions, Key("tab", "complete", "", p.complete))
		actions = append(actions, Vertical("pick", p.offers.Move)...)
	}
	return actions
}

// Click implements [Clicker].
func (p *Prompt) Click(cell image.Point) {
	if p.problem == nil && p.offers.Pick(cell.Y-1) {
		p.complete()
	}
}

func (p *Prompt) complete() {
	if offers := p.suggestions(); p.offers.Selected < len(offers) {
		p.input.SetValue(offers[p.offers.Selected].Line)
		p.input.CursorEnd()
		p.problem, p.offers.Selected = nil, 0
	}
}

func (p *Prompt) finish() {
	p.host.Close()
	if p.problem = p.submit(strings.TrimSpace(p.input.Value())); p.problem != nil {
		p.host.Open(p)
	}
}
