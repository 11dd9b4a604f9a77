package ppl

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// column is where a value comes from, as the planner sees it once it has inlined every eval.
type column struct {
	origin   origin
	typ      index.Type   // empty for a part of an expression
	stored   *index.Field // of fromIndex
	expr     *expr        // of fromExpr; nil where a command computes it in its own way
	inputs   []*column
	reads    []*column // of fromRows: what it aggregates
	scripted bool      // a command computes it with a function that the planner does not look into
	needed   bool      // the planner cannot leave it out
}

type origin uint8

const (
	fromIndex origin = iota
	fromExpr         // computed from its inputs, row by row
	fromRows         // computed from many rows: an aggregate, a window, the other side of a join
)

// columns has the columns of a scope by name.
type columns map[string]*column

func (cs columns) of(e *expr) *column {
	switch e.kind {
	case refExpr:
		if c, ok := cs[e.name]; ok {
			return c
		}
		return &column{origin: fromRows}
	case subExpr:
		return &column{origin: fromRows}
	default:
		c := &column{origin: fromExpr, expr: e}
		if c.isCall(relevanceFunctions...) {
			// Its arguments name fields and options in a syntax of their own.
			c.inputs = []*column{{origin: fromExpr, scripted: true}}
			return c
		}
		for _, arg := range e.args {
			c.inputs = append(c.inputs, cs.of(arg))
		}
		return c
	}
}

func (cs columns) all(terms []term) []*column {
	all := make([]*column, len(terms))
	for i, t := range terms {
		all[i] = cs.of(t.expr)
	}
	return all
}

// after returns the columns that follow a step. Those that it adds come from made.
func (cs columns) after(s *step, made func(f *field) *column) columns {
	byID := map[int]*column{}
	for _, f := range s.in.fields {
		byID[f.id] = cs[f.name]
	}
	next := columns{}
	for i := range s.out.fields {
		f := &s.out.fields[i]
		c := byID[f.id]
		if c == nil {
			c = made(f)
		}
		if next[f.name] = c; c.typ == "" {
			c.typ = f.typ
		}
	}
	return next
}

func (c *column) need() {
	if !c.needed {
		c.needed = true
		// Simplifying a choice can drop some of its inputs.
		for _, input := range slices.Concat(c.inputs, c.reads) {
			if !c.isCall(choices...) {
				input.need()
			}
		}
	}
}

// has reports whether the column, or one that it is computed from, passes the test.
func (c *column) has(test func(*column) bool) bool {
	return test(c) || slices.ContainsFunc(c.inputs, func(input *column) bool { return input.has(test) })
}

func (c *column) isCall(names ...string) bool {
	return c.expr != nil && c.expr.kind == callExpr && slices.Contains(names, c.expr.name)
}

func (c *column) isStored() bool  { return c.origin == fromIndex }
func (c *column) isLate() bool    { return c.origin == fromRows }
func (c *column) isLiteral() bool { return c.expr != nil && c.expr.kind == literalExpr }

func (c *column) isConstant() bool {
	return !c.has(func(part *column) bool { return part.origin != fromExpr || part.expr == nil })
}

// isPlainText reports whether the column is text without a keyword sub-field, which has no doc values.
func (c *column) isPlainText() bool {
	return c.isStored() && c.stored.IsText() && c.stored.Keyword == ""
}

// isExotic reports whether the column is a field for which pushdown has rules of its own, or none.
func (c *column) isExotic() bool {
	return c.isStored() && (c.stored.Nested != "" || c.stored.Inexact != "" ||
		slices.Contains([]index.Type{index.Struct, index.Array, index.GeoPoint, index.Binary, index.Unknown}, c.stored.Type))
}

// hasDocValues reports whether the index can sort and group by the column.
func (c *column) hasDocValues() bool { return c.isStored() && !c.isPlainText() && !c.isExotic() }

// choices are the functions that the planner rewrites, and can reduce to a part of themselves or to a constant.
var choices = []string{
	"if", "case", "coalesce", "ifnull", "nullif", "cast", "tostring", "typeof", "isnull", "isnotnull", "ispresent", "is null", "is not null",
	"isempty", "isblank", "and", "or", "xor", "not", "eval",
}

var comparisons = []string{"=", "==", "!=", "<", "<=", ">", ">=", "in", "not in", "between", "not between"}

// isScript reports whether the column is computed from indexed fields in a way that no simplification can undo.
func (c *column) isScript() bool {
	return c.origin == fromExpr && !c.isConstant() && !c.has(func(part *column) bool {
		return part.isLate() || part.isExotic() || part.origin == fromExpr && part.mayVanish()
	})
}

// isChoiceOfValues reports whether the column is a script, or a field with doc values, however it is simplified.
func (c *column) isChoiceOfValues() bool {
	return c.isCall("coalesce", "ifnull", "cast") && c.inputs[0].hasDocValues() &&
		every(c.inputs, func(input *column) bool { return input.hasDocValues() || input.isConstant() })
}

// mayVanish reports whether the planner may replace a computation with one of its inputs, or with a constant.
func (c *column) mayVanish() bool {
	switch {
	case c.expr == nil:
		return !c.scripted
	case c.isCall(choices...):
		return true
	case c.isCall("+", "-", "add", "subtract"):
		return c.hasOperand(0)
	case c.isCall("*", "/", "multiply", "divide"):
		return c.hasOperand(0) || c.hasOperand(1)
	case c.isCall(comparisons...):
		return slices.ContainsFunc(c.inputs[1:], c.inputs[0].equals)
	}
	return false
}

// hasOperand reports whether one of the inputs may be this constant.
func (c *column) hasOperand(n float64) bool {
	return slices.ContainsFunc(c.inputs, func(input *column) bool {
		return input.isConstant() && (!input.isLiteral() || input.expr.value.Number() == n)
	})
}

func (c *column) equals(other *column) bool {
	switch {
	case c.isStored() && other.isStored():
		return c.path() == other.path()
	case c.expr != nil && other.expr != nil:
		return c.expr.name == other.expr.name && slices.EqualFunc(c.inputs, other.inputs, (*column).equals)
	}
	return c == other
}

func (c *column) path() string {
	if c.stored.AliasOf != "" {
		return c.stored.AliasOf
	}
	return c.stored.Path
}

func every(cs []*column, test func(*column) bool) bool {
	return !slices.ContainsFunc(cs, func(c *column) bool { return !test(c) })
}
