package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"github.com/thicket/thicket/tui/internal/shell"
)

// runLinked runs the shell for a remote terminal.
func (t Terminal) runLinked(ctx context.Context, sh *shell.Shell, options []tea.ProgramOption) error {
	size := <-t.Link.Sizes()
	program := tea.NewProgram(sh, append(options, tea.WithInput(nil), tea.WithWindowSize(size.X, size.Y))...)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go t.forwardInput(ctx, program)
	go t.forwardLink(ctx, program)
	_, err := program.Run()
	return err
}

// forwardInput stands in for Bubble Tea's own reader, which blocks for ever on
// a key that arrives as the program ends, and would take a typed escape
// sequence for a window of any size.
func (t Terminal) forwardInput(ctx context.Context, program *tea.Program) {
	events := make(chan uv.Event)
	go func() {
		defer close(events)
		_ = uv.NewTerminalReader(t.In, t.getenv("TERM")).StreamEvents(ctx, events) // whoever owns the link sees it fail
	}()
	for event := range events {
		switch event.(type) {
		case uv.KeyPressEvent, uv.PasteEvent, uv.MouseClickEvent, uv.MouseWheelEvent:
			program.Send(event)
		}
	}
}

func (t Terminal) forwardLink(ctx context.Context, program *tea.Program) {
	for {
		select {
		case size := <-t.Link.Sizes():
			program.Send(tea.WindowSizeMsg{Width: size.X, Height: size.Y})
		case text := <-t.Link.Notices():
			program.Send(shell.Notice(text))
		case <-ctx.Done():
			return
		}
	}
}
