package gate

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// Tracker follows one sweep through a grammar.
type Tracker struct {
	dialect  *dialect
	grammar  *grammar.Grammar
	version  model.Version
	commands []*command
	language model.Language
	source   *derivedSource // nil unless cases are derived

	parser    *grammar.Parser
	coverage  *grammar.Coverage
	functions map[string]bool
	summary   sweep.GrammarCoverage
}

// NewTracker prepares for a sweep in the language, which was built with the manifest.
// Unless the sweep is guided, each derived case depends only on its draw.
func NewTracker(g *grammar.Grammar, language model.Language, m *manifest.Manifest, guided bool) (*Tracker, error) {
	d, err := dialectFor(g, language.Name())
	if err != nil {
		return nil, err
	}
	t := &Tracker{
		dialect: d, grammar: g, version: d.version(g), language: language,
		commands: d.commands(g, language.Declarations(), d.declared(m.Over(nil))),
		parser:   g.NewParser(), coverage: g.NewCoverage(), functions: map[string]bool{},
		summary: sweep.GrammarCoverage{Name: g.Name(), Commands: map[string]*sweep.Counts{}},
	}
	for _, cmd := range t.commands {
		if cmd.skip() == "" {
			t.summary.Commands[cmd.rule] = &sweep.Counts{}
		}
	}
	// Derived Gremlin is never sent: nothing in the grammar says which steps only read.
	if reader, ok := language.(derivedReader); ok {
		if t.source, err = newDerivedSource(g, reader, t.commands, guided); err != nil {
			return nil, err
		}
		t.language = t.source
	}
	return t, nil
}

// Language is the one to sweep with. For PPL, it derives a share of its cases from the grammar.
func (t *Tracker) Language() model.Language { return t.language }

// Observe counts one judged case. It is not safe for concurrent use.
func (t *Tracker) Observe(report *oracle.Report) {
	text := report.Case.Query.String()
	if t.dialect.extension(text, t.version) {
		t.summary.Extensions++
		return
	}
	sentence, err := t.parser.Parse(text)
	if err != nil {
		if t.summary.Unparsed++; t.summary.Unparsed == 1 || len(text) < len(t.summary.UnparsedExample) {
			t.summary.UnparsedExample = text
		}
		return
	}
	t.coverage.Add(sentence.Coverage)
	for _, name := range sentence.WordsBefore("(") {
		t.functions[name] = true
	}
	var rules []string
	for _, cmd := range t.commands {
		if cmd.skip() == "" && cmd.in(sentence) {
			rules = append(rules, cmd.rule)
		}
	}
	// A derived case is told by its language.
	t.summary.Count(report, rules, report.Case.Language == t.source)
}

// Coverage sums up the cases observed so far.
func (t *Tracker) Coverage() *sweep.GrammarCoverage {
	summary := t.summary
	entered, missed := t.coverage.Rules()
	summary.Rules = sweep.Reach{Total: len(entered) + len(missed), Missed: missed}
	taken, untaken := t.coverage.Alternatives()
	summary.Alternatives.Total = len(taken) + len(untaken)
	for _, a := range untaken {
		summary.Alternatives.Missed = append(summary.Alternatives.Missed, a.Rule()+": "+a.String())
	}
	functions := t.grammar.WordsBefore("(")
	summary.Functions.Total = len(functions)
	summary.Functions.Missed = slices.DeleteFunc(functions, func(name string) bool { return t.functions[name] })
	return &summary
}
