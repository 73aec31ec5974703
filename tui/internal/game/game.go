// Package game puts a session, its panels and the shell together.
package game

import (
	"github.com/thicket/thicket/saves"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/tui/internal/panel/explore"
	"github.com/thicket/thicket/tui/internal/play"
	"github.com/thicket/thicket/tui/internal/shell"
)

// Game is a session behind a shell. It implements [shell.Backdrop].
type Game struct {
	*play.Session
	shell *shell.Shell
	main  *explore.Panel
}

// Opening is how a game begins.
type Opening struct {
	File          *saves.File
	World         *sim.World // File already opened, or nil
	Watch, Paused bool
}

// Start has a shell open a world and play it. If the world cannot be opened,
// the shell quits with the reason.
func Start(sh *shell.Shell, opening Opening, settings play.Settings) *Game {
	g := &Game{Session: play.New(sh, settings), shell: sh}
	g.main = explore.New(g.Session)
	g.main.OpenCharts = g.openCharts
	newcomer := settings.Store == nil || len(settings.Store.List()) == 0
	g.LoadThen(opening.File, opening.World, func(err error) {
		if err != nil {
			sh.Quit(err)
			return
		}
		sh.Open(g.main)
		sh.SetBackdrop(g)
		if opening.Paused {
			g.Pause()
		}
		switch {
		case opening.Watch:
			g.main.WatchBare()
		case settings.ReducedMotion:
			sh.Notify("Paused. Each . or step of the walker moves the world a quarter of a second.")
		case newcomer:
			g.main.OfferTips()
		}
	})
	return g
}

// EveryMinute implements [shell.Backdrop].
func (g *Game) EveryMinute() { g.Autosave() }
