// Package doc reads TOML as a list of tables in file order, with line numbers.
//
// Decoding into structs would lose three things that world files need: the
// order of entries of different kinds, the line of each key, and whatever
// stands before and after a damaged stretch.
package doc

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// mostFaults ends the reading of a file that is no TOML at all.
const mostFaults = 20

// Table is a header and the keys under it. The keys at the top of a file form
// a table with no name.
type Table struct {
	Name     string // in lower case
	Line     int
	Repeated bool // written [[name]]
	Fields   []Field
	Fault    error // the syntax error that cut the table short, if any
}

// Field is a key and its value. Numbers keep the spelling that they were typed in.
type Field struct {
	Key  string // in lower case
	Line int
	Text string
	List []string // not nil if the value is an array
}

// Error is a mistake on one line. Line 0 stands for the whole file.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// At places err on a line, unless it is nil or has a line already.
func At(line int, err error) error {
	var placed *Error
	if err == nil || errors.As(err, &placed) {
		return err
	}
	return &Error{line, err}
}

// Find returns the field with the given key.
func (t Table) Find(key string) (Field, bool) {
	for _, field := range t.Fields {
		if field.Key == key {
			return field, true
		}
	}
	return Field{}, false
}

// Parse returns the tables of a file, the nameless one first. After a syntax
// error it goes on from the next header.
func Parse(data []byte) []Table {
	r := reader{data: Normalise(data), tables: []Table{{Line: 1}}, line: 1}
	for range mostFaults {
		if r.readToFault() {
			break
		}
	}
	return r.tables
}

type reader struct {
	data    []byte
	tables  []Table
	current int // the table that keys go to
	base    int // where the parser's input begins
	read    int // where the last good line ends
	counted int // the offset that line is the line of
	line    int
}

var (
	headerLine  = regexp.MustCompile(`(?m)^[ \t]*\[`)
	contentLine = regexp.MustCompile(`(?m)^[ \t]*[^#\s].*`)
	bareWords   = regexp.MustCompile(`^\s*(\w+)\s*=\s*([^"'\[{\s#][^"#]{0,60}?)\s*(#.*)?$`)
)

// readToFault reports whether it reached the end of the file.
func (r *reader) readToFault() (done bool) {
	var parser unstable.Parser
	r.base = r.read
	parser.Reset(r.data[r.base:])
	for parser.NextExpression() {
		r.take(parser.Expression())
	}
	if parser.Error() == nil {
		return true
	}
	start, end := r.read, len(r.data)
	if found := contentLine.FindIndex(r.data[r.read:]); found != nil {
		start, end = r.read+found[0], r.read+found[1]
	}
	text := strings.TrimSpace(string(r.data[start:end]))
	if strings.HasPrefix(text, "[") {
		r.open(Table{Line: r.lineAt(start), Repeated: strings.HasPrefix(text, "[[")})
	}
	r.fail(r.lineAt(start), explain(parser.Error(), text))
	next := headerLine.FindIndex(r.data[end:])
	if next == nil {
		return true
	}
	r.read = end + next[0]
	return false
}

func explain(err error, line string) error {
	if bare := bareWords.FindStringSubmatch(line); bare != nil {
		return fmt.Errorf("cannot read %.40q: a number takes a point, as in 0.5, and text takes quotes, as in %s = %q", line, bare[1], bare[2])
	}
	return fmt.Errorf("cannot read %.40q: %w", line, err)
}

func (r *reader) take(node *unstable.Node) {
	key, offset := r.key(node)
	line := r.lineAt(offset)
	if node.Kind == unstable.KeyValue {
		r.takeValue(key, line, node.Value())
		offset = r.base + int(node.Raw.Offset+node.Raw.Length)
	} else {
		r.open(Table{Name: key, Line: line, Repeated: node.Kind == unstable.ArrayTable})
	}
	rest, _, _ := bytes.Cut(r.data[offset:], []byte("\n"))
	r.read = offset + len(rest)
}

func (r *reader) takeValue(key string, line int, value *unstable.Node) {
	field := Field{Key: key, Line: line, Text: string(value.Data)}
	switch value.Kind {
	case unstable.InlineTable:
		r.takeInline(key, line, value)
		return
	case unstable.Array:
		field.List = []string{}
		for items := value.Children(); items.Next(); {
			if item := items.Node(); item.Kind == unstable.InlineTable {
				r.takeInline(key, line, item)
			} else {
				field.List = append(field.List, string(item.Data))
			}
		}
		if len(field.List) == 0 && (r.current == 0 || value.Child() != nil) {
			return // a list of tables, perhaps of none
		}
	}
	table := &r.tables[r.current]
	table.Fields = append(table.Fields, field)
}

// takeInline reads name = {...} at the top of a file as the table [name].
func (r *reader) takeInline(name string, line int, table *unstable.Node) {
	if r.current != 0 {
		r.fail(line, fmt.Errorf("%.40q takes a plain value, not a {table}", name))
		return
	}
	r.open(Table{Name: name, Line: r.lineAt(r.base + int(table.Raw.Offset)), Repeated: true})
	for pairs := table.Children(); pairs.Next(); {
		key, offset := r.key(pairs.Node())
		r.takeValue(key, r.lineAt(offset), pairs.Node().Value())
	}
	r.current = 0
}

func (r *reader) key(node *unstable.Node) (key string, offset int) {
	var parts []string
	for keys := node.Key(); keys.Next(); {
		parts = append(parts, string(keys.Node().Data))
		offset = r.base + int(keys.Node().Raw.Offset)
	}
	return strings.ReplaceAll(strings.ToLower(strings.Join(parts, ".")), "-", "_"), offset
}

func (r *reader) open(table Table) {
	r.tables = append(r.tables, table)
	r.current = len(r.tables) - 1
}

func (r *reader) fail(line int, err error) {
	if table := &r.tables[r.current]; table.Fault == nil {
		table.Fault = &Error{line, err}
	}
}

// lineAt counts on from the last call, so a long file costs no more than its length.
func (r *reader) lineAt(offset int) int {
	if offset > r.counted {
		r.line += bytes.Count(r.data[r.counted:offset], []byte("\n"))
		r.counted = offset
	}
	return r.line
}
