package saves

import (
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/saves/internal/doc"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/spelling"
)

// ParseCommand reads a typed line such as "cull lynx share=0.5", "release wolf 6"
// or "drought 50% for 2y in 1y", with the verbs and keys of a file. It acts
// now unless it says "at" or "in". The word "here", a radius without a place,
// and any verb that needs a place, use hereTile.
func ParseCommand(line string, w *sim.World, hereTile image.Point) (Command, error) {
	command, err := parseCommand(line, w, hereTile)
	if err != nil {
		return Command{}, &Error{Err: err}
	}
	return command, nil
}

func parseCommand(line string, w *sim.World, hereTile image.Point) (Command, error) {
	typed := commandWords(line)
	if len(typed) == 0 {
		return Command{}, fmt.Errorf("type a command: %s", spelling.Choices(verbNames()))
	}
	verb, err := findVerb(typed[0])
	if err != nil {
		return Command{}, err
	}
	sentence := sentence{verb: verb}
	if err := sentence.read(typed[1:]); err != nil {
		return Command{}, err
	}
	sentence.fillIn(hereTile)
	s := setting{table: w.Species(), size: w.Config().Size, before: w.Now()}
	command, err := s.readCommand(sentence.entry)
	switch {
	case err != nil:
	case command.at() < w.Now():
		err = fmt.Errorf(`%s has passed: rewind first, or write "in 1y" for a year from now`, command.at())
	case command.Change != nil:
		err = w.Check(*command.Change)
	}
	return command, err
}

func (c Command) at() world.Time {
	if c.Step != nil {
		return c.Step.At
	}
	return c.Change.At
}

var (
	equalsSign = regexp.MustCompile(`\s*=\s*`)
	separators = strings.NewReplacer(`"`, "", "'", "", " %", "%", ", ", " ")
)

// commandWords splits a line, leaving "=" on the end of a key.
func commandWords(line string) []string {
	line = strings.TrimPrefix(strings.ToLower(strings.TrimSpace(line)), ":")
	return strings.Fields(equalsSign.ReplaceAllString(separators.Replace(line), "= "))
}

// sentence turns a command's words into the table that a file would have.
type sentence struct {
	verb  Verb
	entry doc.Table
	here  bool
}

func (s *sentence) read(typed []string) error {
	for len(typed) > 0 {
		word := typed[0]
		key, named := strings.CutSuffix(word, "=")
		used := 1
		switch {
		case word == "here":
			s.here = true
		case named || key == "at" || key == "in" || slices.Contains(s.verb.Keys, key):
			if len(typed) == 1 {
				return fmt.Errorf("%.40s needs a value, as in: %s", key, s.verb.Example)
			}
			used += s.addNamed(key, typed[1:])
		default:
			if key = s.keyFor(word); key == "" {
				return fmt.Errorf("%s has no use for %.40q; try: %s", s.verb.Name, word, s.verb.Example)
			}
			used = s.addNamed(key, typed)
		}
		typed = typed[used:]
	}
	if s.here && (s.has("x") || !slices.Contains(s.verb.Keys, "x")) {
		return errors.New(`"here" does not fit: ` + s.verb.Example)
	}
	return nil
}

// addNamed gives key its value and returns the number of words used; a time may take several.
func (s *sentence) addNamed(key string, typed []string) (used int) {
	if key == "at" && typed[0] == "here" {
		s.here = true
		return 1
	}
	used = 1
	if key == "at" || key == "in" || key == "for" {
		const longestTimeWords = 8
		for n := 1; n <= min(len(typed), longestTimeWords); n++ {
			if _, err := world.ParseTime(strings.TrimPrefix(strings.Join(typed[:n], " "), "+")); err == nil {
				used = n
			}
		}
	}
	value := strings.Join(typed[:used], " ")
	if key == "in" {
		key, value = "at", "+"+value
	}
	s.add(key, value)
	return used
}

// keyFor returns the first free key that a bare value could be meant for.
func (s *sentence) keyFor(value string) string {
	for _, key := range s.verb.Keys {
		if !s.has(key) && s.fits(key, value) {
			return key
		}
	}
	return ""
}

func (s *sentence) fits(key, value string) bool {
	number, err := parseNumber(value)
	isNumber := err == nil || value == "all"
	switch key {
	case "species", "key":
		return !isNumber
	case "share":
		// "cull lynx 1" takes one lynx; "0.5", "1.0", "50%" and "all" are shares.
		isShare := strings.ContainsAny(value, ".%") && number <= 1 || value == "all" || strings.HasSuffix(value, "%")
		return !s.has("count") && (isShare || isNumber && !slices.Contains(s.verb.Keys, "count"))
	case "count":
		return isNumber && !s.has("share")
	case "for":
		return value[0] >= '0' && value[0] <= '9'
	}
	return isNumber
}

func (s *sentence) fillIn(hereTile image.Point) {
	s.add("do", s.verb.Name)
	if !s.has("at") {
		s.add("at", "+0")
	}
	needsPlace := slices.ContainsFunc(s.verb.needs, func(group []string) bool { return group[0] == "x" })
	if !s.has("x") && !s.has("y") && (s.here || needsPlace || s.has("radius")) {
		s.add("x", strconv.Itoa(hereTile.X))
		s.add("y", strconv.Itoa(hereTile.Y))
	}
}

func (s *sentence) add(key, value string) {
	s.entry.Fields = append(s.entry.Fields, doc.Field{Key: key, Text: value})
}

func (s *sentence) has(key string) bool {
	_, ok := s.entry.Find(key)
	return ok
}

// Complete returns the whole lines that could grow from a partly typed command,
// each with its last word finished.
func Complete(line string, table *species.Table) []string {
	cut := strings.LastIndexAny(line, " =") + 1
	var lines []string
	for _, word := range nextWords(commandWords(line[:cut]), table) {
		if strings.HasPrefix(word, strings.ToLower(line[cut:])) {
			lines = append(lines, line[:cut]+word)
		}
	}
	return lines
}

func nextWords(typed []string, table *species.Table) []string {
	if len(typed) == 0 {
		return verbNames()
	}
	verb, err := findVerb(typed[0])
	if err != nil {
		return nil
	}
	s := sentence{verb: verb}
	awaited := strings.TrimSuffix(typed[len(typed)-1], "=") // a line fails to read when a key awaits its value
	if s.read(typed[1:]) == nil {
		awaited = s.keyFor("word")
	}
	switch {
	case awaited == "species":
		return table.IDs()
	case awaited == "key":
		return species.NumberKeys()
	case awaited != "":
		return nil
	}
	return s.freeKeys()
}

func (s *sentence) freeKeys() []string {
	var keys []string
	for _, key := range s.verb.Keys {
		if !s.has(key) {
			keys = append(keys, key+"=")
		}
	}
	if slices.Contains(keys, "x=") && !s.here {
		keys = append(keys, "here")
	}
	return keys
}
