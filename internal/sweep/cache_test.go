package sweep

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/catalog"
	"github.com/fuzzgen/fuzzgen/internal/enginetest"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// caching is a real engine behind a faulty cache of our own. It loses a row of a query if loses says so, given those since the load.
type caching struct {
	model.Target
	loses func(query string, before []string) bool
	seen  []string
}

func (c *caching) Info() model.Info {
	info := c.Target.Info()
	info.Caches = true
	return info
}

func (c *caching) Load(ctx context.Context, data model.Dataset) error {
	c.seen = nil
	return c.Target.Load(ctx, data)
}

func (c *caching) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	outcomes, err := c.Target.Run(ctx, batch)
	for i := range outcomes {
		if query, rows := batch[i].Query.String(), outcomes[i].Result.Rows; !batch[i].Unpushed {
			if c.loses(query, c.seen) && len(rows) > 0 {
				outcomes[i].Result.Rows = rows[1:]
			}
			c.seen = append(c.seen, query)
		}
	}
	return outcomes, err
}

func TestAFaultInACacheIsOneFindingThatReplays(t *testing.T) {
	engine := enginetest.Open(t, "tinkergraph")
	languages, err := catalog.Languages("")
	if err != nil {
		t.Fatal(err)
	}
	var round []model.Case
	f, err := languages.Decode("round", strings.NewReader(`{language: gremlin, query: g.V(), graph: {keys: {n: int}, vertex_labels: {p: [n]},
  vertices: [{id: v1, label: p, properties: {n: 1}}, {id: v2, label: p, properties: {n: 2}}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"g.V().has('n').fold()", "g.V().dedup().has('n', gt(0))", "g.V().dedup().hasLabel('p')", "g.V().dedup().id()"} {
		c := f.Case
		if c.Query, err = c.Language.Parse(text, c.Data); err != nil {
			t.Fatal(err)
		}
		round = append(round, c)
	}
	folds := func(query string) bool { return strings.Contains(query, "fold") }
	for name, c := range map[string]struct {
		loses          func(string, []string) bool
		wrong, earlier string
	}{
		"cold":        {func(q string, before []string) bool { return !slices.Contains(before, q) }, oracle.Pushed, ""},
		"warm":        {func(q string, before []string) bool { return slices.Contains(before, q) }, "the second time", ""},
		"after other": {func(q string, before []string) bool { return !folds(q) && slices.ContainsFunc(before, folds) }, oracle.Pushed, "g.V().fold()"},
	} {
		t.Run(name, func(t *testing.T) {
			target := &caching{Target: engine, loses: func(q string, before []string) bool { return strings.Contains(q, "dedup") && c.loses(q, before) }}
			summary, err := Run(t.Context(), target, Options{
				Language: f.Language, Oracles: oracle.All, Cases: len(round), Out: t.TempDir(),
				Rounds: func(yield func([]model.Case, error) bool) { yield(round, nil) },
			})
			if err != nil || len(summary.Findings) != 1 || !summary.Findings[0].IsNew() {
				t.Fatalf("found %+v, %v", summary.Findings, err)
			}
			var saved *corpus.File
			if saved, err = languages.Read(summary.Findings[0].File); err != nil {
				t.Fatal(err)
			}
			var earlier string
			for _, q := range saved.Earlier {
				earlier += q.String()
			}
			if saved.Query.String() != "g.V().dedup()" || saved.Finding.Wrong != c.wrong || earlier != c.earlier {
				t.Errorf("saved %s after %q, wrong %s", saved.Query, earlier, saved.Finding.Wrong)
			}
			if outcome, _, err := Replay(t.Context(), &oracle.Judge{Target: target}, saved); outcome != StillFails {
				t.Errorf("in replay it is %q, %v", outcome, err)
			}
		})
	}
}

func TestTriageKeepsToItsShareOfALongRun(t *testing.T) {
	for _, elapsed := range []time.Duration{30 * time.Minute, time.Hour, 8 * time.Hour} {
		if most := allowance(elapsed, false, true); most > elapsed*3/10 || allowance(elapsed, true, false) >= most {
			t.Errorf("after %s triage may take %s", elapsed, most)
		}
	}
}

func TestATimeoutOnLargeDataDoesNotUseUpAShortRun(t *testing.T) {
	large := &gremlin.Graph{Vertices: make([]gremlin.Element, corpus.LargeDataset+1)}
	s := &sweep{Options: Options{Duration: 5 * time.Minute}, start: time.Now().Add(-2 * time.Minute)}
	for symptom, want := range map[string]bool{"Timeout": false, model.EngineStuck: true, oracle.PlainFault: true} {
		if got := s.isDue(&hit{Case: model.Case{Data: large}, Divergence: &oracle.Divergence{Symptom: symptom}}); got != want {
			t.Errorf("%s is due: %t", symptom, got)
		}
	}
}
