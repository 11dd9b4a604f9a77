package ppl

import (
	_ "embed" // for the built-in templates
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/goccy/go-yaml/ast"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

//go:embed commands.yaml
var templates []byte

var (
	// declarations lists the commands that are written in Go, and builtIn has them by name.
	declarations []*declaration
	builtIn      = map[string]*declaration{}
)

// Commands hold subsearches of commands, so the list cannot be an initialiser.
func init() {
	declarations = []*declaration{
		&searchCommand, &whereCommand, &fieldsCommand, &renameCommand, &evalCommand, &fieldformatCommand,
		&sortCommand, &reverseCommand, &headCommand, &dedupCommand,
		&statsCommand, &eventstatsCommand, &streamstatsCommand, &topCommand, &trendlineCommand,
		&binCommand, &chartCommand, &timechartCommand, &addtotalsCommand, &transposeCommand, &xyseriesCommand,
		&fillnullCommand, &replaceCommand, &regexCommand, &rexCommand, &parseCommand, &spathCommand,
		&joinCommand, &lookupCommand, &graphLookupCommand, &appendCommand, &appendpipeCommand, &appendcolCommand, &multisearchCommand, &unionCommand,
		&expandCommand, &mvexpandCommand, &flattenCommand, &mvcombineCommand, &nomvCommand,
	}
	for _, d := range declarations {
		for _, name := range d.names {
			builtIn[name] = d
		}
	}
}

// Language is PPL, with the commands of a manifest. It is safe for concurrent use.
type Language struct {
	templates []*manifest.Declaration
	entries   []entry
	mapping   *index.Mapping
	last      atomic.Pointer[catalog] // many cases in a row share a dataset
}

var _ model.Language = (*Language)(nil)

// entry is one command that the generator can draw.
type entry struct {
	name, rule string
	written    *declaration // nil if it is declared by templates
	forms      []*manifest.Form
	user       bool
}

// New returns the language with a user's declarations, which may be nil, over the built-in ones.
func New(user *manifest.Manifest) *Language {
	commands := user.Over(manifest.BuiltIn("commands.yaml", templates)).Commands
	l := &Language{templates: commands.Sorted()}
	for _, d := range declarations {
		for i, name := range d.names {
			rule := name + "Command"
			if d.rules != nil {
				rule = d.rules[i]
			}
			if other := commands[rule]; other == nil || other.SameAs != "" {
				l.entries = append(l.entries, entry{name: name, rule: rule, written: d})
			}
		}
	}
	for _, d := range l.templates {
		if d.Forms != nil {
			l.entries = append(l.entries, entry{name: nameOfRule(d.Name), rule: d.Name, forms: d.Forms, user: !d.BuiltIn})
		}
	}
	return l
}

func nameOfRule(rule string) string { return strings.ToLower(strings.TrimSuffix(rule, "Command")) }

// WithMapping returns the language that generates documents for a user's own indexes.
func (l *Language) WithMapping(m *index.Mapping) *Language {
	return &Language{templates: l.templates, entries: l.entries, mapping: m}
}

// Name returns "ppl".
func (*Language) Name() string { return "ppl" }

// DatasetKey returns "indexes".
func (*Language) DatasetKey() string { return "indexes" }

// DecodeDataset reads the indexes of a case file.
func (*Language) DecodeDataset(node ast.Node) (model.Dataset, error) {
	data, err := index.Decode(node)
	if err != nil {
		return nil, err
	}
	return data, nil
}

func (l *Language) catalog(data *index.Dataset) *catalog {
	c := l.last.Load()
	if c == nil || c.data != data {
		c = newCatalog(data)
		l.last.Store(c)
	}
	return c
}

// Parse reads a query in any spelling. What the model does not know is kept as text.
func (l *Language) Parse(text string, data model.Dataset) (model.Query, error) {
	return l.read(text, data, false)
}

// Derived is Parse for a sentence of a grammar, whose names and types need not fit the dataset.
func (l *Language) Derived(text string, data model.Dataset) (model.Query, error) {
	return l.read(text, data, true)
}

func (l *Language) read(text string, data model.Dataset, derived bool) (model.Query, error) {
	indexes, ok := data.(*index.Dataset)
	if !ok {
		return nil, errors.New("a PPL query needs indexes")
	}
	p, err := l.parse(text)
	if err != nil {
		return nil, err
	}
	q, err := bind(p, l.catalog(indexes), derived)
	if err != nil {
		return nil, err
	}
	q.text = strings.TrimSpace(text)
	return q, nil
}

// DrawDataset generates indexes. A small one loads in the time of a few cases, and many bugs need an unusual
// type or value, so rounds are short. Large ones are slow to query.
func (l *Language) DrawDataset(d *model.Draw, _ model.Info) (model.Dataset, int) {
	draw := index.Draw
	if l.mapping != nil {
		draw = l.mapping.Draw
	}
	data := draw(d)
	if data.Size() > sizeLimit/10 {
		return data, 15
	}
	return data, 40
}

// DrawCase generates a valid pipeline over a dataset that DrawDataset gave.
func (l *Language) DrawCase(d *model.Draw, data model.Dataset, target model.Info) model.Case {
	indexes, _ := data.(*index.Dataset)
	return model.Case{Language: l, Data: data, Query: l.generator(d, indexes, target).query(nil)}
}

// Declarations lists every command, and those left out with the reason.
func (l *Language) Declarations() []model.Declaration {
	// Drawing a dataset costs far more than drawing a query, so the samplers share theirs.
	const mostDatasets = 60
	datasets := make([]func() *index.Dataset, mostDatasets)
	for i := range datasets {
		datasets[i] = sync.OnceValue(func() *index.Dataset { return index.Draw(model.NewDraw(1, uint64(i), nil)) })
	}
	var list []model.Declaration
	for _, e := range l.entries {
		list = append(list, model.Declaration{Rule: e.rule, Name: e.name, User: e.user, Sample: l.sampler(e, datasets)})
	}
	for _, d := range l.templates {
		if d.Skip != "" {
			list = append(list, model.Declaration{Rule: d.Name, Name: nameOfRule(d.Name), Skip: d.Skip, User: !d.BuiltIn})
		}
	}
	return list
}

// sampler draws queries that use the command. It gives "" if no dataset lets it be used.
func (l *Language) sampler(e entry, datasets []func() *index.Dataset) func(*model.Draw, model.Info) string {
	const queriesEach = 20
	return func(d *model.Draw, target model.Info) string {
		arrived := func(f *manifest.Form) bool { return f.Since.Reached(string(target.Dialect)) }
		if !slices.ContainsFunc(e.forms, arrived) && (e.written == nil || !target.Dialect.AtLeast(e.written.since)) {
			return ""
		}
		for _, dataset := range datasets {
			data := dataset()
			for range queriesEach {
				if q := l.generator(d, data, target).query(&e); slices.Contains(q.Steps(), e.name) {
					return q.String()
				}
			}
		}
		return ""
	}
}
