package shell

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/ui"
)

// job is slow work under way on another goroutine.
type job struct {
	label     string
	began     time.Time
	percent   atomic.Int32
	abandoned atomic.Bool
	running   sync.Mutex // held while the work has the world
	done      *jobDone   // if it finished before the window's size was known
	// typedAhead is what was pressed meanwhile.
	typedAhead []tea.Msg
}

type jobDone struct{ then func() }

// abandonment unwinds work that is no longer wanted from its progress report,
// which spares every loop in the core a way to be cancelled.
type abandonment struct{}

// Busy implements [ui.Host].
func (s *Shell) Busy(label string, work func(progress func(done float64)) (then func())) {
	j := &job{label: label, began: time.Now()}
	s.job = j
	s.commands = append(s.commands, func() tea.Msg { return j.run(work) })
}

func (j *job) run(work func(progress func(done float64)) (then func())) (done jobDone) {
	j.running.Lock()
	defer j.running.Unlock()
	defer func() {
		// A real panic is raised again in the update loop, whose front end
		// restores the terminal.
		if cause := recover(); cause != nil && cause != (abandonment{}) {
			report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
			done.then = func() { panic(report) }
		}
	}()
	j.report(0)
	return jobDone{work(j.report)}
}

func (j *job) report(done float64) {
	if j.abandoned.Load() {
		panic(abandonment{})
	}
	j.percent.Store(int32(done * 100))
}

// Settle follows the end of the program. It stops the timers, and any work
// that is still reading the world.
func (s *Shell) Settle() {
	close(s.ended)
	if j := s.job; j != nil {
		j.abandoned.Store(true)
		j.running.Lock()
		defer j.running.Unlock()
	}
}

func (s *Shell) finishJob(done jobDone) {
	if !s.sized {
		s.job.done = &done // a game chooses its zoom by the window, so it waits for one
		return
	}
	typedAhead := s.job.typedAhead
	s.job, s.stale = nil, true
	if done.then != nil {
		done.then()
	}
	for _, msg := range typedAhead {
		s.Paint() // panels learn their size by being drawn
		s.input(msg)
		s.stale = true
	}
}

// hold keeps a key for when the work is done, unless the key calls it off.
func (j *job) hold(key tea.KeyPressMsg, canGoBack bool) {
	const mostKept = 32
	if name := key.String(); canGoBack && time.Since(j.began) > time.Second && (name == "esc" || name == "q") {
		j.abandoned.Store(true)
		j.typedAhead = nil
	} else if len(j.typedAhead) < mostKept {
		j.typedAhead = append(j.typedAhead, key)
	}
}

// draw lays a progress bar over whatever was last painted, once the job has
// lasted long enough for anyone to wonder.
func (j *job) draw(g canvas.Grid) {
	const patience, width, height = 150 * time.Millisecond, 44, 4
	if time.Since(j.began) < patience {
		return
	}
	inside := ui.Box(g.Sub(centred(g.Size(), width, height)), "")
	percent := int(j.percent.Load())
	inside.Text(0, 0, canvas.Fit(j.label, inside.W-5), ui.Plain)
	inside.TextRight(0, fmt.Sprintf("%d%%", percent), ui.Dim)
	inside.Area(0, 1, inside.W, 1).Fill(canvas.Cell{Rune: '─', Style: ui.Line})
	inside.Area(0, 1, inside.W*percent/100, 1).Fill(canvas.Cell{Rune: '━', Style: ui.On(ui.Moss)})
}
