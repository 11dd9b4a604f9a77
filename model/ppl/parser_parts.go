package ppl

import (
	"slices"
	"strings"
)

// source returns the text of the tokens from start up to end.
func (p *parser) source(start, end int) string {
	return p.text[p.tokens[start].start:p.tokens[end-1].end()]
}

func (p *parser) more() bool { return p.at < p.end }

func (p *parser) peekAt(ahead int) token {
	if p.at+ahead >= p.end {
		return token{}
	}
	return p.tokens[p.at+ahead]
}

func (p *parser) peek() token { return p.peekAt(0) }

func (p *parser) next() token {
	if !p.more() {
		p.unexpected()
	}
	p.at++
	return p.tokens[p.at-1]
}

func (p *parser) unexpected() { beyond("unexpected %q", p.peek().text) }

// accept reads these keywords or signs if they all come next.
func (p *parser) accept(texts ...string) bool {
	for i, text := range texts {
		if !p.peekAt(i).is(text) {
			return false
		}
	}
	p.at += len(texts)
	return true
}

func (p *parser) expect(texts ...string) {
	if !p.accept(texts...) {
		p.unexpected()
	}
}

func (p *parser) take(kind tokenKind) string {
	if p.peek().kind != kind {
		p.unexpected()
	}
	return p.next().text
}

// name reads a dotted name.
func (p *parser) name() string {
	if !p.atName() {
		p.unexpected()
	}
	name := unquote(p.next().text)
	for p.peek().is(".") && p.peekAt(1).isName() {
		p.at++
		name += "." + unquote(p.next().text)
	}
	return name
}

func (p *parser) atName() bool {
	return p.peek().isName() && !slices.ContainsFunc(reserved, p.peek().is)
}

// indexName reads the name of one index of this cluster.
func (p *parser) indexName() string {
	start := p.at
	p.at = indexNameEnd(p.tokens, start)
	if p.at == start || p.at > p.end {
		p.unexpected()
	}
	name := unquote(p.source(start, p.at))
	if strings.ContainsAny(name, ":`") {
		beyond("the index pattern %s", name)
	}
	return name
}

// indexNameEnd returns the end of the tokens that spell an index name without a space between them.
func indexNameEnd(tokens []token, at int) int {
	inName := func(t token) bool { return t.isName() || t.kind == numberToken || t.is(".") || t.is(":") || t.is("-") }
	if !inName(tokens[at]) {
		return at
	}
	for at++; inName(tokens[at]) && tokens[at].start == tokens[at-1].end(); {
		at++
	}
	return at
}

func (p *parser) alias() string {
	if p.accept("as") {
		return p.name()
	}
	return ""
}

// fields reads one or more names, with or without commas. It stops before an option.
func (p *parser) fields() []term {
	terms := []term{{expr: ref(p.name())}}
	for p.accept(",") || p.atName() && !p.peekAt(1).is("=") {
		terms = append(terms, term{expr: ref(p.name())})
	}
	return terms
}

// list reads one or more terms with commas between them.
func (p *parser) list(read func() term) []term {
	terms := []term{read()}
	for p.accept(",") {
		terms = append(terms, read())
	}
	return terms
}

// constant reads the value of an option.
func (p *parser) constant() string {
	if p.accept("-") {
		return "-" + p.take(numberToken)
	}
	if p.accept("+"); p.peek().kind == signToken {
		p.unexpected()
	}
	return p.next().text
}

// options reads `key=value` for as long as the key is one of these.
func (p *parser) options(c *command, keys ...string) {
	for p.peekAt(1).is("=") && slices.ContainsFunc(keys, p.peek().is) {
		key := strings.ToLower(p.next().text)
		p.at++
		c.set(key, p.constant())
	}
}

// count reads the positional number of a command, if it is there.
func (p *parser) count(c *command) {
	if p.peek().kind == numberToken || (p.peek().is("-") || p.peek().is("+")) && p.peekAt(1).kind == numberToken {
		c.set("count", p.constant())
	}
}

func (p *parser) subsearch(source bool) pipeline {
	p.expect("[")
	sub := p.pipeline(source)
	p.expect("]")
	if len(sub) == 0 {
		beyond("an empty subsearch")
	}
	return sub
}

// dataset reads a subsearch, or the name of an index as the subsearch that reads it.
func (p *parser) dataset() pipeline {
	if p.peek().is("[") {
		return p.subsearch(true)
	}
	return pipeline{{name: "search", index: p.indexName()}}
}
