package gremlin_test

import (
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
)

const people = `
keys: {n: int, s: string, f: float}
vertex_labels: {p: [n, s, f], q: [n]}
edge_labels:
  e: {from: p, to: p, keys: [n]}
vertices:
- {id: v1, label: p, properties: {n: 1, s: "😀", f: 0.1}}
- {id: v2, label: p, properties: {n: 2, s: "～"}}
- {id: v3, label: p, properties: {n: 2}}
- {id: v4, label: q}
- {id: v5, label: q, properties: {n: 9}}
edges:
- {label: e, from: v1, to: v2, properties: {n: 5}}
- {label: e, from: v1, to: v3}
- {label: e, from: v3, to: v3}
writes:
- {op: drop, id: v5}
- {op: set, id: e1, properties: {n: 6}}
`

// result reads "v1 v2" as two strings, and "1 2" as two integers.
func result(text string) model.Result {
	var values []model.Value
	for word := range strings.FieldsSeq(text) {
		if word[0] <= '9' {
			values = append(values, model.IntOf(int64(word[0]-'0')))
		} else {
			values = append(values, model.StringOf(word))
		}
	}
	return model.Result{Rows: model.SingleColumn(values)}
}

func TestTheEvaluatorAcceptsEachRightAnswerAndNoOther(t *testing.T) {
	graph := decodeGraph(t, people)
	for _, c := range []struct {
		target       model.Info
		query        string
		right, wrong string // results, with | between them
	}{
		{tinkerGraph, "g.V().id()", "v1 v2 v3 v4|v4 v3 v2 v1", "v1 v2 v3|v1 v2 v3 v4 v5"},
		{tinkerGraph, "g.E().values('n')", "6", "5"},
		{tinkerGraph, "g.V().has('n', neq(1)).id()", "v2 v3", "v2 v3 v4"},
		{tinkerGraph, "g.V().has('n', outside(7, 0)).id()", "v1 v2 v3", "v1 v1 v2 v2 v3 v3"},
		{tinkerGraph, "g.V().has('f', 0.1).id()", "v1", ""},
		{tinkerGraph, "g.V().limit(2).id()", "v1 v2|v4 v2", "v1|v1 v1|v1 v2 v3"},
		{tinkerGraph, "g.V().order().by('n').limit(2).id()", "v1 v2|v1 v3", "v2 v1|v2 v3"},
		{tinkerGraph, "g.V().order().by('s').id()", "v1 v2", "v2 v1"},
		{tinkerGraph, "g.V().limit(1).out().id()", "v2 v3|v3|", "v2|v1"},
		{tinkerGraph, "g.V().dedup().by('n').id()", "v1 v2|v3 v1", "v1 v2 v3|v2 v3|v1 v2 v4"},
		{hugeGraph, "g.V().dedup().by('n').id()", "v1 v2 v4", "v1 v2"},
		{tinkerGraph, "g.V('v1').out('e', 'e').count()", "4", "2"},
		{hugeGraph, "g.V('v1').out('e', 'e').count()", "2", "4"},
		{tinkerGraph, "g.V('v3').bothE().count()", "3", "2"},
		{tinkerGraph, "g.V('v2').inE().otherV().id()", "v1", "v2"},
		{tinkerGraph, "g.V('v1').emit().repeat(out()).times(2).id()", "v1 v2 v3 v3", "v2 v3 v3|v1 v2 v3"},
		{tinkerGraph, "g.V().where(out().count().is(lt(-2))).id()", "", "v2 v4"},
		{tinkerGraph, "g.V().union(out().count(), limit(1).count())", "3 1|1 3", "3 4"},
		{tinkerGraph, "g.V().as('a').out().where(eq('a')).id()", "v3", "v2 v3"},
		{tinkerGraph, "g.V().choose(label()).option('q', constant('x')).count()", "4", "1"},
		{janusGraph, "g.V().choose(label()).option('q', constant('x')).count()", "1", "4"},
		{tinkerGraph, "g.V('v1').union(path(), fold()).dedup().count()", "2", "1"},
		{tinkerGraph, "g.V().values('n').sum()", "5", "3"},
		{tinkerGraph, "g.V().hasLabel('q').values('n').max()", "", "0"},
	} {
		q, err := language.Parse(c.query, graph)
		if err != nil {
			t.Fatalf("%s: %v", c.query, err)
		}
		answer, err := q.(model.Evaluator).Evaluate(c.target)
		if err != nil {
			t.Fatalf("%s: %v", c.query, err)
		}
		for right := range strings.SplitSeq(c.right, "|") {
			if diff := answer.Diff(result(right)); diff != nil {
				t.Errorf("%s on %s: [%s] is right, but: %s", c.query, c.target.Engine, right, diff)
			}
		}
		for wrong := range strings.SplitSeq(c.wrong, "|") {
			if answer.Diff(result(wrong)) == nil {
				t.Errorf("%s on %s: [%s] is wrong, but was accepted", c.query, c.target.Engine, wrong)
			}
		}
	}
}

func TestTheEvaluatorAbstainsWhereItCannotKnow(t *testing.T) {
	graph := decodeGraph(t, people)
	for _, query := range []string{
		"g.V().valueMap()",
		"g.V().union(values('n').sum(), values('n')).dedup()",
		"g.V().as('a').select('a').by(select('a'))",
		"g.V().has('n', gt('a'))",
		"g.V().optional(out().limit(1))",
		"g.V().out().local(out().count())",
		"g.V().out().local(local(out().count()))",
		"g.V().out().optional(local(out().limit(1)))",
		"g.V().order().by('n')",
	} {
		q, err := language.Parse(query, graph)
		if err != nil {
			t.Fatalf("%s: %v", query, err)
		}
		if _, err := q.(model.Evaluator).Evaluate(janusGraph); err == nil {
			t.Errorf("%s: it should abstain", query)
		}
	}
}
