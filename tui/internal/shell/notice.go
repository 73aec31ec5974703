package shell

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/ui"
)

// notice is a passing message at the head of the panel.
type notice struct {
	text   string
	ink    canvas.Ink
	serial int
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
	s.notice = notice{text, ink, s.notice.serial + 1}
	expired := noticeExpired{s.notice.serial}
	reading := glance + time.Duration(len(text))*perLetter
	s.commands = append(s.commands, s.after(reading, func() tea.Msg { return expired }))
}

func (s *Shell) expireNotice(expired noticeExpired) {
	if expired.serial == s.notice.serial {
		s.notice.text, s.stale = "", true
	}
}

func (n notice) draw(g canvas.Grid) {
	if n.text != "" {
		ui.Caption(g.Area(0, 0, g.W, len(ui.Wrap(n.text, g.W-2))), n.text, n.ink)
	}
}
