// Package cli is Thicket's command line, one file to a command.
package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"charm.land/fang/v2"
	"github.com/spf13/cobra"
)

// version is set by the linker in a release.
var version string

var commands []func() *cobra.Command

func register(command func() *cobra.Command) { commands = append(commands, command) }

// Main runs the command that the process's arguments name, and returns its
// exit status.
func Main() int {
	root := newPlayCommand()
	for _, command := range commands {
		root.AddCommand(command())
	}
	root.SetArgs(arguments(os.Args))
	root.SetFlagErrorFunc(explainFlagError)
	return exitStatus(fang.Execute(context.Background(), root, fang.WithVersion(versionText()),
		fang.WithErrorHandler(func(w io.Writer, _ fang.Styles, err error) { report(w, err) })))
}

// arguments drops the program's own path, which some installs of Termux pass
// once more as the first argument.
func arguments(args []string) []string {
	if len(args) > 1 && filepath.IsAbs(args[1]) && filepath.Base(args[1]) == filepath.Base(args[0]) {
		if info, err := os.Stat(args[1]); err == nil && info.Mode().IsRegular() && info.Mode()&0o100 != 0 {
			return args[2:]
		}
	}
	return args[1:]
}

func versionText() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "devel"
}
