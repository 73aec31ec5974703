package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/vm"

	"github.com/thicket/thicket/fauna/species"
	"github.com/thicket/thicket/world"
	"github.com/thicket/thicket/world/spelling"
)

// claim is a compiled expression. It is for one goroutine.
type claim struct {
	program   *vm.Program
	table     *species.Table
	needsView bool
	measures  bool // it takes at least one reading
	mistake   error
	reach     world.Time // the longest that its literal arguments look back

	stage    *stage          // being judged
	readings []Reading       // made so far
	species  []species.Index // that they were of
	span     world.Time      // the longest that they looked back
	empty    bool            // whether one had nothing to measure, which fails the claim
}

// Reading is one value that an expression took from the world.
type Reading struct {
	Call  string  // as in "swing('hare', 15)"
	Value float64 // NaN for the period or lag of no cycle, or the swing of no animals
}

// compile finds every mistake that does not depend on a world.
func compile(source string, table *species.Table) (*claim, error) {
	c := &claim{table: table}
	options := []expr.Option{expr.Env(struct{}{}), expr.AsBool(), expr.WarnOnAny()}
	for _, clock := range []string{"now", "date", "duration", "timezone"} {
		options = append(options, expr.DisableBuiltin(clock))
	}
	for _, f := range functions {
		options = append(options, expr.DisableBuiltin(f.name), expr.Function(f.name, c.caller(f), new(func(...any) float64)))
	}
	// The library leaves arguments unchecked once a visitor has run, so the calls get a pass of their own.
	if _, _ = expr.Compile(source, append(options, expr.Patch(c))...); c.mistake != nil {
		return nil, c.mistake
	}
	var err error
	c.program, err = expr.Compile(source, options...)
	if err == nil && !c.measures {
		return nil, errors.New("the expression measures nothing: ask about the world, as in count('hare') > 100")
	}
	return c, explain(err)
}

// explain shortens the library's message to one line.
func explain(err error) error {
	var placed *file.Error
	switch {
	case err == nil:
		return nil
	case strings.HasPrefix(err.Error(), "expected bool"):
		return errors.New("the expression is not true or false: compare it with something, as in count('hare') > 100")
	case !errors.As(err, &placed):
		return err
	case placed.Prev != nil:
		return placed.Prev
	case strings.Contains(placed.Message, `Operator("=")`):
		return errors.New("to compare two values, write ==")
	case strings.HasPrefix(placed.Message, "unknown name"):
		return fmt.Errorf("%.60s: a species or a word takes quotes, as in count('hare')", placed.Message)
	}
	return fmt.Errorf("%.200s, at character %d", placed.Message, placed.From+1)
}

// Visit checks each call's literal arguments, including those that && or || would skip.
func (c *claim) Visit(node *ast.Node) {
	c.mistake = cmp.Or(c.mistake, checkWork(*node))
	if call, ok := (*node).(*ast.CallNode); ok {
		c.mistake, c.measures = cmp.Or(c.mistake, c.checkCall(call)), true
	}
}

// checkWork refuses the parts of the language with which a short expression
// could take any amount of time or memory.
func checkWork(node ast.Node) error {
	helpers := []string{"abs", "min", "max", "round", "floor", "ceil", "int", "log2", "all", "any", "none", "one"}
	isLoop := func(node ast.Node) bool { _, ok := node.(*ast.PredicateNode); return ok }
	switch node := node.(type) {
	case *ast.BuiltinNode:
		if !slices.Contains(helpers, node.Name) {
			return fmt.Errorf("%s is not available: beside the measures, use %s", node.Name, spelling.Choices(helpers))
		}
	case *ast.BinaryNode:
		if node.Operator == ".." {
			return errors.New("a range is not available: write a list such as [5, 10], or compare with >= and <=")
		}
	case *ast.VariableDeclaratorNode:
		return errors.New("let is not available: write the measure out each time")
	case *ast.PredicateNode:
		if ast.Find(node.Node, isLoop) != nil {
			return errors.New("all, any, none and one cannot be nested: write several expectations")
		}
	}
	return nil
}

func (c *claim) checkCall(call *ast.CallNode) error {
	f, err := findFunction(call.Callee.String())
	if err != nil {
		return err
	}
	c.needsView = c.needsView || f.needsView
	if len(call.Arguments) < len(f.params)-f.optional || len(call.Arguments) > len(f.params) {
		return fmt.Errorf("write %s", f.usage())
	}
	for i, argument := range call.Arguments {
		var literal any
		switch argument := argument.(type) {
		case *ast.StringNode:
			literal = argument.Value
		case *ast.IntegerNode:
			literal = argument.Value
		case *ast.FloatNode:
			literal = argument.Value
		case *ast.UnaryNode:
			if argument.Operator != "-" {
				continue
			}
			literal = -1 // no argument may be negative
		default:
			continue
		}
		q := query{table: c.table}
		if err := f.params[i].read(literal, &q); err != nil {
			return fmt.Errorf("%s: %w", f.usage(), err)
		}
		c.reach = max(c.reach, q.span)
	}
	return nil
}

func findFunction(name string) (function, error) {
	var names []string
	for _, f := range functions {
		if f.name == name {
			return f, nil
		}
		names = append(names, f.name)
	}
	return function{}, spelling.Unknown("function", name, names)
}

func (c *claim) caller(f function) func(...any) (any, error) {
	return func(arguments ...any) (any, error) {
		q := query{table: c.table, stage: c.stage}
		spelt := make([]string, len(arguments))
		for i, argument := range arguments {
			if err := f.params[i].read(argument, &q); err != nil {
				return nil, fmt.Errorf("%s: %w", f.usage(), err)
			}
			spelt[i] = strings.ReplaceAll(fmt.Sprintf("%#v", argument), `"`, "'")
		}
		if err := checkSpan(q.span, c.stage.world.Now()); err != nil {
			return nil, err
		}
		value := f.measure(q)
		c.empty = c.empty || math.IsNaN(value)
		c.record(Reading{fmt.Sprintf("%s(%s)", f.name, strings.Join(spelt, ", ")), value}, q)
		return value, nil
	}
}

func (c *claim) record(reading Reading, q query) {
	const mostReadings = 50
	if len(c.readings) < mostReadings && !slices.ContainsFunc(c.readings, func(r Reading) bool { return r.Call == reading.Call }) {
		c.readings = append(c.readings, reading)
	}
	c.span = max(c.span, q.span)
	for _, index := range q.species {
		if !slices.Contains(c.species, index) {
			c.species = append(c.species, index)
		}
	}
}

// holds judges the claim on a stage as it stands.
func (c *claim) holds(stage *stage) (bool, error) {
	c.stage, c.readings, c.species, c.span, c.empty = stage, nil, nil, 0, false
	answer, err := expr.Run(c.program, struct{}{})
	holds, isBool := answer.(bool)
	if err == nil && !isBool {
		return false, fmt.Errorf("the expression gave %.40v, not true or false", answer)
	}
	return holds && !c.empty, explain(err)
}
