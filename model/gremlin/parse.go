package gremlin

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
)

// maxNesting is far beyond any real query, and keeps a hostile one from exhausting the stack.
const maxNesting = 64

// parser reads the part of Groovy that spells a traversal. It knows no variables, operators
// or closures, and only steps that read, so whatever it accepts is safe to send.
type parser struct {
	lexer
	declared func(step string) bool
	depth    int
}

// ParseTraversal reads a query. Besides TinkerPop's own steps it accepts those for which declared, if given, is true.
func ParseTraversal(text string, declared func(step string) bool) (Traversal, error) {
	p := parser{lexer: lexer{text: text}, declared: declared}
	if p.name() != "g" {
		p.at = 0
		p.fail("a query starts with g")
	}
	p.expect('.')
	t := p.traversal(p.name())
	if last := len(t) - 1; last > 0 && t[last].Name == "toList" {
		t = t[:last]
	}
	if p.take(';'); p.peek() != 0 || p.at < len(text) {
		p.fail("the query should end here")
	}
	if p.err == nil && t[0].Name != "V" && t[0].Name != "E" && t[0].Name != "inject" && t[0].Name != "union" &&
		(slices.Contains(readingSteps, t[0].Name) || declared == nil || !declared(t[0].Name)) {
		p.at = 0
		p.fail("a query starts with V(), E(), inject() or union()")
	}
	return t, p.err
}

// traversal reads calls joined by dots, the name of the first having been read.
func (p *parser) traversal(name string) Traversal {
	return p.chain(Step{Name: p.stepName(name), Args: p.args()})
}

func (p *parser) chain(first Step) Traversal {
	flat := []Step{first}
	for p.take('.') {
		flat = append(flat, Step{Name: p.stepName(p.name()), Args: p.args()})
	}
	return Group(flat)
}

func (p *parser) stepName(name string) string {
	ends := name == "toList" && p.depth == 0
	if !ends && !slices.Contains(readingSteps, name) && (p.declared == nil || !p.declared(name)) {
		p.at -= min(p.at, len(name))
		p.fail("%s() is not a step that is known to only read", name)
	}
	return name
}

// Group attaches each modulator to its step.
func Group(instructions []Step) Traversal {
	var t Traversal
	var lead []Step
	for _, s := range instructions {
		last := len(t) - 1
		loops := s.Name == "emit" || s.Name == "until" || s.Name == "times"
		switch {
		case loops && (last < 0 || len(lead) > 0 || t[last].Name != "repeat" || hasLoopModulator(t[last], s.Name)):
			lead = append(lead, s)
		case last >= 0 && len(lead) == 0 && (loops || slices.Contains(modulators, s.Name)):
			t[last].Mods = append(t[last].Mods, s)
		default:
			s.Lead, lead = lead, nil
			t = append(t, s)
		}
	}
	return append(t, lead...)
}

func hasLoopModulator(repeat Step, name string) bool {
	return slices.ContainsFunc(slices.Concat(repeat.Lead, repeat.Mods), func(m Step) bool {
		return (m.Name == "emit") == (name == "emit")
	})
}

func (p *parser) args() []Arg {
	p.expect('(')
	return p.argsUntil(')')
}

func (p *parser) argsUntil(end byte) []Arg {
	if p.depth++; p.depth > maxNesting {
		p.fail("the query is nested more than %d deep", maxNesting)
	}
	var args []Arg
	for p.err == nil && !p.take(end) {
		if args = append(args, p.arg()); !p.take(',') {
			p.expect(end)
			break
		}
	}
	p.depth--
	return args
}

func (p *parser) literals(args []Arg) []Literal {
	literals, ok := argsOf[Literal](args)
	if !ok {
		p.fail("only constants can stand here")
	}
	return literals
}

func (p *parser) arg() Arg {
	switch c := p.peek(); {
	case c == '\'' || c == '"':
		return p.quoted()
	case p.take('['):
		return Literal{Type: List, Items: p.literals(p.argsUntil(']'))}
	case c == '-' || c == '+' || '0' <= c && c <= '9':
		return p.number()
	}
	qualifier, name := "", p.name()
	if name == "new" || slices.Contains(qualifiers, name) && p.take('.') {
		qualifier, name = name, p.name()
	}
	if p.peek() == '(' {
		return p.call(qualifier, name)
	}
	if constant, ok := constants[name]; ok {
		return constant
	}
	for _, token := range tokens {
		if token.Name == name && (qualifier == "" || qualifier == token.Enum) {
			return token
		}
	}
	p.fail("%s is not a constant of Gremlin", strings.TrimPrefix(qualifier+"."+name, "."))
	return Literal{}
}

var constants = map[string]Literal{
	"null":     {},
	"true":     {Type: Boolean, Value: model.BoolOf(true)},
	"false":    {Type: Boolean, Value: model.BoolOf(false)},
	"NaN":      {Type: Double, Value: model.FloatOf(math.NaN())},
	"Infinity": {Type: Double, Value: model.FloatOf(math.Inf(1))},
}

func (p *parser) call(qualifier, name string) Arg {
	switch full := qualifier + "." + name; {
	case full == ".datetime", full == ".DateTime", full == "new.Date":
		return p.typed(Date)
	case full == ".UUID", full == "UUID.fromString":
		return p.typed(UUID)
	case full == TextContains, name == "textContains":
		return p.predicate(TextContains, p.args())
	case full == CollectionContains:
		return p.predicate(CollectionContains, p.args())
	case qualifier == "__":
		return p.traversal(name)
	case name == "not":
		args := p.args()
		if _, ok := argsOf[*Pred](args); ok || qualifier != "" {
			return p.predicate(name, args)
		}
		return p.chain(Step{Name: name, Args: args})
	case qualifier != "" || predicateArity[name] != 0 || p.declared != nil && p.declared("P."+name):
		return p.predicate(name, p.args())
	}
	return p.traversal(name)
}

func (p *parser) typed(t Type) Literal {
	args := p.literals(p.args())
	if len(args) != 1 {
		p.fail("a %s takes one argument", t)
		return Literal{}
	}
	if t == Date && args[0].Type.isInteger() {
		args[0].Value = DateOf(time.UnixMilli(args[0].Value.Int))
	}
	value, err := t.Convert(args[0].Value)
	if err != nil {
		p.fail("%v", err)
	}
	return Literal{Type: t, Value: value}
}

func (p *parser) predicate(op string, args []Arg) *Pred {
	result := &Pred{Op: op}
	if op == "not" {
		result.Parts = []*Pred{p.onePredicate(args)}
	} else {
		result.Args = p.literals(args)
		arity := predicateArity[op]
		if arity < 0 {
			result.Args = spread(result.Args)
		} else if arity == 0 && (p.declared == nil || !p.declared(op)) {
			p.fail("%s() is not a known predicate", op)
		} else if arity > 0 && arity != len(args) {
			p.fail("%s() takes %d arguments", op, arity)
		}
	}
	for links := 0; p.take('.'); links++ {
		switch name := p.name(); {
		case links > maxNesting:
			p.fail("the query is nested more than %d deep", maxNesting)
		case name == "and" || name == "or":
			result = connect(name, result, p.onePredicate(p.args()))
		case name == "negate" && len(p.args()) == 0:
			result = connect("not", result)
		default:
			p.fail("only and(), or() and negate() can follow a predicate")
		}
	}
	return result
}

func (p *parser) onePredicate(args []Arg) *Pred {
	if parts, ok := argsOf[*Pred](args); ok && len(parts) == 1 {
		return parts[0]
	}
	p.fail("one predicate is needed here")
	return &Pred{}
}

// spread reads a lone list as its items, as within() and V() do.
func spread(literals []Literal) []Literal {
	if len(literals) == 1 && literals[0].Type == List {
		return literals[0].Items
	}
	return literals
}
