// Package paneltest drives a panel in tests, with no shell or terminal.
package paneltest

import (
	"slices"
	"strings"
	"testing"

	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/ui"
)

// Picture draws a panel and returns its text.
func Picture(panel ui.Panel, w, h int) string {
	g := canvas.New(w, h, canvas.Look{})
	panel.Draw(g)
	return g.String()
}

// Press presses keys, given with spaces between. A key that does nothing fails the test.
func Press(t testing.TB, panel ui.Panel, keys string) {
	t.Helper()
	for key := range strings.FieldsSeq(keys) {
		actions := panel.Actions()
		i := slices.IndexFunc(actions, func(a ui.Action) bool { return slices.Contains(a.Keys, key) })
		if i < 0 {
			t.Fatalf("%s has no key %q", panel.Title(), key)
		}
		actions[i].Do()
	}
}

// Shows fails the test unless a picture holds every phrase.
func Shows(t testing.TB, picture string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(picture, phrase) {
			t.Errorf("no %q in\n%s", phrase, picture)
		}
	}
}
