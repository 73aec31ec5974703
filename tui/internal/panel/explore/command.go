package explore

import (
	"strings"

	"github.com/thicket/thicket/saves"
	"github.com/thicket/thicket/tui/internal/ui"
)

// OpenCommandLine takes one of the verbs that scenarios use, begun as given.
func (p *Panel) OpenCommandLine(begun string) {
	prompt := ui.NewPrompt(p.s, "Command", begun, p.command)
	prompt.Hint, prompt.Suggest = "for example: cull lynx 50%", p.suggest
	p.s.Open(prompt)
}

func (p *Panel) suggest(line string) []ui.Suggestion {
	var offers []ui.Suggestion
	for _, completed := range saves.Complete(line, p.s.World.Species()) {
		offer := ui.Suggestion{Line: completed}
		if verb, ok := verbOf(completed); ok && completed == verb.Name {
			offer.Note = verb.Help
		}
		if !strings.HasSuffix(completed, "=") {
			offer.Line += " "
		}
		offers = append(offers, offer)
	}
	if verb, ok := verbOf(line); ok && len(offers) == 0 {
		return []ui.Suggestion{{Line: line, Note: "as in: " + verb.Example}}
	}
	return offers
}

func verbOf(line string) (saves.Verb, bool) {
	name, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	for _, verb := range saves.Verbs() {
		if strings.EqualFold(verb.Name, name) {
			return verb, true
		}
	}
	return saves.Verb{}, false
}

func (p *Panel) command(line string) error {
	if line == "" {
		return nil
	}
	command, err := saves.ParseCommand(line, p.s.World, p.s.Here())
	switch {
	case err != nil:
		return err
	case command.Change != nil:
		return p.s.Apply(*command.Change)
	}
	p.s.Home()
	return p.s.Steer(*command.Step)
}
