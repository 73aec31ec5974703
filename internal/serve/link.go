package serve

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
)

// link is the way out to a visitor. Writing never blocks, and frames are paced
// by round trips: the buffers between here and the visitor's eyes would
// otherwise hide many seconds of backlog.
type link struct {
	session ssh.Session
	end     context.CancelCauseFunc

	mu      sync.Mutex
	pending []byte
	writing sync.Mutex // keeps a probe out of the middle of a frame

	queued, sent, shown atomic.Int64 // bytes so far
	toSend, toConfirm   signal
	// echoed is raised when the visitor's terminal answers a probe.
	echoed signal
}

// A terminal answers probe with echo once it has shown all that came before.
const probe, echo = "\x1b[5n", "\x1b[0n"

// signal wakes a goroutine, without ever blocking the one that raises it.
type signal chan struct{}

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

func newLink(session ssh.Session, end context.CancelCauseFunc) *link {
	return &link{session: session, end: end, toSend: make(signal, 1), toConfirm: make(signal, 1), echoed: make(signal, 1)}
}

// Write queues bytes for the visitor.
func (l *link) Write(p []byte) (int, error) {
	const mostPending = 2 << 20
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.pending) > mostPending {
		l.end(errFlooded)
		return 0, errFlooded
	}
	l.pending = append(l.pending, p...)
	l.queued.Add(int64(len(p)))
	l.toSend.raise()
	return len(p), nil
}

// Ready allows a few small frames on their way at once, for distant visitors,
// but never a second large one.
func (l *link) Ready() bool {
	const mostInFlight = 4 << 10
	return l.queued.Load()-l.shown.Load() < mostInFlight
}

func (l *link) send(ctx context.Context) {
	var batch []byte
	for l.toSend.await(ctx) {
		l.mu.Lock()
		batch, l.pending = l.pending, batch[:0]
		l.mu.Unlock()
		l.write(batch)
		l.sent.Add(int64(len(batch)))
		l.toConfirm.raise()
	}
}

func (l *link) write(p []byte) {
	l.writing.Lock()
	defer l.writing.Unlock()
	if _, err := l.session.Write(p); err != nil {
		l.end(nil)
	}
}

// confirm finds out how much has been shown. It asks the terminal itself, once
// that has been known to answer, and until then the SSH client.
func (l *link) confirm(ctx context.Context) {
	l.write([]byte(probe))
	terminalAnswers := false
	for l.toConfirm.await(ctx) {
		upTo := l.sent.Load()
		if terminalAnswers = l.echoed.raised() || terminalAnswers; terminalAnswers {
			l.awaitEcho(ctx)
		} else if !l.ping() {
			l.end(nil)
		}
		l.shown.Store(upTo)
	}
}

// awaitEcho asks again now and then, in case an echo was lost among keys.
func (l *link) awaitEcho(ctx context.Context) {
	const patience = 5 * time.Second
	for echoed := false; !echoed && ctx.Err() == nil; {
		l.write([]byte(probe))
		waiting, cancel := context.WithTimeout(ctx, patience)
		echoed = l.echoed.await(waiting)
		cancel()
	}
}

// ping makes a round trip to the SSH client, behind whatever has been sent.
func (l *link) ping() bool {
	_, err := l.session.SendRequest("keepalive@openssh.com", true, nil)
	return err == nil
}

// answers reports whether the client is still there.
func (l *link) answers() bool {
	const patience = 3 * time.Second
	answer := make(chan bool, 1)
	go func() { answer <- l.ping() }()
	select {
	case ok := <-answer:
		return ok
	case <-time.After(patience):
		return false
	}
}

// drain waits a little for everything to be shown, so that the terminal is
// restored and no echo is left to land in the visitor's shell.
func (l *link) drain(ctx context.Context) {
	const patience, glance = 2 * time.Second, 5 * time.Millisecond
	for deadline := time.Now().Add(patience); l.shown.Load() < l.queued.Load() && ctx.Err() == nil && time.Now().Before(deadline); {
		time.Sleep(glance)
	}
}

func (s signal) await(ctx context.Context) bool {
	select {
	case <-s:
		return true
	case <-ctx.Done():
		return false
	}
}

func (s signal) raised() bool {
	select {
	case <-s:
		return true
	default:
		return false
	}
}
