package gate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
)

type checker struct {
	*dialect
	grammar  *grammar.Grammar
	user     manifest.Declarations
	all      []model.Declaration
	commands []*command
	parser   *grammar.Parser
	target   model.Info
	report   *Report
}

// Check runs the gate. The manifest may be nil. The error is for input that cannot be checked at all;
// a gate that fails is a Report with problems.
func Check(g *grammar.Grammar, m *manifest.Manifest) (*Report, error) {
	d, err := dialectOf(g)
	if err != nil {
		return nil, err
	}
	m = m.Over(nil)
	language, err := d.language(m)
	if err != nil {
		return nil, err
	}
	c := &checker{
		dialect: d, grammar: g, user: d.declared(m), all: language.Declarations(), parser: g.NewParser(),
		target: model.Info{Language: d.name, Engine: d.engine, Dialect: d.version(g)},
	}
	c.commands = d.commands(g, c.all, c.user)
	c.report = &Report{Grammar: g.Name(), Noun: d.noun, Section: d.section, Commands: len(c.commands)}
	c.checkNames()
	c.checkTruth()
	c.checkWords(m)
	return c.report, nil
}

func (c *checker) problem(rule, line, format string, args ...any) {
	if !slices.ContainsFunc(c.report.Problems, func(p Problem) bool { return p.Rule == rule }) {
		c.report.Problems = append(c.report.Problems, Problem{Rule: rule, What: fmt.Sprintf(format, args...), Line: line})
	}
}

// checkNames finds the commands without a declaration, and the user's declarations without a command.
func (c *checker) checkNames() {
	for _, cmd := range c.commands {
		switch own := c.user[cmd.rule]; {
		case cmd.skip() != "":
			c.report.Skips = append(c.report.Skips, Skip{Rule: cmd.rule, Reason: cmd.skip()})
		case len(cmd.declarations) > 0:
		case own != nil && own.SameAs != "":
			c.problem(cmd.rule, "", "is the same as %s%s, which is not declared", own.SameAs, where(own))
		default:
			c.undeclared(cmd)
		}
	}
	for _, own := range c.user.Sorted() {
		if !c.claimed(own.Name) {
			c.problem(own.Name, "", "is declared%s, but is not a %s of the grammar; remove or rename it", where(own), c.noun)
		}
	}
}

func where(d *manifest.Declaration) string { return fmt.Sprintf(" at %s:%d", d.File, d.Line) }

// claimed reports whether some command has that name, or goes by that declaration.
func (c *checker) claimed(rule string) bool {
	return slices.ContainsFunc(c.commands, func(cmd *command) bool {
		return cmd.rule == rule || len(cmd.declarations) > 0 && cmd.declarations[0].Rule == rule
	})
}

func (c *checker) checkWords(m *manifest.Manifest) {
	known := slices.Concat(strings.Fields(c.knownFunctions), m.Functions)
	for _, cmd := range c.commands {
		known = append(known, cmd.alternatives[0].Keyword())
	}
	c.report.NewFunctions = without(c.grammar.WordsBefore("("), known)
	if c.optionMark != "" {
		c.report.NewOptions = without(c.grammar.WordsBefore(c.optionMark), slices.Concat(strings.Fields(c.knownOptions), m.Options))
	}
}

func without(words, known []string) []string {
	return slices.DeleteFunc(words, func(word string) bool {
		return slices.ContainsFunc(known, func(other string) bool { return strings.EqualFold(word, other) })
	})
}
