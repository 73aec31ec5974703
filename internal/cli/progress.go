package cli

import (
	"fmt"
	"os"
	"time"

	"charm.land/bubbles/v2/progress"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// progressBar shows slow work on standard error, if that is a terminal. Work
// that ends quickly shows nothing.
type progressBar struct {
	label   string
	bar     progress.Model
	nextDue time.Time
	shown   bool
}

func newProgressBar(label string) *progressBar {
	const patience, width = 300 * time.Millisecond, 24
	return &progressBar{label: label, bar: progress.New(progress.WithWidth(width)), nextDue: time.Now().Add(patience)}
}

func (p *progressBar) set(done float64) {
	if time.Now().Before(p.nextDue) || !isTerminal(os.Stderr) {
		return
	}
	p.nextDue, p.shown = time.Now().Add(time.Second/10), true
	_, _ = lipgloss.Fprint(os.Stderr, "\r", p.label, " ", p.bar.ViewAs(done)) // a lost bar harms nothing
}

func (p *progressBar) clear() {
	if p.shown {
		fmt.Fprint(os.Stderr, "\r", ansi.EraseEntireLine)
	}
	p.shown = false
}
