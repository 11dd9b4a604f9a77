package ppl

import (
	"errors"
	"slices"
	"strings"
)

// parser reads commands. Its methods halt on what they do not know, and the command is then kept as text.
type parser struct {
	language *Language
	text     string
	tokens   []token
	at       int
	end      int // of the command being read
	depth    int
}

// mostNesting bounds the recursion of everything that walks a query.
const mostNesting = 100

func (l *Language) parse(text string) (pipeline, error) {
	tokens, err := lex(text)
	if err != nil {
		return nil, err
	}
	if !balanced(tokens) {
		return nil, errors.New("the brackets of the query do not match, or are nested too deeply")
	}
	for i, t := range tokens[1:] {
		if tokens[i].is("|") && (t.is("ml") || t.is("ad") || t.is("kmeans")) || tokens[i].is("[") && t.is("ml") {
			return nil, errors.New("the " + t.text + " command may train a model, and a case only reads")
		}
	}
	p := &parser{language: l, text: text, tokens: tokens, end: len(tokens) - 1}
	commands := p.pipeline(true)
	if len(commands) == 0 {
		return nil, errors.New("the query is empty")
	}
	return commands, nil
}

func balanced(tokens []token) bool {
	var open []string
	for _, t := range tokens {
		switch t.text {
		case "(":
			open = append(open, ")")
		case "[":
			open = append(open, "]")
		case ")", "]":
			if len(open) == 0 || len(open) > mostNesting || open[len(open)-1] != t.text {
				return false
			}
			open = open[:len(open)-1]
		}
	}
	return len(open) == 0
}

// commandEnd returns the position of the pipe or bracket that ends the command at a position.
func commandEnd(tokens []token, at int) int {
	for depth := 0; tokens[at].kind != endToken; at++ {
		switch text := tokens[at].text; {
		case text == "[" || text == "(":
			depth++
		case depth == 0 && (text == "|" || text == "]" || text == ")"):
			return at
		case text == "]" || text == ")":
			depth--
		}
	}
	return at
}

// pipeline reads commands up to a closing bracket. With a source, the first needs no name.
func (p *parser) pipeline(source bool) pipeline {
	var commands pipeline
	outer := p.end
	for {
		if p.end = commandEnd(p.tokens, p.at); p.at < p.end {
			commands = append(commands, p.command(source && len(commands) == 0))
		}
		if p.at = p.end; !p.tokens[p.at].is("|") {
			p.end = outer
			return commands
		}
		p.at++
	}
}

func (p *parser) command(first bool) *command {
	if c := p.declared(first); c != nil {
		return c
	}
	start, end, depth := p.at, p.end, p.depth
	c := &command{name: commandName(p.tokens[start:end], first)}
	if d := builtIn[c.name]; d != nil && attempt(func() {
		d.parse(p, c)
		if p.more() {
			p.unexpected()
		}
	}) == nil {
		return c
	}
	p.at, p.end, p.depth = start, end, depth
	return &command{name: c.name, raw: p.source(start, end)}
}

var joinWords = []string{"inner", "left", "right", "full", "cross", "outer", "semi", "anti"}

// commandName says which command these tokens are.
func commandName(tokens []token, first bool) string {
	name := strings.ToLower(tokens[0].text)
	switch {
	case first && sourceAt(tokens) >= 0:
		return "search"
	case slices.Contains(joinWords, name):
		return "join"
	}
	return name
}

// sourceAt returns the position of `source =` in a command, or -1.
func sourceAt(tokens []token) int {
	for i := 0; i+1 < len(tokens) && !tokens[i].is("["); i++ {
		if (tokens[i].is("source") || tokens[i].is("index")) && tokens[i+1].is("=") {
			return i
		}
	}
	return -1
}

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
