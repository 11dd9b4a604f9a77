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

var writingCommands = []string{"ml", "ad", "kmeans", "collect", "outputlookup"}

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
	for i, t := range tokens {
		if (i == 0 || tokens[i-1].is("|") || tokens[i-1].is("[")) && slices.ContainsFunc(writingCommands, t.is) {
			return nil, errors.New("the " + t.text + " command may store a model or documents, and a case only reads")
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
