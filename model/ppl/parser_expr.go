package ppl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// The levels of precedence, from the loosest.
const (
	orLevel = iota
	xorLevel
	andLevel
	notLevel
	compareLevel
	sumLevel
	productLevel
	atomLevel
)

// levels gives the precedence of each operator, by its name in an expr.
var levels = map[string]int{
	"or": orLevel, "xor": xorLevel, "and": andLevel, "not": notLevel,
	"=": compareLevel, "==": compareLevel, "!=": compareLevel, "<": compareLevel, "<=": compareLevel, ">": compareLevel, ">=": compareLevel,
	"like operator": compareLevel, "ilike operator": compareLevel, "regexp": compareLevel, "contains": compareLevel,
	"in": compareLevel, "not in": compareLevel, "between": compareLevel, "not between": compareLevel,
	"is null": compareLevel, "is not null": compareLevel,
	"+": sumLevel, "-": sumLevel, "*": productLevel, "/": productLevel, "%": productLevel,
}

func (p *parser) expr() *expr { return p.exprAt(orLevel) }

// value reads an expression without comparisons or logic outside parentheses.
func (p *parser) value() *expr { return p.exprAt(sumLevel) }

func (p *parser) exprAt(least int) *expr {
	defer func(depth int) { p.depth = depth }(p.depth)
	var left *expr
	if p.deeper(); least <= notLevel && p.accept("not") {
		left = call("not", p.exprAt(notLevel))
	} else {
		left = p.atom()
	}
	for {
		name, size := p.operator()
		if level, ok := levels[name]; !ok || level < least {
			return left
		}
		p.at += size
		p.deeper()
		left = p.operation(name, left)
	}
}

func (p *parser) deeper() {
	if p.depth++; p.depth > 10*mostNesting {
		beyond("too long an expression")
	}
}

// operator names the infix or postfix operator that comes next, and says how many tokens it has.
func (p *parser) operator() (name string, size int) {
	switch name = strings.ToLower(p.peek().text); {
	case name == "not":
		return "not " + strings.ToLower(p.peekAt(1).text), 2
	case name == "is" && p.peekAt(1).is("null"):
		return "is null", 2
	case name == "is" && p.peekAt(1).is("not") && p.peekAt(2).is("null"):
		return "is not null", 3
	case name == "like" || name == "ilike":
		return name + " operator", 1
	case name == "in" && !p.peekAt(1).is("(") && !p.peekAt(1).is("["):
		return "", 0 // it belongs to position() or to a command
	}
	return name, 1
}

func (p *parser) operation(name string, left *expr) *expr {
	switch name {
	case "is null", "is not null":
		return call(name, left)
	case "between", "not between":
		low := p.value()
		p.expect("and")
		return call(name, left, low, p.value())
	case "in", "not in":
		if p.peek().is("[") {
			return &expr{kind: subExpr, name: name, args: []*expr{left}, sub: p.subsearch(true)}
		}
		return call(name, append([]*expr{left}, p.arguments()...)...)
	}
	return call(name, left, p.exprAt(levels[name]+1))
}

func (p *parser) atom() *expr {
	switch t, following := p.peek(), p.peekAt(1); {
	case t.kind == stringToken:
		return textLiteral(unquote(p.next().text))
	case t.kind == numberToken || t.is("-") || t.is("+"):
		return numberLiteral(p.constant())
	case t.is("true") || t.is("false"):
		return literal(model.BoolOf(p.next().is("true")))
	case p.accept("("):
		inner := p.expr()
		p.expect(")")
		return inner
	case t.is("["):
		return &expr{kind: subExpr, name: "scalar", sub: p.subsearch(true)}
	case following.is("[") && p.accept("exists"):
		return &expr{kind: subExpr, name: "exists", sub: p.subsearch(true)}
	case following.kind == stringToken && (t.is("date") || t.is("time") || t.is("timestamp")):
		return call(strings.ToLower(p.next().text), p.atom())
	case t.is("interval") && (following.kind == numberToken || following.is("-") || following.is("(") || p.peekAt(2).kind == wordToken && following.isName()):
		p.at++
		return call("interval", p.value(), p.word())
	case t.kind == wordToken && following.is("("):
		return p.call(strings.ToLower(p.next().text))
	}
	return ref(p.name())
}

func (p *parser) word() *expr { return word(p.take(wordToken)) }

// separators are the words that some functions have in place of their last comma.
var separators = map[string]string{"cast": "as", "extract": "from", "position": "in", "case": "else"}

func (p *parser) call(name string) *expr {
	if _, isOperator := levels[name]; isOperator || name == "interval" {
		p.unexpected()
	}
	e := call(name)
	p.expect("(")
	for !p.accept(")") {
		first := len(e.args) == 0
		if !first && !p.accept(",") && (separators[name] == "" || !p.accept(separators[name])) {
			p.unexpected()
		}
		if first && slices.Contains([]string{"extract", "timestampadd", "timestampdiff", "get_format"}, name) || !first && name == "cast" {
			e.args = append(e.args, p.word())
		} else {
			e.args = append(e.args, p.expr())
		}
	}
	return e
}

func (p *parser) arguments() []*expr {
	args := p.call("").args
	if len(args) == 0 {
		p.unexpected()
	}
	return args
}

func numberLiteral(text string) *expr {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return literal(model.IntOf(n))
	}
	digits, suffix := text[:len(text)-1], text[len(text)-1]|0x20
	if suffix != 'f' && suffix != 'd' {
		digits = text
	}
	x, err := strconv.ParseFloat(digits, 64)
	if err != nil || !strings.Contains(digits, ".") || strings.Trim(digits, "-.0123456789") != "" || strings.ContainsAny(digits, "eE_") {
		beyond("the number %s", text)
	}
	e := &expr{kind: literalExpr, name: text, value: model.FloatOf(x), typ: index.Double}
	if suffix == 'f' {
		e.value, e.typ = model.SingleOf(float32(x)), index.Float
	}
	return e
}
