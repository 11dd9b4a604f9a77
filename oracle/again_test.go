package oracle_test

import (
	"context"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/enginetest"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// counted is a real engine with a planted fault, and without a cache.
type counted struct {
	*tampered
	executions int
}

func (c *counted) Info() model.Info { return c.Target.Info() }

func (c *counted) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	c.executions += len(batch)
	return c.tampered.Run(ctx, batch)
}

func TestAgainRulesACaseOutInOneExecution(t *testing.T) {
	opened := enginetest.Open(t, "tinkergraph")
	engine := &counted{tampered: &tampered{Target: opened}}
	judge := oracle.Judge{Target: engine}
	read := func(query string) model.Case {
		f, err := corpus.Languages{gremlin.New(nil)}.Decode("case", strings.NewReader(threeVertices+query))
		if err != nil {
			t.Fatal(err)
		}
		return f.Case
	}
	always := func(model.Execution) bool { return true }
	for name, fault := range map[string]func(model.Execution, *model.Outcome){
		"an error":               fails(model.Failure{Class: "Broken"}),
		"wrong in both modes":    losesARow(always),
		"wrong with pushdown":    losesARow(func(e model.Execution) bool { return !e.Unpushed }),
		"wrong without pushdown": losesARow(func(e model.Execution) bool { return e.Unpushed }),
	} {
		engine.fault = func(e model.Execution, o *model.Outcome) {
			if having("dedup")(e) {
				fault(e, o)
			}
		}
		report, err := judge.Case(t.Context(), read("g.V().dedup().values('n')"), oracle.All)
		if err != nil || len(report.Divergences()) == 0 {
			t.Fatalf("%s was not seen: %v", name, err)
		}
		seen := report.Divergences()[0]
		cases := []model.Case{read("g.V().values('n')"), read("g.V().dedup()"), read("g.V().dedup().id()")}
		if first, d, err := judge.Again(t.Context(), cases, seen); err != nil || first != 1 || d.Symptom != seen.Symptom {
			t.Errorf("%s: the second case is the first with the fault, and it gave %d, %v, %v", name, first, d, err)
		}
		engine.executions = 0
		if first, d, err := judge.Again(t.Context(), cases[:1], seen); err != nil || first >= 0 || engine.executions != 1 {
			t.Errorf("%s: a case without the fault gave %v, %v after %d executions", name, d, err, engine.executions)
		}
	}
}
