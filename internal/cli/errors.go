package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// errExpectationFailed ends a command that has already reported a failed
// expectation. Every other error is bad usage or input.
var errExpectationFailed = errors.New("an expectation failed")

func exitStatus(err error) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errExpectationFailed):
		return 1
	}
	return 2
}

func report(w io.Writer, err error) {
	if !errors.Is(err, errExpectationFailed) {
		fmt.Fprintln(w, "thicket:", plainText(err.Error()))
	}
}

// plainText keeps what a file or a flag said from steering the terminal.
func plainText(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return '?'
		}
		return r
	}, text)
}

// explainFlagError says in one line which flag was wrong and what is allowed.
func explainFlagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		flag := invalid.GetFlag()
		allowed, builtIn := map[string]string{
			"int": "use a whole number", "float64": "use a number", "bool": "use true or false",
			"duration": "use a time such as 30s or 10m",
		}[flag.Value.Type()]
		if !builtIn {
			allowed = invalid.Unwrap().Error()
		}
		return fmt.Errorf("bad --%s %q: %s", flag.Name, invalid.GetValue(), allowed)
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fmt.Errorf("--%s needs a value: %s", missing.GetFlag().Name, missing.GetFlag().Usage)
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	return fmt.Errorf("%w; %s takes %s", err, cmd.CommandPath(), strings.Join(names, " "))
}
