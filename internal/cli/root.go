// Package cli is Thicket's command line, one file to a command.
package cli

import (
	"context"
	"io"

	"charm.land/fang/v2"
	"github.com/spf13/cobra"
)

var commands []func() *cobra.Command

func register(command func() *cobra.Command) { commands = append(commands, command) }

// Main runs the command that the process's arguments name, and returns its
// exit status.
func Main() int {
	root := &cobra.Command{Use: "thicket", Short: "An ecosystem sandbox for the terminal"}
	for _, command := range commands {
		root.AddCommand(command())
	}
	root.SetFlagErrorFunc(explainFlagError)
	return exitStatus(fang.Execute(context.Background(), root,
		fang.WithErrorHandler(func(w io.Writer, _ fang.Styles, err error) { report(w, err) })))
}
