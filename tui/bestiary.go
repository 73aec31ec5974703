package tui

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/tui/internal/canvas"
	"github.com/thicket/thicket/tui/internal/panel/guide"
)

// PrintBestiary prints each species' picture and words, so many columns wide.
// The bodies are in the table's order.
func (t Terminal) PrintBestiary(table *species.Table, bodies []*creatures.Body, columns int) error {
	var out []byte
	look := t.look()
	for i, body := range bodies {
		if i > 0 {
			out = append(out, '\n')
		}
		card := guide.Card(table, species.Index(i), body, columns, look)
		if look.Depth == canvas.NoColor {
			out = append(out, card.String()...)
		} else {
			out = card.AppendANSI(out)
		}
		out = append(out, '\n')
	}
	_, err := t.Out.Write(out)
	return err
}
