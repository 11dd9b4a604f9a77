package sweep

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

// losing is a real engine that loses the second row of the executions that it picks.
type losing struct {
	model.Target
	picks func(*gremlin.Query) bool
}

func (l losing) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	outcomes, err := l.Target.Run(ctx, batch)
	for i := range outcomes {
		if rows := outcomes[i].Result.Rows; len(rows) > 1 && l.picks(batch[i].Query.(*gremlin.Query)) {
			outcomes[i].Result.Rows = rows[:1]
		}
	}
	return outcomes, err
}

func TestATransactionIsBlamedOnlyIfTheFaultNeedsIt(t *testing.T) {
	engine := enginetest.Open(t, "hugegraph")
	f, err := corpus.Languages{gremlin.New(nil)}.Decode("case", strings.NewReader(
		`{language: gremlin, query: g.V(), graph: {vertex_labels: {p: []}, vertices: [{id: v1, label: p}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	for want, picks := range map[string]func(*gremlin.Query) bool{
		oracle.Both: func(*gremlin.Query) bool { return true },
		"in a transaction with uncommitted vertices": func(q *gremlin.Query) bool { return len(q.Uncommitted) > 0 },
	} {
		found, err := Shrink(t.Context(), &oracle.Judge{Target: losing{engine, picks}}, f.Case, oracle.All)
		if err != nil || found == nil || found.Finding.Wrong != want || found.Finding.Incomplete {
			t.Errorf("want it wrong %s, and found %+v, %v", want, found, err)
		}
	}
}
