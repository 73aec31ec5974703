package shell

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/ui"
)

// notice is a passing message in the title bar.
type notice struct {
	text   string
	ink    canvas.Ink
	serial int
	seen   bool
}

// Notice is a message that has the shell notify.
type Notice string

type noticeExpired struct{ serial int }

// Notify implements [ui.Host].
func (s *Shell) Notify(text string) { s.post(text, ui.Chalk) }

// Warn implements [ui.Host].
func (s *Shell) Warn(err error) { s.post(err.Error(), ui.Ember) }

func (s *Shell) post(text string, ink canvas.Ink) {
	const glance, perLetter = 2 * time.Second, 50 * time.Millisecond
	const longest = 240
	if last := s.notice; text != "" && last.text != "" && !last.seen && len(last.text) < longest {
		text = last.text + " " + text // one that nobody has had the chance to read is kept
	}
	s.notice = notice{text: text, ink: ink, serial: s.notice.serial + 1}
	expired := noticeExpired{s.notice.serial}
	reading := glance + time.Duration(len(text))*perLetter
	s.commands = append(s.commands, s.after(reading, func() tea.Msg { return expired }))
}

func (s *Shell) expireNotice(expired noticeExpired) {
	switch {
	case expired.serial != s.notice.serial:
	case !s.notice.seen && s.job != nil:
		text := s.notice.text
		s.notice.text = ""
		s.post(text, s.notice.ink)
	default:
		s.notice.text, s.stale = "", true
	}
}

// draw takes the title's place, and if that is too little the status's too,
// and then as many rows as it needs.
func (n *notice) draw(g canvas.Grid, titleEnd int) {
	if n.text == "" {
		return
	}
	n.seen = true
	if canvas.Width(n.text)+3 <= titleEnd {
		g, _ = g.CutColumns(titleEnd - 1)
	}
	style := canvas.Style{Fg: n.ink, Bg: ui.Paper, Reverse: true}
	for y, line := range ui.Wrap(n.text, g.W-2) {
		g.Area(0, y, g.W, 1).Clear(style)
		g.Text(1, y, line, style)
	}
}
