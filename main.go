// Thicket is an ecosystem sandbox for the terminal.
package main

import (
	"os"

	"github.com/thicket/thicket/internal/cli"
)

func main() { os.Exit(cli.Main()) }
