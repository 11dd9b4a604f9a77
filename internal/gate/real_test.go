package gate_test

import (
	"archive/zip"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/internal/gate"
	"github.com/fuzzgen/fuzzgen/internal/realgrammar"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/model/manifest"
	"github.com/fuzzgen/fuzzgen/model/ppl"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// edited copies the files of a grammar with one edit applied to each, and loads the copy.
func edited(t *testing.T, files fs.FS, pattern string, edit func(name, text string) string) *grammar.Grammar {
	t.Helper()
	dir := t.TempDir()
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !must(filepath.Match(pattern, entry.Name())) {
			return err
		}
		text := edit(entry.Name(), string(must(fs.ReadFile(files, path))))
		return os.WriteFile(filepath.Join(dir, entry.Name()), []byte(text), 0o600)
	})
	if err != nil {
		t.Fatal(err)
	}
	return must(grammar.Load(dir))
}

func replacing(pairs ...string) func(name, text string) string {
	return func(_, text string) string { return strings.NewReplacer(pairs...).Replace(text) }
}

// promoteWithPath makes withPath() a step, in the place of pageRank(), by turning one call in a compiled parser.
func promoteWithPath(name, text string) string {
	if name != "Gremlin.interp" {
		return text
	}
	head, numbers, _ := strings.Cut(text, "atn:")
	_, names, _ := strings.Cut(head, "rule names:")
	var atn []int
	if err := json.Unmarshal([]byte(numbers), &atn); err != nil {
		panic(err)
	}
	// A call is the edge type 3, a start state, a rule and a precedence. Version 3 stores each plus 2.
	call := func(rule string) []int {
		number := slices.Index(strings.Fields(names), rule) + 2
		for i := len(atn) - 4; ; i-- {
			if atn[i] == 3+2 && atn[i+1] == 2*(number-2)+2 && atn[i+2] == number && atn[i+3] == 2 {
				return atn[i : i+4]
			}
		}
	}
	copy(call("traversalMethod_pageRank"), call("traversalSourceSelfMethod_withPath"))
	return strings.Replace(head, "traversalSourceSelfMethod_withPath", "traversalMethod_withPath", 1) + "atn:\n" + string(must(json.Marshal(atn)))
}

func TestGremlinFromMaven(t *testing.T) {
	for _, version := range realgrammar.GremlinVersions {
		t.Run(version, func(t *testing.T) {
			path := realgrammar.Gremlin(t, version)
			g := must(grammar.Load(path))
			if report := passes(t, g, nil); report.Failed(true) {
				t.Error(report.Text(true))
			}
			jar := must(zip.OpenReader(path))
			defer jar.Close()
			mends(t, edited(t, jar, "*.interp", promoteWithPath), "traversalMethod_withPath", "is a new step", ".withPath()")
			mends(t, edited(t, jar, "*.interp", replacing("traversalMethod_dedup", "traversalMethod_distinct")),
				"traversalMethod_distinct", "traversalMethod_dedup, renamed", ".dedup(")
			for _, engine := range []string{"tinkergraph", "hugegraph"} {
				typedQueriesParse(t, g, gremlin.New(nil), model.Info{Engine: engine, Dialect: model.Version(version)})
			}
		})
	}
}

func TestCheckouts(t *testing.T) {
	if len(realgrammar.Checkouts()) == 0 {
		t.Skip("FUZZGEN_CHECKOUTS names no checkout of OpenSearch SQL or TinkerPop")
	}
	for _, root := range realgrammar.Checkouts() {
		t.Run(filepath.Base(root), func(t *testing.T) {
			g := must(grammar.Load(root))
			if report := passes(t, g, nil); report.Failed(true) {
				t.Error(report.Text(true))
			}
			if g.Name() == "Gremlin" {
				changeGremlin(t, os.DirFS(filepath.Join(root, "gremlin-language/src/main/antlr4")))
				return
			}
			changePPL(t, os.DirFS(filepath.Join(root, "ppl/src/main/antlr")))
			typedQueriesParse(t, g, ppl.New(nil), model.Info{Dialect: gate.Version(g)})
			if g.Has("xyseriesCommand") {
				passes(t, g, must(manifest.Load("testdata/templates.yaml")))
			}
			tracker := must(gate.NewTracker(g, ppl.New(nil), nil, false))
			rules := observe(tracker, tracker.Language(), model.Info{Dialect: gate.Version(g)}).Rules
			if t.Logf("with derived cases, %d of %d rules", rules.Reached(), rules.Total); rules.Reached() < rules.Total*9/10 {
				t.Errorf("never reached: %v", rules.Missed)
			}
		})
	}
}

func changePPL(t *testing.T, files fs.FS) {
	t.Helper()
	mends(t, edited(t, files, "*.g4", replacing(
		"| reverseCommand", "| reverseCommand | frobnicateCommand",
		"\nreverseCommand", "\nfrobnicateCommand : FROBNICATE fieldExpression ;\nreverseCommand",
		"\nSEARCH:", "\nFROBNICATE: 'FROBNICATE';\nSEARCH:",
	)), "frobnicateCommand", "is a new command", "| frobnicate ")
	mends(t, edited(t, files, "*.g4", replacing("dedupCommand", "uniqCommand")), "uniqCommand", "dedupCommand, renamed", "| dedup ")
}

func changeGremlin(t *testing.T, files fs.FS) {
	t.Helper()
	mends(t, edited(t, files, "*.g4", replacing(
		"| traversalMethod_addE", "| traversalMethod_frob | traversalMethod_addE",
		"\ntraversalMethod_addE", "\ntraversalMethod_frob : 'frob' LPAREN integerLiteral RPAREN ;\ntraversalMethod_addE",
	)), "traversalMethod_frob", "is a new step", ".frob(")
	mends(t, edited(t, files, "*.g4", replacing(
		"| traversalPredicate_neq", "| traversalPredicate_like | traversalPredicate_neq",
		"\ntraversalPredicate_neq", "\ntraversalPredicate_like : ('P.like' | 'like') LPAREN stringLiteral RPAREN ;\ntraversalPredicate_neq",
	)), "traversalPredicate_like", "is a new step", "like(")
}

const observed = 3000

// observe shows the tracker the cases that a sweep would begin with.
func observe(tracker *gate.Tracker, language model.Language, target model.Info) *sweep.GrammarCoverage {
	for number, left := uint64(0), observed; left > 0; number++ {
		cases := gen.DrawRound(language, target, 1, number).Cases
		for _, c := range cases[:min(left, len(cases))] {
			tracker.Observe(&oracle.Report{Case: c})
		}
		left -= len(cases)
	}
	return tracker.Coverage()
}

func typedQueriesParse(t *testing.T, g *grammar.Grammar, language model.Language, target model.Info) {
	t.Helper()
	coverage := observe(must(gate.NewTracker(g, language, nil, false)), language, target)
	if coverage.Unparsed > 0 || coverage.Extensions > observed/4 {
		t.Errorf("%d have a provider's syntax, and %d do not parse, such as %s", coverage.Extensions, coverage.Unparsed, coverage.UnparsedExample)
	}
}
