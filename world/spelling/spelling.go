// Package spelling words the error for a name that is not on a list.
package spelling

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestWord bounds how much of a stray word is compared and quoted.
const longestWord = 40

// Unknown returns an error such as `unknown species "wolff": did you mean
// "wolf"?`. When nothing is near, it lists all that is allowed.
func Unknown[Word ~string](what, word string, known []Word) error {
	if runes := []rune(word); len(runes) > longestWord {
		word = string(runes[:longestWord]) + "..."
	}
	if match, ok := nearest(strings.ToLower(strings.TrimSpace(word)), known); ok {
		return fmt.Errorf("unknown %s %q: did you mean %q?", what, word, match)
	}
	return fmt.Errorf("unknown %s %q: use %s", what, word, Choices(known))
}

// Choices lists words as in "dusk, midday or night".
func Choices[Word ~string](words []Word) string {
	var list strings.Builder
	for i, word := range words {
		switch {
		case i == 0:
		case i == len(words)-1:
			list.WriteString(" or ")
		default:
			list.WriteString(", ")
		}
		list.WriteString(string(word))
	}
	return list.String()
}

func nearest[Word ~string](word string, known []Word) (match Word, ok bool) {
	const shortestStem = 3
	fewest := min(len(word)/2, 3) + 1
	for _, candidate := range known {
		edits := levenshtein.ComputeDistance(word, string(candidate))
		if len(word) >= shortestStem && edits > 1 && strings.Contains(string(candidate), word) {
			edits = min(2, fewest-1)
		}
		if edits < fewest {
			match, fewest, ok = candidate, edits, true
		}
	}
	return match, ok
}
