package gate

import (
	_ "embed" // for the known words
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/model/manifest"
	"github.com/fuzzgen/fuzzgen/model/ppl"
)

// dialect is what the gate knows of one language's grammar.
type dialect struct {
	name, engine string
	noun         string // "command" or "step"
	section      string // of the manifest
	declared     func(*manifest.Manifest) manifest.Declarations
	language     func(*manifest.Manifest) (model.Language, error)

	// The alternatives of these rules are the commands. Those of the first begin a query.
	commandRules []string
	// formerly maps a rule of an old release to the one that is declared.
	formerly map[string]string
	// releases is in ascending order, and ends with the unnumbered newest.
	releases []release
	// keyword finds what may be a command in a query: its first group starts there, and its second is the name.
	keyword *regexp.Regexp
	// extension finds what the engines take as bytecode, but the grammar of that version cannot spell.
	extension func(query string, version model.Version) bool
	// placeholders stand for rules in a suggested template, and tidy spaces it as people do.
	placeholders map[string]string
	tidy         *strings.Replacer

	optionMark                   string // what follows an option's name
	knownFunctions, knownOptions string
}

// release is recognised by any rule that it introduced, since a grammar does not state its version.
type release struct {
	version model.Version
	rules   []string
}

var (
	//go:embed known/ppl-functions.txt
	pplFunctions string
	//go:embed known/ppl-options.txt
	pplOptions string
	//go:embed known/gremlin-functions.txt
	gremlinFunctions string
)

var dialects = []*dialect{
	{
		name: "ppl", engine: "opensearch", noun: "command", section: "commands",
		declared:     func(m *manifest.Manifest) manifest.Declarations { return m.Commands },
		language:     func(m *manifest.Manifest) (model.Language, error) { return ppl.New(m), nil },
		commandRules: []string{"pplCommands", "commands"},
		formerly:     map[string]string{"topCommand": "rareTopCommand", "rareCommand": "rareTopCommand"},
		releases: []release{
			{"3.3", nil},
			{"3.4", []string{"streamstatsCommand", "multisearchCommand"}},
			{"3.5", []string{"addtotalsCommand", "transposeCommand"}},
			{"3.6", []string{"convertCommand", "mvexpandCommand"}},
			{"3.7", []string{"unionCommand", "unionDataset"}},
			{"", []string{"xyseriesCommand", "timewrapCommand"}},
		},
		keyword:   regexp.MustCompile(`(?:^|[|\[])\s*((?:(?:inner|cross|left|right|full|outer|semi|anti) )*(\w+))`),
		extension: func(string, model.Version) bool { return false },
		placeholders: map[string]string{
			"fieldExpression": "{field}", "wcFieldExpression": "{field}", "qualifiedName": "{field}", "fieldList": "{fields}",
			"valueExpression": "{field}", "expression": "{field}", "logicalExpression": "{predicate}",
			"integerLiteral": "{int}", "booleanLiteral": "{bool}", "stringLiteral": "{value:string}", "literalValue": "{value}",
			"tableSource": "{source}", "tableSourceClause": "{source}", "subSearch": "{subquery}",
		},
		tidy:       strings.NewReplacer(" = ", "=", " ( ", "(", " )", ")", " ,", ","),
		optionMark: "=", knownFunctions: pplFunctions, knownOptions: pplOptions,
	},
	{
		name: "gremlin", engine: "tinkergraph", noun: "step", section: "steps",
		declared:     func(m *manifest.Manifest) manifest.Declarations { return m.Steps },
		language:     func(m *manifest.Manifest) (model.Language, error) { return gremlin.New(m), gremlin.CheckManifest(m) },
		commandRules: []string{"traversalSourceSpawnMethod", "traversalMethod", "traversalPredicate"},
		releases: []release{
			{"3.5", nil},
			{"3.6", []string{"traversalMethod_mergeV", "traversalMethod_element"}},
			{"3.7", []string{"traversalMethod_concat", "traversalMethod_toUpper"}},
			{"", []string{"traversalMethod_discard", "traversalMethod_asBool"}},
		},
		keyword: regexp.MustCompile(`((\w+))\(`),
		extension: func(query string, version model.Version) bool {
			return strings.Contains(query, gremlin.TextContains+"(") || strings.Contains(query, gremlin.CollectionContains+"(") ||
				strings.Contains(query, "UUID(") && !version.AtLeast("3.8")
		},
		placeholders: map[string]string{
			"stringLiteral": "{value:string}", "stringArgument": "{value:string}", "integerLiteral": "{int}", "integerArgument": "{int}",
			"booleanLiteral": "{bool}", "genericLiteral": "{value}", "genericLiteralArgument": "{value}", "genericArgument": "{value}",
			"nestedTraversal": "{subquery}", "traversalPredicate": "{predicate}",
		},
		tidy:           strings.NewReplacer(" , ", ", ", " ", ""),
		knownFunctions: gremlinFunctions,
	},
}

func dialectOf(g *grammar.Grammar) (*dialect, error) {
	var wanted []string
	for _, d := range dialects {
		missing := slices.DeleteFunc(slices.Clone(d.commandRules), g.Has)
		if len(missing) == 0 {
			return d, nil
		}
		wanted = append(wanted, fmt.Sprintf("for %s it lacks the rules %s", d.name, strings.Join(missing, ", ")))
	}
	return nil, fmt.Errorf("cannot find the commands of grammar %s: %s", g.Name(), strings.Join(wanted, "; "))
}

func dialectFor(g *grammar.Grammar, language string) (*dialect, error) {
	d, err := dialectOf(g)
	if err == nil && d.name != language {
		return nil, fmt.Errorf("%s is a grammar of %s, and the target speaks %s", g.Name(), d.name, language)
	}
	return d, err
}

func (d *dialect) version(g *grammar.Grammar) model.Version {
	version := d.releases[0].version
	for _, r := range d.releases {
		if slices.ContainsFunc(r.rules, g.Has) {
			version = r.version
		}
	}
	return version
}
