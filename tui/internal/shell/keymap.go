package shell

import (
	"slices"
	"strings"

	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/ui"
)

// actions returns everything that a key can do now. Where two share a key,
// the earlier has it.
func (s *Shell) actions() []ui.Action {
	if s.top() == nil {
		return nil
	}
	return slices.Concat(s.top().Actions(), s.ambientActions(), []ui.Action{s.helpAction(), s.leaveAction()})
}

// ambientActions work in every panel, but not under a menu or a prompt.
func (s *Shell) ambientActions() []ui.Action {
	if s.floating() {
		return nil
	}
	glyphs := ui.Key("A", "", "switch between pictures and ASCII", func() { s.grid.Look.ASCII = !s.grid.Look.ASCII })
	if s.backdrop == nil {
		return []ui.Action{glyphs}
	}
	return append(s.backdrop.Actions(), glyphs)
}

func (s *Shell) floating() bool {
	_, floats := s.top().(ui.Floater)
	return floats
}

func (s *Shell) leaveAction() ui.Action {
	if len(s.panels) > 1 {
		return ui.Action{Keys: []string{"esc", "q"}, Label: "back", Pinned: true, Do: s.Close}
	}
	return ui.Action{Keys: []string{"q"}, Label: "quit", Pinned: true, Do: func() { s.Quit(nil) }}
}

func (s *Shell) helpAction() ui.Action {
	if s.floating() {
		return ui.Key("?", "", "", s.Close)
	}
	return ui.Action{Keys: []string{"?"}, Label: "keys", Pinned: true, Do: s.openHelp}
}

// openHelp lists every key as a menu, which is also how a tap reaches the
// actions that have no button.
func (s *Shell) openHelp() {
	var items []ui.Item
	taken := map[string]bool{"?": true}
	for _, action := range s.actions() {
		var keys []string
		for _, key := range action.Keys {
			if !taken[key] {
				taken[key], keys = true, append(keys, keyName(key))
			}
		}
		if len(keys) > 1 && ui.Compact(s.grid) {
			keys = slices.DeleteFunc(keys, func(key string) bool { return canvas.Width(key) > 1 })
			keys = keys[:min(len(keys), 2)]
		}
		if len(keys) > 0 {
			items = append(items, ui.Item{Shortcut: strings.Join(keys, " "), Name: action.Description(), Do: action.Do})
		}
	}
	s.Open(ui.NewMenu(s, "Keys", items...))
}

func keyName(key string) string {
	if arrow, ok := arrows[key]; ok {
		return arrow
	}
	return key
}

var arrows = map[string]string{"up": "↑", "down": "↓", "left": "←", "right": "→"}
