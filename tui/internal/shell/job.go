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
	label   string
	began   time.Time
	percent atomic.Int32
	// running is held while the work has the world.
	running   sync.Mutex
	abandoned bool
	done      *jobDone
	// typedAhead is what was pressed meanwhile.
	typedAhead []tea.Msg
}

type jobDone struct{ then func() }

// Busy implements [ui.Host].
func (s *Shell) Busy(label string, work func(progress func(done float64)) (then func())) {
	j := &job{label: label, began: time.Now()}
	s.job = j
	s.commands = append(s.commands, func() (msg tea.Msg) {
		j.running.Lock()
		defer j.running.Unlock()
		if j.abandoned {
			return nil
		}
		defer func() {
			// A panic is raised again in the update loop, whose front end
			// restores the terminal.
			if cause := recover(); cause != nil {
				report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
				msg = jobDone{func() { panic(report) }}
			}
		}()
		return jobDone{work(func(done float64) { j.percent.Store(int32(done * 100)) })}
	})
}

// Settle follows the end of the program. It stops the timers, and waits for
// work that may still be reading the world.
func (s *Shell) Settle() {
	close(s.ended)
	if j := s.job; j != nil && s.top() != nil {
		j.running.Lock()
		defer j.running.Unlock()
		j.abandoned = true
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

func (j *job) hold(key tea.KeyPressMsg) {
	const mostKept = 32
	if len(j.typedAhead) < mostKept {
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
