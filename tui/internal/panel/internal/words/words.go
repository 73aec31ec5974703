// Package words chooses among wordings by the room that there is for them.
package words

import (
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/ui"
)

// OnPhone reports whether the host shows actions as buttons.
func OnPhone(host ui.Host) bool { return host.Size().X < ui.CompactBelow }

// Label returns an action's hint or, on a phone, its button: five letters at most.
func Label(host ui.Host, hint, button string) string {
	if OnPhone(host) {
		return button
	}
	return hint
}

// FirstThatFits returns the first of some wordings that is narrow enough, or the last cut short.
func FirstThatFits(width int, wordings ...string) string {
	for _, text := range wordings {
		if canvas.Width(text) <= width {
			return text
		}
	}
	return canvas.Fit(wordings[len(wordings)-1], width)
}
