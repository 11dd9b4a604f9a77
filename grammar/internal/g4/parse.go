package g4

import (
	"unicode"
	"unicode/utf8"

	"github.com/fuzzgen/fuzzgen/grammar/internal/syntax"
)

// file is one grammar as it was written.
type file struct {
	name             string
	kind             string // "lexer", "parser" or "" for both
	options          map[string]string
	imports          []string
	tokens, channels []string
	rules            []*rule
}

type rule struct {
	name, file   string
	line         int
	fragment     bool
	options      map[string]string
	alternatives []alternative
}

func isTokenName(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(first)
}

type alternative struct {
	elements   []element
	commands   []command
	rightAssoc bool
}

type command struct{ name, argument string }

// element is a block, or else a token: a name, a literal, a set or the wildcard.
type element struct {
	token
	block   []alternative
	upTo    *token // the end of a range 'a'..'z'
	negated bool
	suffix  string // "?", "*", "+" or ""
	lazy    bool
}

type parser struct{ scanner }

func parse(path, text string) (*file, error) {
	p := &parser{scanner{file: path, rest: text, line: 1}}
	p.take()
	f := &file{}
	if p.at("lexer") || p.at("parser") {
		f.kind = p.take().text
	}
	p.expect("grammar")
	f.name = p.name()
	p.expect(";")
	for p.next.kind != endOfFile {
		switch {
		case p.at("options"):
			f.options = p.options()
		case p.accept("import"):
			f.imports = append(f.imports, p.names(";")...)
		case p.accept("tokens"):
			p.expect("{")
			f.tokens = append(f.tokens, p.names("}")...)
		case p.accept("channels"):
			p.expect("{")
			f.channels = append(f.channels, p.names("}")...)
		case p.at("@"):
			p.namedAction()
		case p.at("mode"):
			p.fail("lexer modes are not supported")
		default:
			f.rules = append(f.rules, p.rule())
		}
	}
	return f, p.err
}

func (p *parser) names(closer string) []string {
	var names []string
	for p.until(closer) {
		names = append(names, p.name())
		p.accept(",")
	}
	return names
}

func (p *parser) options() map[string]string {
	options := map[string]string{}
	p.expect("options")
	p.expect("{")
	for p.until("}") {
		name := p.name()
		p.expect("=")
		for p.next.kind != endOfFile && !p.at(";") {
			options[name] += p.take().text
		}
		p.expect(";")
	}
	return options
}

// namedAction skips @header and its kin: with no action or predicate to call it, their code cannot change the language.
func (p *parser) namedAction() {
	for p.next.kind != endOfFile && !p.at("{") {
		p.take()
	}
	p.skipCode()
}

func (p *parser) rule() *rule {
	r := &rule{file: p.file, line: p.next.line, fragment: p.accept("fragment")}
	r.name = p.name()
	if p.next.kind == charSet || p.at("returns") || p.at("locals") || p.at("throws") || p.at("@") {
		p.fail("rule arguments, returns, locals and rule actions are not supported")
	}
	if p.at("options") {
		r.options = p.options()
	}
	p.expect(":")
	r.alternatives = p.alternatives(0)
	p.expect(";")
	if p.at("catch") || p.at("finally") {
		p.fail("exception handlers are not supported")
	}
	return r
}

func (p *parser) alternatives(depth int) []alternative {
	if depth > syntax.MaxDepth {
		p.fail("blocks are nested more than %d deep", syntax.MaxDepth)
	}
	list := []alternative{p.alternative(depth)}
	for p.accept("|") {
		list = append(list, p.alternative(depth))
	}
	return list
}

func (p *parser) alternative(depth int) alternative {
	a := alternative{rightAssoc: p.elementOptions()}
	for p.next.kind != endOfFile && !p.at("|") && !p.at(";") && !p.at(")") && !p.at("#") && !p.at("->") {
		a.elements = append(a.elements, p.element(depth))
	}
	for more := p.accept("->"); more; more = p.accept(",") {
		c := command{name: p.name()}
		if p.accept("(") {
			c.argument = p.name()
			p.expect(")")
		}
		a.commands = append(a.commands, c)
	}
	if p.accept("#") {
		p.name()
	}
	return a
}

// elementOptions skips <...> and reports whether it held assoc=right.
func (p *parser) elementOptions() (right bool) {
	if p.accept("<") {
		for p.next.kind != endOfFile && !p.accept(">") {
			right = p.take().text == "right" || right
		}
	}
	return right
}

func (p *parser) element(depth int) element {
	e := p.atom(depth)
	if e.kind == word && (p.accept("=") || p.accept("+=")) { // that was a label
		e = p.atom(depth)
	}
	p.elementOptions()
	if p.at("?") || p.at("*") || p.at("+") {
		e.suffix = p.take().text
		e.lazy = p.accept("?")
	}
	return e
}

func (p *parser) atom(depth int) element {
	e := element{negated: p.accept("~")}
	e.line = p.next.line
	switch {
	case p.at("{"):
		if p.skipCode(); p.at("?") {
			p.failAt(e.line, "semantic predicates are not supported")
		}
		p.failAt(e.line, "embedded actions are not supported")
	case p.accept("("):
		e.block = p.alternatives(depth + 1)
		p.expect(")")
	case p.next.kind == punctuation && !p.at("."):
		p.unexpected("a rule, a token or a block")
	default:
		if e.token = p.take(); e.kind == literal && p.accept("..") {
			end := p.take()
			e.upTo = &end
		}
	}
	return e
}
