package oracle_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/enginetest"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/oracle"
)

const threeVertices = `
language: gremlin
graph:
  keys: {n: int}
  vertex_labels: {p: [n]}
  vertices:
  - {id: v1, label: p, properties: {n: 1}}
  - {id: v2, label: p, properties: {n: 2}}
  - {id: v3, label: p, properties: {n: 3}}
page_size: 1
query: `

// tampered is a real engine with a planted fault.
type tampered struct {
	model.Target
	fault func(model.Execution, *model.Outcome)
	down  error
}

func (f *tampered) Info() model.Info {
	info := f.Target.Info()
	info.Caches = true
	return info
}

func (f *tampered) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	if f.down != nil {
		return nil, f.down
	}
	outcomes, err := f.Target.Run(ctx, batch)
	for i := range outcomes {
		f.fault(batch[i], &outcomes[i])
	}
	return outcomes, err
}

func losesARow(when func(model.Execution) bool) func(model.Execution, *model.Outcome) {
	return func(e model.Execution, o *model.Outcome) {
		if when(e) && len(o.Result.Rows) > 0 {
			o.Result.Rows = o.Result.Rows[1:]
		}
	}
}

func having(text string) func(model.Execution) bool {
	return func(e model.Execution) bool { return strings.Contains(e.Query.String(), text) }
}

func fails(failure model.Failure) func(model.Execution, *model.Outcome) {
	return func(e model.Execution, o *model.Outcome) {
		if !e.Unpushed {
			*o = model.Outcome{Failure: &failure}
		}
	}
}

func TestEachOracleSeesItsKindOfFaultAndNoOther(t *testing.T) {
	opened := enginetest.Open(t, "tinkergraph")
	engine := &tampered{Target: opened}
	judge := oracle.Judge{Target: engine}
	read := func(query string) model.Case {
		f, err := corpus.Languages{gremlin.New(nil)}.Decode("case", strings.NewReader(threeVertices+query))
		if err != nil {
			t.Fatal(err)
		}
		return f.Case
	}

	const filter = "g.V().has('n', gt(1))"
	pushed := func(e model.Execution) bool { return !e.Unpushed }
	for _, c := range []struct {
		name, query string
		fault       func(model.Execution, *model.Outcome)
		want        []string // "oracle: wrong execution"
	}{
		{"no fault", filter, func(model.Execution, *model.Outcome) {}, nil},
		{"pushed", filter, losesARow(pushed), []string{"pushdown: with pushdown"}},
		{"unpushed", filter, losesARow(func(e model.Execution) bool { return e.Unpushed }), []string{"pushdown: without pushdown"}},
		{"both", filter, losesARow(having("")), []string{"evaluator: with and without pushdown"}},
		{"beyond the evaluator", "g.V().valueMap()", losesARow(pushed), []string{"pushdown: "}},
		{"a range", filter, losesARow(having("range(1, 2)")), []string{"paging: paged by range"}},
		{"the opposite filter", filter, losesARow(having("lte(1)")), []string{"partition: "}},
		{"a cache", filter, losesARow(func(e model.Execution) bool { return e.Repeat > 0 }), []string{"repeat: the second time"}},
		{"a crash", filter, fails(model.Failure{Class: "NullPointerException"}), []string{"error: with pushdown"}},
		{"a valid query rejected", filter, fails(model.Failure{Class: "Syntax", Rejected: true}), []string{"error: with pushdown"}},
		{"a refusal", filter, fails(model.Failure{Class: "NoIndex", Refusal: "no index"}), nil},
		{"a declared answer", "g.V().count()\nexpect: {values: [4]}", func(model.Execution, *model.Outcome) {}, []string{"expect: with pushdown"}},
		{"another right answer", "g.V().limit(1).id()", func(e model.Execution, o *model.Outcome) {
			if !e.Unpushed {
				o.Result.Rows = []model.Row{{model.StringOf("v3")}}
			}
		}, nil},
	} {
		engine.fault = c.fault
		report, err := judge.Case(t.Context(), read(c.query), oracle.All)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, d := range report.Divergences() {
			got = append(got, d.Oracle+": "+d.Wrong)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}

	engine.down = errors.New("connection refused")
	if report, err := judge.Case(t.Context(), read(filter), oracle.All); report != nil || !errors.Is(err, engine.down) {
		t.Errorf("a dead engine gave %v, %v", report, err)
	}
}
