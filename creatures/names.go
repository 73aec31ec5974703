package creatures

import "github.com/thicket/thicket/world/exact"

// The syllable tables. They leave out the sounds that combine into rude words.
var (
	onsets = []string{"B", "Br", "D", "Dr", "F", "Fl", "G", "Gl", "Gr", "H", "J", "K", "Kr", "L", "M", "N", "P", "Qu", "R", "S", "Sk", "Sn", "St", "T", "Th", "Tr", "V", "W", "Y", "Z"}
	vowels = []string{"a", "e", "i", "o", "a", "e", "i", "o", "ai", "ea", "ou"}
	codas  = []string{"l", "ll", "lm", "lv", "nd", "r", "rl", "rr", "sh", "sk", "th", "v"}

	speciesEndings = []string{"ow", "et", "in", "ock", "el", "ard", "ling", "ick", "ish", "orn", "ew", "ant", "eth"}
	ownEndings     = []string{"", "", "a", "y", "ie", "en", "u", "wyn"}
)

// OwnName returns a name for an individual or a group.
func OwnName(key exact.Key) string { return coin(key.For("name"), ownEndings) }

func speciesName(g Genome) string { return coin(exact.Key(g.Voice), speciesEndings) }

func coin(key exact.Key, endings []string) string {
	random, word := key.Stream(), ""
	for _, table := range [][]string{onsets, vowels, codas, endings} {
		word += table[random.IntN(len(table))]
	}
	return word
}
