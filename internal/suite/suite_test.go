package suite

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryCaseFitsTheDataOfItsSection(t *testing.T) {
	scripts, err := readScripts()
	check(t, err)
	runners, names := map[string]*runner{}, map[string]bool{}
	for _, section := range Sections {
		graph := dataset(partsFor([]string{section}), 30)
		if kept := graph.Keep(slices.Repeat([]bool{true}, graph.Size())); kept.Size() != graph.Size() {
			t.Errorf("%s: only %d of %d elements fit the schema", section, kept.Size(), graph.Size())
		}
		runners[section] = &runner{Options: Options{Language: gremlin.New(nil)}, graph: graph}
	}
	for _, s := range scripts {
		if names[s.section+s.name] || strings.Contains(strings.ToLower(s.name), "size") != (s.pageSize > 0) {
			t.Errorf("%s %s is there twice, or has no page size", s.section, s.name)
		}
		names[s.section+s.name] = true
		for _, text := range s.queries {
			q, err := runners[s.section].query(s, text)
			check(t, err)
			if _, listable := q.Listing(); s.via == model.REST && !listable {
				t.Errorf("%s has no REST form", text)
			}
		}
	}
}

func set(name string, ids ...string) *Record {
	return &Record{Section: "S", Name: name, Digest: digestOf(ids)}
}

func failed(name string) *Record { return &Record{Section: "S", Name: name, Err: new("no")} }

func TestCompareGivesEachClass(t *testing.T) {
	oracle := &Report{Cases: []*Record{
		set("ok", "a", "b"), set("paged", "a", "a"), set("dup", "a"), set("other", "a", "b"), set("target", "a"), failed("oracle"), failed("both"), set("gone"),
	}}
	target := &Report{Cases: []*Record{
		set("ok", "b", "a"), set("paged", "a", "a"), set("dup", "a", "a"), set("other", "b", "c"), failed("target"), set("oracle"), failed("both"), set("new"),
	}}
	name := filepath.Join(t.TempDir(), "target.json")
	check(t, target.Save(name))
	target, err := ReadReport(name)
	check(t, err)
	var out strings.Builder
	got := Compare(&out, oracle, target, CompareOptions{IDs: true})
	if want := (Tally{OK: 2, Dup: 1, Mismatch: 1, TargetErr: 1, OracleErr: 1, BothErr: 1, New: 1, Missing: 1, Fault: 1}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for _, want := range []string{"only-oracle=1 only-target=1", "only-oracle: ['a']", "only-target: ['c']", "on both    S paged"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in:\n%s", want, out.String())
		}
	}
}

func TestBoundariesNameTheIDsAndTheirPages(t *testing.T) {
	got := boundaries(strings.Fields("a b c d e"), strings.Fields("a b b c e"), []int{2, 2, 1})
	if want := []string{"page 2 repeats from page 1: b", "missing after an id of page 2: d"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALookupThatBecameAScanIsFlagged(t *testing.T) {
	report := &ScaleReport{Ledger: Ledger{Vertices: 1_000_000}, ScanSeconds: 4}
	pushed, bare := &model.Plan{Scans: []model.Scan{{Pushed: []model.Push{{Token: "FILTER"}}}}}, &model.Plan{Scans: []model.Scan{{}}}
	one := model.Outcome{Result: model.Result{Rows: []model.Row{{text("a")}}}}
	for _, c := range []struct {
		plan    *model.Plan
		outcome model.Outcome
		seconds float64
		want    string
	}{
		{pushed, one, 0.01, ""},
		{bare, one, 0.01, flagScan},
		{pushed, one, 3, flagScan},
		{pushed, model.Outcome{Failure: &model.Failure{Class: "Timeout"}}, 10, flagScan},
		{pushed, model.Outcome{}, 0.01, flagWrong},
	} {
		if got, why := report.judge(lookup{rows: 1}, c.plan, c.outcome, c.seconds); got != c.want {
			t.Errorf("%+v: got %q (%s)", c, got, why)
		}
	}
}

// published reads a report from the results folder of hugegraph-oracle-suite.
func published(t *testing.T, name string) *Report {
	t.Helper()
	dir := os.Getenv("FUZZGEN_SUITE_RESULTS")
	if dir == "" {
		t.Skip("set FUZZGEN_SUITE_RESULTS to the results folder of hugegraph-oracle-suite")
	}
	report, err := ReadReport(filepath.Join(dir, name))
	check(t, err)
	return report
}

func TestPublishedReportsGiveThePublishedCounts(t *testing.T) {
	got := Compare(io.Discard, published(t, "master_oracle.json"), published(t, "master_hstore.json"), CompareOptions{})
	if want := (Tally{OK: 114, Mismatch: 16, TargetErr: 38, BothErr: 6}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
