package gate_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/internal/gate"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/model/manifest"
	"github.com/fuzzgen/fuzzgen/model/ppl"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// pipes is our own grammar, with pairs of old and new text replaced.
func pipes(edits ...string) *grammar.Grammar {
	text := string(must(os.ReadFile(filepath.Join("testdata", "Pipes.g4"))))
	return must(grammar.Compile("Pipes.g4", strings.NewReplacer(edits...).Replace(text)))
}

func parse(text string) *manifest.Manifest { return must(manifest.Parse("fuzzgen.yaml", []byte(text))) }

func passes(t *testing.T, g *grammar.Grammar, m *manifest.Manifest) *gate.Report {
	t.Helper()
	report := must(gate.Check(g, m))
	if report.Failed(false) || report.Samples == 0 {
		t.Fatal(report.Text(false))
	}
	return report
}

// fails checks that the gate has exactly one problem, and returns it.
func fails(t *testing.T, g *grammar.Grammar, m *manifest.Manifest, rule, what string) gate.Problem {
	t.Helper()
	report := must(gate.Check(g, m))
	if p := report.Problems; len(p) != 1 || p[0].Rule != rule || !strings.Contains(p[0].What, what) || !report.Failed(false) {
		t.Fatalf("want only %s: %s, got\n%s", rule, what, report.Text(false))
	}
	return report.Problems[0]
}

// mends checks that the line which the gate prints makes it pass, and puts the word among the generated queries.
func mends(t *testing.T, g *grammar.Grammar, rule, what, word string) {
	t.Helper()
	section, language := "commands", func(m *manifest.Manifest) model.Language { return ppl.New(m) }
	if g.Name() == "Gremlin" {
		section, language = "steps", func(m *manifest.Manifest) model.Language { return gremlin.New(m) }
	}
	m := parse(section + ":\n  " + fails(t, g, nil, rule, what).Line)
	passes(t, g, m)
	for number := range uint64(30) {
		for _, c := range gen.DrawRound(language(m), model.Info{}, 1, number).Cases {
			if text := c.Query.String(); strings.Contains(text, word) {
				if again, err := c.Language.Parse(text, c.Data); err != nil || again.String() != text {
					t.Errorf("%s is not read back: %v", text, err)
				}
				return
			}
		}
	}
	t.Errorf("%s is never generated", word)
}

var frobnicate = []string{
	"| reverseCommand", "| reverseCommand | frobnicateCommand",
	"reverseCommand :", "frobnicateCommand : 'frobnicate' fieldExpression ('depth' '=' integerLiteral)? ;\nreverseCommand :",
}

func TestPassesAndListsSkips(t *testing.T) {
	report := passes(t, pipes(), nil)
	if want := []gate.Skip{{Rule: "kmeansCommand", Reason: "needs the ML Commons plugin"}}; !slices.Equal(report.Skips, want) || report.Commands != 10 {
		t.Error(report.Text(false))
	}
}

func TestOneLineMends(t *testing.T) {
	t.Run("new", func(t *testing.T) {
		mends(t, pipes(frobnicate...), "frobnicateCommand", "is a new command", "| frobnicate ")
	})
	t.Run("new, written in place", func(t *testing.T) {
		mends(t, pipes("| reverseCommand", "| reverseCommand | 'shuffle'"), "commands_shuffle", "is a new command", "| shuffle")
	})
	t.Run("rule renamed", func(t *testing.T) {
		mends(t, pipes("headCommand", "firstRows"), "firstRows", "headCommand, renamed", "| head")
	})
	t.Run("keyword renamed too", func(t *testing.T) {
		mends(t, pipes("reverseCommand", "reversedCommand", "'reverse'", "'reversed'"), "reversedCommand", "replaces reverseCommand", "| reversed")
	})
	t.Run("only the keyword renamed", func(t *testing.T) {
		mends(t, pipes("'reverse'", "'flip'"), "reverseCommand", "is not written as", "| flip")
	})
}

func TestFalseDeclarationsFail(t *testing.T) {
	g := pipes(frobnicate...)
	for declaration, what := range map[string]string{
		`{template: "frobnicate {field} width={int}"}`:                        "is not written as its declaration at fuzzgen.yaml:2",
		`{forms: [{template: "frobnicate {field}"}, {template: frobnicate}]}`: "is not written as",
		`{template: "frobnicat {field}"}`:                                     "is not written as",
		`{template: "head 3"}`:                                                "parses, but not through it",
		`{template: "frobnicate {field:nonsense}"}`:                           "cannot be generated",
		`{same_as: headCommand}`:                                              "parses, but not through it",
		`{same_as: nothingCommand}`:                                           "which is not declared",
	} {
		t.Run(declaration, func(t *testing.T) {
			fails(t, g, parse("commands:\n  frobnicateCommand: "+declaration), "frobnicateCommand", what)
		})
	}
	for _, rule := range []string{"goneCommand", "nestedCommand"} {
		fails(t, pipes(), parse("commands:\n  "+rule+": {skip: later}"), rule, "is not a command of the grammar")
	}
}

func TestStrictFailsOnNewWords(t *testing.T) {
	g := pipes("'abs' |", "'abs' | 'twiddle' |", "'centroids'", "'flavour'")
	report := passes(t, g, nil)
	if !report.Failed(true) || !slices.Equal(report.NewFunctions, []string{"twiddle"}) || !slices.Equal(report.NewOptions, []string{"flavour"}) {
		t.Error(report.Text(true))
	}
	if report = passes(t, g, parse("functions: [twiddle]\noptions: [flavour]")); report.Failed(true) {
		t.Error(report.Text(true))
	}
}

func TestOtherGrammarsCannotBeChecked(t *testing.T) {
	_, err := gate.Check(pipes("pplCommands", "sources"), nil)
	if err == nil || !strings.Contains(err.Error(), "for ppl it lacks the rules pplCommands") {
		t.Error(err)
	}
}
