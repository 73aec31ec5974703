// Package lessons holds the scenarios that ship with Thicket. Each can be
// played in the app, and its expectations keep its explanation true.
package lessons

import (
	"embed"

	"github.com/thicket/thicket/saves"
)

//go:embed *.toml
var files embed.FS

// All returns the lessons, in the order in which they build on each other.
func All() ([]*saves.File, error) {
	entries, err := files.ReadDir(".")
	if err != nil {
		return nil, err
	}
	lessons := make([]*saves.File, len(entries))
	for i, entry := range entries {
		data, err := files.ReadFile(entry.Name())
		if err == nil {
			lessons[i], err = saves.Parse(entry.Name(), data)
		}
		if err != nil {
			return nil, err
		}
		lessons[i].Path = "" // it is no file on this disk
	}
	return lessons, nil
}
