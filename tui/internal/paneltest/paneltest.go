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

// FillWithText writes on every cell: the baseline for a benchmark of drawing.
func FillWithText(g canvas.Grid) {
	row := strings.Repeat("x", g.W)
	for y := range g.H {
		g.Text(0, y, row, ui.Plain)
	}
}

// ButtonsFit fails the test if any of a panel's first few labels, which a phone
// makes into buttons, is too long for one.
func ButtonsFit(t testing.TB, panel ui.Panel) {
	t.Helper()
	const buttons, mostLetters = 5, 5
	labelled := slices.DeleteFunc(panel.Actions(), func(a ui.Action) bool { return a.Label == "" })
	for _, action := range labelled[:min(len(labelled), buttons)] {
		if canvas.Width(action.Label) > mostLetters {
			t.Errorf("%s has a button %q", panel.Title(), action.Label)
		}
	}
}
