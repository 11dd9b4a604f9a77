package suite

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// A memo is a loaded server that runs each execution once, so that the oracles judge the very answers that the report has.
type memo struct {
	*target.HugeGraph
	info     model.Info
	outcomes map[memoKey]model.Outcome
}

type memoKey struct {
	query string
	how   model.Execution
}

func newMemo(server *target.HugeGraph) *memo {
	return &memo{server, server.Info(), map[memoKey]model.Outcome{}}
}

func (m *memo) Info() model.Info { return m.info }

func (*memo) Load(context.Context, model.Dataset) error { return nil }

func keyOf(e model.Execution) memoKey {
	k := memoKey{e.Query.String(), e}
	k.how.Query = nil
	return k
}

func (m *memo) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	fresh := slices.DeleteFunc(slices.Clone(batch), func(e model.Execution) bool { _, known := m.outcomes[keyOf(e)]; return known })
	outcomes, err := m.HugeGraph.Run(ctx, fresh)
	if err != nil {
		return nil, err
	}
	for i, e := range fresh {
		m.outcomes[keyOf(e)] = outcomes[i]
	}
	outcomes = make([]model.Outcome, len(batch))
	for i, e := range batch {
		outcomes[i] = m.outcomes[keyOf(e)]
	}
	return outcomes, nil
}

// faults has the single-server oracles judge a script, through its own interface only.
func (r *runner) faults(ctx context.Context, s script, q model.Query, outcomes []model.Outcome) ([]string, error) {
	if s.kind == plan || s.kind == misfit || s.kind == stability {
		return nil, nil
	}
	if len(s.queries) > 1 {
		if d := r.record(s, outcomes...).Digest; d != nil && d.N > d.Uniq {
			return []string{fmt.Sprintf("paging: the ranges overlap in %d ids", d.N-d.Uniq)}, nil
		}
		return nil, nil
	}
	names := []string{"error", "pushdown", "evaluator", "repeat", "paging"}
	if s.pageSize == 0 {
		names = append(names, "rest")
	}
	oracles, _ := oracle.Named(names...)
	r.server.info.Cursors, r.server.info.Caches, r.server.info.Transactions = []model.Interface{s.via}, s.kind == twice, false
	report, err := (&oracle.Judge{Target: r.server}).Case(ctx, model.Case{Language: r.Language, Data: r.graph, Query: q, PageSize: s.pageSize}, oracles)
	if err != nil {
		return nil, err
	}
	var faults []string
	for _, d := range report.Divergences() {
		if len(d.Suspects) == 0 { // or the fault is in another query
			faults = append(faults, d.Oracle+": "+d.Message)
		}
	}
	if whole := r.server.outcomes[keyOf(model.Execution{Query: q})]; s.pageSize > 0 && whole.Failure == nil && outcomes[0].Failure == nil {
		faults = append(faults, boundaries(r.ids(s, whole.Result.Rows), r.ids(s, outcomes[0].Result.Rows), outcomes[0].Pages)...)
	}
	return faults, nil
}

// wrong holds an outcome against the evaluator, where the graph changes under the query.
func (r *runner) wrong(q *gremlin.Query, outcome model.Outcome) []string {
	answer, err := q.Evaluate(r.server.Info())
	if err != nil || outcome.Failure != nil {
		return nil
	}
	if diff := answer.Diff(outcome.Result); diff != nil {
		return []string{"evaluator: " + diff.String()}
	}
	return nil
}

// boundaries says which ids repeat or vanish where. A missing id is placed by its neighbour in the unpaged answer.
func boundaries(whole, paged []string, pages []int) []string {
	const mostLines = 6
	var places []string
	idsAt := map[string][]string{}
	note := func(place, id string) {
		if idsAt[place] == nil {
			places = append(places, place)
		}
		idsAt[place] = append(idsAt[place], id)
	}
	owed, pageOf := map[string]int{}, map[string]int{}
	for _, id := range whole {
		owed[id]++
	}
	for i, size := range pages {
		for _, id := range paged[:size] {
			if owed[id]--; owed[id] < 0 && pageOf[id] > 0 {
				note(fmt.Sprintf("page %d repeats from page %d", i+1, pageOf[id]), id)
			}
			pageOf[id] = i + 1
		}
		paged = paged[size:]
	}
	place := "missing before page 1"
	for _, id := range whole {
		if pageOf[id] == 0 {
			note(place, id)
		} else {
			place = fmt.Sprintf("missing after an id of page %d", pageOf[id])
		}
	}
	var lines []string
	for _, place := range places[:min(mostLines, len(places))] {
		ids := idsAt[place]
		lines = append(lines, fmt.Sprintf("%s: %s%s", place, strings.Join(ids[:min(3, len(ids))], ", "), more(len(ids)-3, "")))
	}
	if len(places) > mostLines {
		lines = append(lines, strings.TrimSpace(more(len(places)-mostLines, " places")))
	}
	return lines
}

func more(count int, what string) string {
	if count <= 0 {
		return ""
	}
	return fmt.Sprintf(" and %d more%s", count, what)
}
