package tui

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/shell"
	"github.com/thicket/thicket/tui/internal/tcellscreen"
	"github.com/thicket/thicket/tui/internal/ui"
)

// show runs a screen that is one panel, until it is quit or ctx ends.
func (t Terminal) show(ctx context.Context, panel func(ui.Host) ui.Panel) error {
	sh := t.newShell()
	sh.Open(panel(sh))
	return t.run(ctx, sh)
}

func (t Terminal) newShell() *shell.Shell {
	config := shell.Config{Look: t.look(), FPS: t.fps(), CanSuspend: t.Link == nil && t.Screen != Tcell}
	if t.Link != nil {
		config.Ready = t.Link.Ready
	}
	return shell.New(config)
}

// run restores the terminal however it ends. A signal is an ordinary way to end.
func (t Terminal) run(ctx context.Context, sh *shell.Shell) error {
	if t.Link == nil {
		var stop context.CancelFunc
		ctx, stop = signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
		defer stop()
	}
	defer sh.Settle()
	frontEnd := t.runTea
	if t.Screen == Tcell && t.Link == nil {
		frontEnd = tcellscreen.Run
	}
	if err := frontEnd(ctx, sh); err != nil && ctx.Err() == nil {
		return err
	}
	return sh.Err()
}

func (t Terminal) runTea(ctx context.Context, sh *shell.Shell) error {
	// The grid is encoded for its depth already; this stops a second conversion.
	profile := map[canvas.Depth]colorprofile.Profile{
		canvas.TrueColor: colorprofile.TrueColor, canvas.Colors256: colorprofile.ANSI256,
		canvas.Colors16: colorprofile.ANSI, canvas.NoColor: colorprofile.ASCII,
	}[sh.Look().Depth]
	options := []tea.ProgramOption{
		tea.WithContext(ctx), tea.WithOutput(t.Out), tea.WithoutSignalHandler(),
		tea.WithEnvironment(append([]string{}, t.Env...)), // never nil, which would mean the process's
		tea.WithColorProfile(profile), tea.WithFPS(max(3*t.fps(), 30)),
	}
	if t.Link != nil {
		return t.runLinked(ctx, sh, options)
	}
	_, err := tea.NewProgram(sh, append(options, tea.WithInput(t.In))...).Run()
	return err
}
