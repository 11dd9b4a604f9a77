package gate

import (
	"slices"
	"sync"

	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

const (
	derivedShare = 0.07
	// A longer sentence is nearly sure to have a type error, and never reaches the planner.
	derivedTokens = 16
	derivedTries  = 10
)

// derivedReader is a language that takes sentences of its grammar as cases.
type derivedReader interface {
	model.Language
	Derived(text string, data model.Dataset) (model.Query, error)
}

// derivedSource is PPL with a share of its cases derived from the grammar, to reach syntax that no declaration covers.
type derivedSource struct {
	derivedReader

	mutex sync.Mutex
	// Most sentences start with a search, since other sources push nothing down.
	anyStart, searching *grammar.Deriver
	index               *index.Index // whose names the current sentence uses
}

// These rules and words reach beyond the sweep's own indexes, or do not run the query.
var (
	outsideRules = []string{"tableFunction", "dynamicSourceClause", "explainStatement"}
	outsideWords = []string{"geoip"}
)

func newDerivedSource(g *grammar.Grammar, language derivedReader, commands []*command, guided bool) (*derivedSource, error) {
	s := &derivedSource{derivedReader: language}
	field := func(r grammar.Rand) string { return "`" + s.index.Fields[r.IntN(len(s.index.Fields))].Path + "`" }
	source := func(grammar.Rand) string { return s.index.Name }
	options := grammar.DeriveOptions{
		MaxTokens: derivedTokens, Stateless: !guided, Avoid: slices.Clone(outsideRules), AvoidWords: slices.Clone(outsideWords),
		Fixed: map[string]func(grammar.Rand) string{
			"tableSource": source, "tableQualifiedName": source,
			"qualifiedName": field, "wcQualifiedName": field, "ident": field,
			"integerLiteral": oneOf("0", "1", "2", "3", "10", "-1"),
			"stringLiteral":  oneOf("'a'", "''", "'a b'", "'1'", "'%a%'", "'(?<x>a.*)'", "'2024-01-02'", "'2024-01-02 03:04:05'", "'10.0.0.1'"),
		},
	}
	// Nobody has vouched that a command without a declaration only reads.
	for _, cmd := range commands {
		if len(cmd.declarations) > 0 && cmd.skip() == "" {
			continue
		}
		if options.Avoid = append(options.Avoid, cmd.rule); !g.Has(cmd.rule) {
			options.AvoidWords = append(options.AvoidWords, cmd.alternatives[0].Keyword())
		}
	}
	var err error
	if s.anyStart, err = g.NewDeriver(options); err != nil {
		return nil, err
	}
	for _, cmd := range commands {
		if cmd.onlyStarts && len(cmd.declarations) > 0 && cmd.declarations[0].Name != "search" {
			options.Avoid = append(options.Avoid, cmd.rule)
		}
	}
	s.searching, err = g.NewDeriver(options)
	return s, err
}

func oneOf(texts ...string) func(grammar.Rand) string {
	return func(r grammar.Rand) string { return texts[r.IntN(len(texts))] }
}

// DrawCase implements model.Language.
func (s *derivedSource) DrawCase(d *model.Draw, data model.Dataset, target model.Info) model.Case {
	if indexes, ok := data.(*index.Dataset); ok && d.Chance(derivedShare) {
		if q := s.derive(d, indexes); q != nil {
			return model.Case{Language: s, Data: data, Query: q}
		}
	}
	return s.derivedReader.DrawCase(d, data, target)
}

func (s *derivedSource) derive(d *model.Draw, data *index.Dataset) model.Query {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.index = model.Pick(d, data.Indexes); len(s.index.Fields) == 0 {
		return nil
	}
	deriver := s.searching
	if d.Chance(0.25) {
		deriver = s.anyStart
	}
	for range derivedTries {
		// Parse turns down a sentence that names a field which is no longer in scope. It is also what
		// will read the case file, if this one finds a bug.
		text := deriver.Derive(d)
		if _, err := s.Parse(text, data); err != nil {
			continue
		}
		if q, err := s.Derived(text, data); err == nil {
			return q
		}
	}
	return nil
}
