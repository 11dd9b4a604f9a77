package report

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"io"
	"os"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/fuzzgen/fuzzgen/internal/catalog"
	"github.com/fuzzgen/fuzzgen/internal/quote"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/model"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sample stands for the folders that users have kept. Never edit it: add one for a new format.
func sample(t *testing.T) *sweep.Summary {
	t.Helper()
	languages, err := catalog.Languages("")
	must(t, err)
	s, err := ReadFolder("testdata/format1", languages)
	must(t, err)
	return s
}

const hostile = "</script><b id=injected>\"'$(id) ]]>\n```\n# é😀\x00\x1b[2J\u202e&amp;"

// hostileSample has that text wherever an engine, a file or a user can put some.
func hostileSample(t *testing.T) *sweep.Summary {
	t.Helper()
	s := sample(t)
	s.Target, s.Error, s.Grammar.UnparsedExample, s.Grammar.Rules.Missed[0] = hostile, hostile, hostile, hostile
	s.Refusals[hostile], s.Pairs[hostile], s.FieldTypes[hostile], s.Oracles["evaluator"].Abstentions[hostile] = 1, 1, map[string]int{hostile: 1}, 1
	for _, e := range s.Findings {
		e.ID, e.File, e.Query, e.Message, e.Title = hostile, hostile, hostile, hostile, hostile
	}
	seen := s.Findings[0].Case.Finding
	seen.Plan, seen.Cure, seen.Extra[0] = hostile, hostile, model.StringOf(hostile)
	return s
}

func written(t *testing.T, write func(io.Writer, *sweep.Summary) error, s *sweep.Summary) string {
	t.Helper()
	var text bytes.Buffer
	must(t, write(&text, s))
	return text.String()
}

func writeTerminal(w io.Writer, s *sweep.Summary) error {
	Terminal(w, s)
	return nil
}

func TestFormatOneOpensWhole(t *testing.T) {
	text, err := os.ReadFile("testdata/format1/summary.json")
	must(t, err)
	var want, got map[string]any
	must(t, json.Unmarshal(text, &want))
	must(t, json.Unmarshal([]byte(written(t, writeJSON, sample(t))), &got))
	for key := range want {
		if diff := cmp.Diff(want[key], got[key]); diff != "" {
			t.Errorf("%s:\n%s", key, diff)
		}
	}
}

func TestRefusesOtherSummaries(t *testing.T) {
	for text, want := range map[string]string{
		`{"format": 2, "findings": 7}`:                     "format 2 is newer",
		`{"name": "something else"}`:                       "not the summary of a sweep",
		`{"format": 1, "engine": "../x"}`:                  "not the summary of a sweep",
		`{"format": 1, "engine": "x", "findings": [null]}`: "not the summary of a sweep",
		`{"format": 1, "eng`:                               "unexpected end",
	} {
		if _, err := decodeSummary([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestTerminal(t *testing.T) {
	const want = `KNOWN  An old bug (1,200 hits)

NEW    rows (3 hits)
       query:        g.V().dedup()
       pushdown:     wrong with pushdown: "v[c]" instead of "v[b]"
       culprit:      dedup
       cure:         remove SomeStrategy
       right answer: "v[a]", "v[b]"
       other forms:  fuzzgen-out/findings/more.yaml
       note:         it is not minimal; fuzzgen shrink goes on from here
       run again:    fuzzgen check --target tinkergraph testdata/format1/findings/rows.yaml

tinkergraph-3.8 against tinkergraph-3.7, shard 2/4 of seed 18446744073709551615: 2,000 cases in 60 s; 95% accepted, 75% with rows, 90% compared
grammar: 0 of 1 commands compared; 9 of 10 rules and 4 of 5 functions reached
never compared: traversalMethod_tree
the grammar rejects 1 case, such as: g.V().odd()
there was no time to put 2 divergences down to a cause
bugs: 1 new, 1 known
`
	if diff := cmp.Diff(want, written(t, writeTerminal, sample(t))); diff != "" {
		t.Error(diff)
	}
}

func TestNoReportHasAControlCharacter(t *testing.T) {
	for name, write := range map[string]func(io.Writer, *sweep.Summary) error{
		"terminal": writeTerminal, JUnitFile: writeJUnit, MarkdownFile: writeMarkdown, PageFile: writePage,
	} {
		text := written(t, write, hostileSample(t))
		if at := strings.IndexFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }); at >= 0 || !strings.Contains(text, "é😀") {
			t.Errorf("%s: %.200q", name, text[max(at-100, 0):])
		}
	}
}

func TestJUnit(t *testing.T) {
	var suite junitSuite
	must(t, xml.Unmarshal([]byte(written(t, writeJUnit, hostileSample(t))), &suite))
	if got := [...]int{suite.Tests, len(suite.Cases), suite.Errors, suite.Failures, suite.Skipped}; got != [...]int{3, 3, 1, 1, 1} {
		t.Fatal(got)
	}
	if shown := quote.Line(hostile); suite.Cases[0].Error.Message != shown || suite.Cases[1].Failure.Message != shown || suite.Cases[2].Skipped == nil {
		t.Errorf("%+v", suite)
	}
}

func TestARunThatComparedNothingIsNotGreen(t *testing.T) {
	s := &sweep.Summary{Target: "tinkergraph-3.8"}
	if !strings.Contains(written(t, writeJUnit, s), `errors="1"`) || !strings.Contains(written(t, writeMarkdown, s), "could not check") ||
		!strings.Contains(written(t, writePage, s), `<h1 class="bad">could not check`) {
		t.Error("a report passes")
	}
}

func TestMarkdownKeepsHostileTextInCode(t *testing.T) {
	fence := ""
	for line := range strings.Lines(written(t, writeMarkdown, hostileSample(t))) {
		switch line = strings.TrimSpace(line); {
		case fence == "" && strings.HasSuffix(line, "`text"):
			fence = strings.TrimSuffix(line, "text")
		case fence != "" && strings.HasPrefix(line, fence):
			fence = ""
		case fence == "" && strings.Contains(strings.ReplaceAll(line, "```` "+quote.Line(hostile), ""), "injected"):
			t.Error("outside code:", line)
		}
	}
}

func TestMarkdownFitsAJobSummary(t *testing.T) {
	s := sample(t)
	for range 5000 {
		s.Findings = append(s.Findings, s.Findings[0])
	}
	if text := written(t, writeMarkdown, s); len(text) > 1<<20 || !strings.HasSuffix(text, "The rest is in report.html.\n") {
		t.Error(len(text))
	}
}

func TestSidesShowCommonRowsOnlyWhereTheyAreKnown(t *testing.T) {
	f := sample(t).Findings[0].Case
	want := Sides{Expected: []Row{{`"v[b]"`, true}, {`"v[a]"`, false}}, Actual: []Row{{`"v[c]"`, true}, {`"v[a]"`, false}}, Whole: true}
	if diff := cmp.Diff(want, SidesOf(f)); diff != "" {
		t.Error(diff)
	}
	f.Finding.Oracle = "partition"
	if diff := cmp.Diff(Sides{Expected: want.Expected[:1], Actual: want.Actual[:1]}, SidesOf(f)); diff != "" {
		t.Error(diff)
	}
}
