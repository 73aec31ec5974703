// Package tcellscreen shows the shell through tcell, which knows terminfo
// terminals and sends fewer bytes for a still camera. It reads the process's
// own terminal and environment, so it cannot serve visitors.
package tcellscreen

import (
	"context"
	"fmt"
	"io"

	tea "charm.land/bubbletea/v2"
	"github.com/gdamore/tcell/v2"

	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/shell"
)

// Run shows the shell until it quits or ctx ends.
func Run(ctx context.Context, sh *shell.Shell) error {
	screen, err := tcell.NewScreen()
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return fmt.Errorf("tcell cannot drive this terminal (%w): try --screen tea", err)
	}
	defer screen.Fini()
	screen.EnableMouse(tcell.MouseButtonEvents, tcell.MouseDragEvents)
	// A panic must reach the deferred Fini before it is printed.
	program := tea.NewProgram(model{sh, screen}, tea.WithContext(ctx), tea.WithoutRenderer(),
		tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithoutSignalHandler(), tea.WithoutCatchPanics())
	go forwardEvents(screen, program)
	_, err = program.Run()
	return err
}

type model struct {
	*shell.Shell
	screen tcell.Screen
}

// resized is a size from tcell. Bubble Tea, having no terminal, makes up one
// of its own, which is ignored.
type resized tea.WindowSizeMsg

func (m model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch typed := msg.(type) {
	case tea.WindowSizeMsg:
		return m, nil
	case resized:
		msg = tea.WindowSizeMsg(typed)
	case tea.KeyPressMsg:
		if typed.String() == "ctrl+l" {
			m.screen.Sync()
		}
	}
	_, cmd := m.Shell.Update(msg)
	return m, cmd
}

func (m model) View() tea.View {
	if grid, fresh := m.Paint(); fresh {
		for y := range grid.H {
			for x := 0; x < grid.W; {
				r, width := grid.Glyph(x, y)
				m.screen.SetContent(x, y, r, nil, style(grid.At(x, y).Style, grid.Look.Depth))
				x += width
			}
		}
		m.screen.Show()
	}
	return tea.View{}
}

func style(s canvas.Style, depth canvas.Depth) tcell.Style {
	return tcell.StyleDefault.Foreground(colour(s.Fg, depth)).Background(colour(s.Bg, depth)).Bold(s.Bold).Reverse(s.Reverse)
}

func colour(ink canvas.Ink, depth canvas.Depth) tcell.Color {
	switch depth {
	case canvas.TrueColor:
		return tcell.NewHexColor(int32(ink))
	case canvas.NoColor:
		return tcell.ColorDefault
	}
	return tcell.PaletteColor(int(depth.Index(ink)))
}
