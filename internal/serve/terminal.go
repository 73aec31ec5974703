package serve

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"io"
	"regexp"
	"time"

	"charm.land/ssh"

	"github.com/thicket/thicket/tui"
)

// remote is a visitor's terminal. It implements [tui.Link].
type remote struct {
	*link
	limits  Limits
	sizes   chan image.Point
	notices chan string
}

func (r remote) Sizes() <-chan image.Point { return r.sizes }
func (r remote) Notices() <-chan string    { return r.notices }

// openTerminal starts the traffic to and from the visitor's terminal, until
// hangUp is called.
func (v *visit) openTerminal(pty ssh.Pty) (terminal tui.Terminal, hangUp func()) {
	ctx, cancel := context.WithCancel(v.session.Context())
	keys, typed := io.Pipe()
	go v.send(ctx)
	go v.confirm(ctx)
	go v.forwardKeys(typed)
	return tui.Terminal{In: keys, Out: v.link, Env: clientEnv(pty.Term, v.session.Environ()), Link: v.remote}, func() {
		_ = keys.Close()
		v.drain(ctx)
		cancel()
	}
}

// displaySetting matches the only variables that a visitor may set.
var displaySetting = regexp.MustCompile(`^(TERM|COLORTERM|NO_COLOR|LANG|LC_ALL|LC_CTYPE)=[\w.@+-]{0,64}$`)

func clientEnv(term string, sent []string) []string {
	// SSH_TTY tells Bubble Tea not to wait on questions to the terminal.
	env := []string{"SSH_TTY=visitor"}
	for _, entry := range append(sent, "TERM="+term) {
		if displaySetting.MatchString(entry) {
			env = append(env, entry)
		}
	}
	return env
}

// forwardKeys passes on what the visitor types, less the terminal's echoes, no
// faster than anyone types.
func (r remote) forwardKeys(typed *io.PipeWriter) {
	const perKey, perByte, mostInAll = 10 * time.Millisecond, time.Millisecond, 8 << 20
	idle := time.AfterFunc(r.limits.Idle, func() { r.end(fmt.Errorf("no key was pressed for %s", r.limits.Idle)) })
	defer idle.Stop()
	defer r.end(nil)
	buffer := make([]byte, 256)
	for total := 0; total < mostInAll; {
		n, err := r.session.Read(buffer)
		if err != nil {
			return
		}
		keys := bytes.ReplaceAll(buffer[:n], []byte(echo), nil)
		if len(keys) < n {
			r.echoed.raise()
		}
		if len(keys) > 0 {
			idle.Reset(r.limits.Idle)
			_, _ = typed.Write(keys) // fails once the game is over, when only echoes matter
			total += len(keys)
			time.Sleep(max(time.Duration(countKeys(keys))*perKey, time.Duration(len(keys))*perByte))
		}
	}
	r.end(errFlooded)
}

var escapeSequence = regexp.MustCompile(`\x1b[\[O][0-?]*[@-~]`)

func countKeys(input []byte) int { return len(escapeSequence.ReplaceAllLiteral(input, []byte{0})) }

// forwardSizes keeps only the newest size, within the limit. It must run for
// as long as the session does, or the SSH library would block.
func (r remote) forwardSizes(windows <-chan ssh.Window) {
	for window := range windows {
		asked := image.Pt(window.Width, window.Height)
		if asked.X <= 0 || asked.Y <= 0 {
			asked = image.Pt(80, 24)
		}
		size := image.Pt(min(asked.X, r.limits.Window.X), min(asked.Y, r.limits.Window.Y))
		if size != asked {
			r.notify(fmt.Sprintf("This server draws at most %d by %d cells.", r.limits.Window.X, r.limits.Window.Y))
		}
		select {
		case <-r.sizes:
		default:
		}
		r.sizes <- size
	}
}

func (r remote) notify(text string) {
	select {
	case r.notices <- text:
	default:
	}
}
