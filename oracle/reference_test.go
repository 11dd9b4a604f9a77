package oracle_test

import (
	"context"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/enginetest"
	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// shared lets one real engine be both sides of a comparison, which load the same data.
type shared struct {
	model.Target
	mu sync.Mutex
}

func (s *shared) Load(ctx context.Context, data model.Dataset) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Target.Load(ctx, data)
}

func (s *shared) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Target.Run(ctx, batch)
}

type fault = func(model.Execution, *model.Outcome)

func TestReferenceMarksEachDifference(t *testing.T) {
	opened := enginetest.Open(t, "tinkergraph")
	engine, languages := &shared{Target: opened}, corpus.Languages{gremlin.New(nil)}

	const filter, unmodelled = "g.V().has('n', gt(1))", "g.V().valueMap()"
	sound, wrong := func(model.Execution, *model.Outcome) {}, losesARow(having(""))
	crash, refusal := fails(model.Failure{Class: "Crash", Message: "a"}), fails(model.Failure{Class: "No", Refusal: "no index"})
	blanks := func(_ model.Execution, o *model.Outcome) {
		for i := range o.Result.Rows {
			o.Result.Rows[i] = model.Row{model.MapOf()}
		}
	}
	scans := func(_ model.Execution, o *model.Outcome) {
		if o.Plan != nil {
			o.Plan.Scans[0].Pushed = nil
		}
	}
	for _, c := range []struct {
		name, query string
		head, base  fault
		want        oracle.Mark
	}{
		{"the same", filter, sound, sound, ""},
		{"a shared wrong answer", filter, wrong, wrong, ""},
		{"a shared crash", filter, crash, crash, ""},
		{"a crash that moved", filter, crash, fails(model.Failure{Class: "Crash", Message: "a", Frame: "Other.place"}), ""},
		{"a new wrong answer", filter, wrong, sound, oracle.Regression},
		{"a new crash", filter, crash, sound, oracle.Regression},
		{"a mended answer", filter, sound, wrong, oracle.Fix},
		{"a mended crash", filter, sound, crash, oracle.Fix},
		{"another crash", filter, crash, fails(model.Failure{Class: "Crash", Message: "b"}), oracle.Changed},
		{"a new refusal", filter, refusal, sound, oracle.Changed},
		{"a refusal that went", filter, sound, refusal, oracle.Fix},
		{"rows that no oracle can judge", unmodelled, blanks, sound, oracle.Changed},
		{"pushdown lost", filter, scans, sound, oracle.Changed},
		{"pushdown gained", filter, sound, scans, oracle.Fix},
		{"pushdown gained beside a shared wrong answer", filter, wrong, both(wrong, scans), oracle.Fix},
		{"pushdown gained at the price of a wrong answer", filter, wrong, scans, oracle.Regression},
	} {
		t.Run(c.name, func(t *testing.T) {
			f, err := languages.Decode("case", strings.NewReader(threeVertices+c.query))
			must(t, err)
			head := &counted{tampered: &tampered{Target: engine, fault: c.head}}
			base := &oracle.Judge{Target: &counted{tampered: &tampered{Target: engine, fault: c.base}}, Witness: true}
			wantMark(t, &oracle.Judge{Target: head, Reference: base}, f.Case, c.want)

			// A record of the reference must give the same verdict.
			name := filepath.Join(t.TempDir(), "run")
			record, err := corpus.CreateRun(name, base.Info(), 1)
			must(t, err)
			report, err := base.Case(t.Context(), f.Case, oracle.All)
			must(t, err)
			record.Add(report)
			must(t, record.Close())
			run, err := languages.ReadRun(name)
			must(t, err)
			if run.Cases != 1 {
				t.Fatalf("the record has %d cases", run.Cases)
			}
			for cases, err := range run.Rounds() {
				must(t, err)
				wantMark(t, &oracle.Judge{Target: head, Reference: run}, cases[0], c.want)
			}
		})
	}
}

func TestAFaultThatTakesLuckIsShared(t *testing.T) {
	engine := &shared{Target: enginetest.Open(t, "tinkergraph")}
	f, err := corpus.Languages{gremlin.New(nil)}.Decode("case", strings.NewReader(threeVertices+"g.V()"))
	must(t, err)
	for wrongFrom, want := range map[int]bool{4: true, 100: false} {
		runs := 0
		late := losesARow(func(e model.Execution) bool {
			if !e.Unpushed && !e.Explain {
				runs++
			}
			return runs >= wrongFrom
		})
		judge := &oracle.Judge{
			Target:    &tampered{Target: engine, fault: losesARow(having(""))},
			Reference: &oracle.Judge{Target: &tampered{Target: engine, fault: late}, Witness: true},
		}
		report, err := judge.Case(t.Context(), f.Case, nil)
		if must(t, err); len(report.Divergences()) != 1 {
			t.Fatalf("the verdicts are %v", report.Verdicts)
		}
		if got, err := judge.IsShared(t.Context(), f.Case, report.Divergences()[0], 6); err != nil || got != want {
			t.Errorf("with a reference that is wrong from run %d on: %t, %v", wrongFrom, got, err)
		}
	}
}

func both(first, second fault) fault {
	return func(e model.Execution, o *model.Outcome) {
		first(e, o)
		second(e, o)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantMark(t *testing.T, judge *oracle.Judge, c model.Case, want oracle.Mark) {
	t.Helper()
	report, err := judge.Case(t.Context(), c, oracle.All)
	must(t, err)
	var got oracle.Mark
	for _, d := range report.Divergences() {
		got += d.Change.Mark
		_, again, err := judge.Again(t.Context(), []model.Case{c}, d)
		if must(t, err); again == nil {
			t.Errorf("shrinking would not see %q again", d.Symptom)
		}
	}
	if got != want {
		t.Errorf("got %q, want %q, against a record: %t", got, want, judge.Reference.IsRecord())
	}
}

func TestRESTAndTransactionsAreJudged(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs HugeGraph")
	}
	opened, err := target.Open(t.Context(), target.Options{})
	must(t, err)
	defer opened.Close()
	engine := &tampered{Target: opened}
	judge := oracle.Judge{Target: engine}
	byREST := losesARow(func(e model.Execution) bool { return e.Via == model.REST && e.PageSize == 0 })
	blind := func(e model.Execution, o *model.Outcome) {
		if len(e.Query.(*gremlin.Query).Uncommitted) > 0 {
			o.Result.Rows = o.Result.Rows[:3]
		}
	}
	for _, c := range []struct {
		query string
		fault fault
		want  string
	}{
		{"g.V().hasLabel('p')", func(model.Execution, *model.Outcome) {}, ""},
		{"g.V().range(1, 2)", func(model.Execution, *model.Outcome) {}, ""},
		{"g.V().skip(1)", byREST, "rest"},
		{"g.V().hasLabel('p')", blind, "repeat"},
	} {
		f, err := corpus.Languages{gremlin.New(nil)}.Decode("case", strings.NewReader(threeVertices+c.query))
		must(t, err)
		engine.fault = c.fault
		report, err := judge.Case(t.Context(), f.Case, oracle.All)
		must(t, err)
		got := ""
		for _, d := range report.Divergences() {
			got += d.Oracle
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q: %v", c.query, got, c.want, report.Verdicts)
		}
	}
}
