package species

import (
	"bytes"
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/spelling"
)

//go:embed builtin.toml
var builtinTOML []byte

// Table is a world's cast. It never changes, so worlds may share it.
type Table struct {
	species   []Species
	relations [][]Relation
	settings  Settings
	document  document
	text      []byte // as written, with its comments; nil if no one file says it all
}

// Settings are the numbers that apply to a whole table.
type Settings struct {
	Scale   float64 // multiplies the number of every species
	Weather float64 // how much the land's capacity varies from year to year
}

// Relation is what one species does about another.
type Relation uint8

// The relations.
const (
	Ignores   Relation = iota
	Eats               // hunts and kills
	Fears              // runs from
	Follows            // keeps near
	Scavenges          // comes to the carcasses of
)

func (r Relation) String() string {
	return [...]string{"ignores", "eats", "fears", "follows", "scavenges"}[r]
}

var builtin = sync.OnceValue(func() *Table {
	table, err := Parse("the built-in table", builtinTOML)
	if err != nil {
		panic(err)
	}
	return table
})

// Builtin returns the table that a world has unless it is given another.
func Builtin() *Table { return builtin() }

// Parse reads a table from TOML. An error begins with the name and the line.
func Parse(name string, toml []byte) (*Table, error) {
	table, err := parse(toml)
	if err != nil {
		return nil, locate(name, err)
	}
	return table, nil
}

func parse(toml []byte) (*Table, error) {
	text, err := plainText(toml)
	if err != nil {
		return nil, err
	}
	doc, err := readDocument(text)
	if err != nil {
		return nil, err
	}
	doc, err = doc.onItsBase()
	if err != nil {
		return nil, err
	}
	table, err := build(doc)
	if err == nil && !doc.based {
		table.text = text
	}
	return table, err
}

// TOML returns a file that reads as this table and depends on no other.
func (t *Table) TOML() []byte {
	if t.text == nil {
		return t.document.toml()
	}
	return bytes.Clone(t.text)
}

// All returns the species in order. The slice is the table's own: do not write it.
func (t *Table) All() []Species { return t.species }

// Settings returns the numbers that apply to the whole table.
func (t *Table) Settings() Settings { return t.settings }

// Relation returns what species a does about species b.
func (t *Table) Relation(a, b Index) Relation { return t.relations[a][b] }

// IDs returns the species' ids in order.
func (t *Table) IDs() []string {
	ids := make([]string, len(t.species))
	for i := range t.species {
		ids[i] = t.species[i].ID
	}
	return ids
}

// Find returns the species with an id, in any letter case. Its error names the
// nearest match.
func (t *Table) Find(id string) (Index, error) {
	ids := t.IDs()
	if i := slices.Index(ids, normal(id)); i >= 0 {
		return Index(i), nil
	}
	return 0, spelling.Unknown("species", id, ids)
}

// Names returns the words for one of a species and for several. An id that the
// table lacks follows the rules of English.
func (t *Table) Names(id string) (one, many string) {
	if i := slices.Index(t.IDs(), normal(id)); i >= 0 {
		return t.species[i].Name, t.species[i].Plural
	}
	return nameOf(id), plural(nameOf(id))
}

// SettingKeys lists the keys that WithSetting accepts.
func SettingKeys() []string { return []string{"scale", "weather"} }

// WithSetting returns a copy of the table in which one of its Settings differs.
func (t *Table) WithSetting(key string, number float64) (*Table, error) {
	if key = normalKey(key); !slices.Contains(SettingKeys(), key) {
		return nil, spelling.Unknown("setting", key, SettingKeys())
	}
	doc := t.document
	doc.settings = doc.settings.with(entry{key: key, value: numberValue(number)})
	return build(doc)
}

// NumberKeys lists the keys that With accepts. Those that end in a word in
// capitals stand for one key for each biome or species.
func NumberKeys() []string {
	keys := make([]string, 0, len(numbers)+2)
	for _, n := range numbers {
		keys = append(keys, n.key)
	}
	return append(keys, "live_cap", "biomes.BIOME", "eats.PREY")
}

// Meaning says in a few words what one of NumberKeys stands for, or "" for any other key.
func Meaning(key string) string {
	key = normalKey(key)
	for _, n := range numbers {
		if n.key == key {
			return n.meaning
		}
	}
	head, _, _ := strings.Cut(key, ".")
	return map[string]string{
		"live_cap": "the most shown at once",
		"biomes":   "how well a biome suits it, from 0 to 1",
		"eats":     "how much it takes of a prey, from 0 to 1",
	}[head]
}

// Number returns what a species has for one of NumberKeys, defaults included.
func (t *Table) Number(i Index, key string) (float64, bool) {
	s := t.species[i]
	key = normalKey(key)
	for _, n := range numbers {
		if n.key == key {
			return *n.field(&s), true
		}
	}
	head, name, _ := strings.Cut(key, ".")
	if biome := slices.Index(names(world.Biomes), name); head == "biomes" && biome >= 0 {
		return s.Biomes[biome], true
	}
	if prey, err := t.Find(name); head == "eats" && err == nil {
		for _, food := range s.Diet {
			if food.Prey == prey {
				return food.Weight, true
			}
		}
		return 0, true
	}
	if key == "live_cap" {
		return float64(s.LiveCap), true
	}
	return 0, false
}

// With returns a copy of the table in which one number of one species differs.
// The copy is checked as a file would be.
func (t *Table) With(i Index, key string, number float64) (*Table, error) {
	key = normalKey(key)
	head, _, nested := strings.Cut(key, ".")
	if !slices.Contains(NumberKeys(), key) && (!nested || !weighted(head)) {
		return nil, spelling.Unknown("key", key, NumberKeys())
	}
	doc := t.document
	doc.rows = slices.Clone(doc.rows)
	doc.rows[i] = doc.rows[i].with(entry{key: key, value: numberValue(number)})
	return build(doc)
}
