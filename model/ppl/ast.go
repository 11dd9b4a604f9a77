package ppl

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// pipeline is a query or a subsearch as it is written. It and its parts are immutable.
type pipeline []*command

// command is the one shape that every command has, so that reductions are written once.
// What its parts mean is up to its declaration.
type command struct {
	name    string
	index   string // the index that a source reads
	alias   string // of a source, or of a join's right side
	options []option
	terms   []term
	by      []term
	subs    []pipeline

	// A command that is declared by a template, or is beyond the model, is only its text.
	raw  string
	rule string
	form *manifest.Form
	args manifest.Args
}

// option is a named or positional constant. Its value is spelled as in the query.
type option struct{ key, value string }

// term is an expression in a command's list.
type term struct {
	*expr
	as   string
	desc bool
}

type exprKind uint8

const (
	refExpr     exprKind = iota // a field
	literalExpr                 // its name is its spelling
	callExpr                    // a function, operator or aggregate
	wordExpr                    // a keyword among the arguments of a call
	subExpr                     // a subsearch: its name is "scalar", "exists", "in" or "not in"
)

type expr struct {
	kind  exprKind
	name  string
	value model.Value
	typ   index.Type // of a literal
	args  []*expr
	sub   pipeline
}

func ref(name string) *expr  { return &expr{kind: refExpr, name: name} }
func word(name string) *expr { return &expr{kind: wordExpr, name: name} }

func call(name string, args ...*expr) *expr { return &expr{kind: callExpr, name: name, args: args} }

// literal spells a string, a boolean or a finite number.
func literal(v model.Value) *expr {
	e := &expr{kind: literalExpr, value: v, name: v.String()}
	switch v.Kind {
	case model.String:
		e.typ, e.name = index.String, quote(v.Text)
	case model.Bool:
		e.typ = index.Boolean
	case model.Int:
		if e.typ = index.Int; v.Int > math.MaxInt32 || v.Int < math.MinInt32 {
			e.typ = index.Bigint
		}
	default:
		e.value, e.typ, e.name = model.FloatOf(v.Float), index.Double, strconv.FormatFloat(v.Float, 'f', -1, 64)
		if !strings.Contains(e.name, ".") {
			e.name += ".0"
		}
	}
	return e
}

func intLiteral(n int) *expr        { return literal(model.IntOf(int64(n))) }
func textLiteral(text string) *expr { return literal(model.StringOf(text)) }

func refTerms(fields []field) []term {
	terms := make([]term, len(fields))
	for i, f := range fields {
		terms[i].expr = ref(f.name)
	}
	return terms
}

func (c *command) option(key string) (string, bool) {
	for _, o := range slices.Backward(c.options) {
		if o.key == key {
			return o.value, true
		}
	}
	return "", false
}

func (c *command) has(key string) bool {
	_, ok := c.option(key)
	return ok
}

// set adds an option to a command that is being built.
func (c *command) set(key, value string) *command {
	c.options = append(c.options, option{key, value})
	return c
}

func (c *command) setNumber(key string, n int) *command { return c.set(key, strconv.Itoa(n)) }

func (c *command) number(key string, otherwise int) int {
	text, ok := c.option(key)
	if !ok {
		return otherwise
	}
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		beyond("%s=%s", key, text)
	}
	return int(n)
}

func (c *command) flag(key string, otherwise bool) bool {
	text, ok := c.option(key)
	if !ok {
		return otherwise
	}
	value, err := strconv.ParseBool(strings.ToLower(text))
	if err != nil {
		beyond("%s=%s", key, text)
	}
	return value
}

func (c *command) text(key, otherwise string) string {
	if text, ok := c.option(key); ok {
		return unquote(text)
	}
	return otherwise
}

// halt unwinds the parsing, binding, drawing or evaluation of one command.
type halt struct {
	reason  string
	invalid bool // the query is wrong, and not merely more than the model knows
}

func (h *halt) Error() string { return h.reason }

// beyond gives up on a construct that the model does not know.
func beyond(format string, args ...any) { panic(&halt{reason: fmt.Sprintf(format, args...)}) }

// invalid gives up on a query that cannot run over its dataset.
func invalid(format string, args ...any) {
	panic(&halt{reason: fmt.Sprintf(format, args...), invalid: true})
}

// abstain gives up on an evaluation.
func abstain(reason model.Abstention) { panic(&halt{reason: string(reason)}) }

// attempt runs f and returns what halted it, if anything. Any other panic goes on.
func attempt(f func()) (halted *halt) {
	defer func() {
		if caught := recover(); caught != nil {
			var ok bool
			if halted, ok = caught.(*halt); !ok {
				panic(caught)
			}
		}
	}()
	f()
	return nil
}
