package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/thicket/thicket/tui"
)

// screenFlags are the flags of every command that draws in a terminal.
type screenFlags struct{ chosen tui.Terminal }

// addLook adds the flags that matter to a command that only prints.
func (f *screenFlags) addLook(cmd *cobra.Command) {
	choiceFlag(cmd, &f.chosen.Colors, "colors", "colours to use, if not what the terminal offers",
		tui.TrueColor, tui.Colors256, tui.Colors16, tui.NoColor)
	choiceFlag(cmd, &f.chosen.Glyphs, "glyphs", "characters to draw with", tui.Blocks, tui.ASCII)
}

func (f *screenFlags) add(cmd *cobra.Command) {
	f.addLook(cmd)
	choiceFlag(cmd, &f.chosen.Screen, "screen", "front end", tui.Tea, tui.Tcell)
	numberFlag(cmd, &f.chosen.FPS, "fps", "frames a second, if not 20 (10 over SSH and on a phone)", 1, 40)
}

// printer describes standard output, whether or not it is a terminal.
func (f *screenFlags) printer() tui.Terminal {
	t := f.chosen
	t.In, t.Out, t.Env = os.Stdin, os.Stdout, os.Environ()
	if t.Colors == "" && !isTerminal(os.Stdout) {
		t.Colors = tui.NoColor
	}
	return t
}

// terminal describes the user's terminal. If there is none, the error points
// to the command that does the same without one.
func (f *screenFlags) terminal(instead string) (tui.Terminal, error) {
	if !haveTerminal() {
		return tui.Terminal{}, fmt.Errorf("this needs a terminal, and there is none: for figures instead, try %q", instead)
	}
	return f.printer(), nil
}

func haveTerminal() bool {
	return isTerminal(os.Stdin) && isTerminal(os.Stdout) && os.Getenv("TERM") != "dumb"
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
