package g4

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/grammar/internal/syntax"
)

// Compile reads the combined or parser grammar at path, with the lexer and the imports that it names,
// which must lie beside it.
func Compile(path string, read func(path string) ([]byte, error)) (*syntax.Grammar, error) {
	l := loader{read: read, loaded: map[string]bool{}}
	main, err := l.load(path)
	if err != nil {
		return nil, err
	}
	lexer := main
	switch vocabulary := main.options["tokenVocab"]; {
	case main.kind == "lexer":
		return nil, fmt.Errorf("%s:1: this is only a lexer; name the parser grammar or the folder", path)
	case main.kind == "parser" && vocabulary == "":
		return nil, fmt.Errorf("%s:1: a parser grammar needs the option tokenVocab, to find its lexer", path)
	case main.kind == "parser":
		if lexer, err = l.load(beside(path, vocabulary)); err != nil {
			return nil, err
		}
	}
	c := &compiler{
		Grammar: &syntax.Grammar{Name: main.name, Tokens: make([]syntax.Token, 1)},
		types:   map[string]int{}, literals: map[string]int{}, rules: map[string]int{},
		channels: append([]string{"DEFAULT_TOKEN_CHANNEL", "HIDDEN"}, lexer.channels...),
		combined: main == lexer, foldAll: lexer.options["caseInsensitive"],
	}
	c.compile(lexer, main)
	if c.err == nil && len(c.Parser) == 0 {
		return nil, fmt.Errorf("%s:1: the grammar has no parser rule", path)
	}
	return c.Grammar, c.err
}

// IsLexer reports whether the text is a lexer grammar, and names the grammars that it imports.
func IsLexer(text []byte) (lexer bool, imports []string) {
	f, _ := parse("", string(text)) // an error is reported when the file is compiled
	return f.kind == "lexer", f.imports
}

func beside(path, grammar string) string {
	return filepath.Join(filepath.Dir(path), filepath.Base(grammar)+".g4")
}

type loader struct {
	read   func(string) ([]byte, error)
	loaded map[string]bool
}

// load appends imported rules, except those that the importer overrides.
func (l loader) load(path string) (*file, error) {
	l.loaded[path] = true
	text, err := l.read(path)
	if err != nil {
		return nil, err
	}
	f, err := parse(path, string(text))
	if err != nil {
		return nil, err
	}
	for _, name := range f.imports {
		if l.loaded[beside(path, name)] {
			continue
		}
		imported, err := l.load(beside(path, name))
		if err != nil {
			return nil, err
		}
		f.tokens, f.channels = append(f.tokens, imported.tokens...), append(f.channels, imported.channels...)
		for _, r := range imported.rules {
			if !slices.ContainsFunc(f.rules, func(own *rule) bool { return own.name == r.name }) {
				f.rules = append(f.rules, r)
			}
		}
	}
	return f, nil
}

type compiler struct {
	*syntax.Grammar
	types    map[string]int // by token name
	literals map[string]int
	rules    map[string]int // lexer and parser rules differ in their first letter
	channels []string
	implicit syntax.Rules // for literals that only the parser mentions
	combined bool
	foldAll  string

	rule *rule // being compiled
	err  error
}

func (c *compiler) fail(line int, format string, args ...any) *syntax.Node {
	if c.err == nil {
		c.err = fmt.Errorf("%s:%d: %s", c.rule.file, line, fmt.Sprintf(format, args...))
	}
	return syntax.Seq()
}

func (c *compiler) compile(lexer, main *file) {
	for _, name := range slices.Concat(lexer.tokens, main.tokens) {
		c.tokenType(name)
	}
	lexerRules, parserRules := c.declare(lexer, true, &c.Lexer), c.declare(main, false, &c.Parser)
	for i, r := range lexerRules {
		if c.rule = r; !r.fragment {
			c.Lexer[i].Token = c.tokenType(r.name)
			c.alias(r)
		}
	}
	for i, r := range parserRules {
		c.rule = r
		c.Parser[i].Body, c.Parser[i].Recursive = c.parserRule(r)
	}
	// Implicit tokens come first, to win over a rule for identifiers.
	for i, r := range lexerRules {
		c.rules[r.name] = len(c.implicit) + i
	}
	for i, r := range lexerRules {
		c.rule = r
		c.Lexer[i].Body = c.block(r.alternatives)
	}
	c.Lexer = append(c.implicit, c.Lexer...)
}

// declare numbers the lexer rules or the parser rules of a file, and returns them.
func (c *compiler) declare(f *file, lexer bool, into *syntax.Rules) []*rule {
	var declared []*rule
	for _, r := range f.rules {
		if c.rule = r; isTokenName(r.name) != lexer {
			continue
		}
		if _, again := c.rules[r.name]; again {
			c.fail(r.line, "rule %s is defined twice", r.name)
		}
		c.rules[r.name] = len(declared)
		declared = append(declared, r)
		*into = append(*into, &syntax.Rule{Name: r.name, Where: fmt.Sprintf("%s:%d", r.file, r.line)})
	}
	return declared
}

// tokenType defines a token on first mention. As in ANTLR, one with no rule is legal and never matches.
func (c *compiler) tokenType(name string) int {
	if c.types[name] == 0 {
		c.types[name] = len(c.Tokens)
		c.Tokens = append(c.Tokens, syntax.Token{Name: name})
	}
	return c.types[name]
}

// alias lets the parser name a token by its literal, if the rule is no more than that.
func (c *compiler) alias(r *rule) {
	if len(r.alternatives) != 1 || len(r.alternatives[0].elements) != 1 {
		return
	}
	if e := r.alternatives[0].elements[0]; e.kind == literal && e.upTo == nil && !e.negated && e.suffix == "" {
		if text := string(c.chars(e.token)); c.literals[text] == 0 {
			c.literals[text], c.Tokens[c.types[r.name]].Literal = c.types[r.name], text
		}
	}
}

func (c *compiler) literalType(t token) int {
	text := string(c.chars(t))
	if c.literals[text] != 0 {
		return c.literals[text]
	}
	if !c.combined {
		c.fail(t.line, "the lexer has no rule for '%s'", t.text)
	}
	c.literals[text] = len(c.Tokens)
	c.Tokens = append(c.Tokens, syntax.Token{Literal: text})
	c.implicit = append(c.implicit, &syntax.Rule{
		Name: "'" + t.text + "'", Where: fmt.Sprintf("%s:%d", c.rule.file, t.line), Body: c.spell(t), Token: c.literals[text],
	})
	return c.literals[text]
}

func (c *compiler) fold(set syntax.Set) syntax.Set {
	if strings.EqualFold(cmp.Or(c.rule.options["caseInsensitive"], c.foldAll), "true") {
		return set.BothCases()
	}
	return set
}
