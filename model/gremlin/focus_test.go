package gremlin_test

import (
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
)

func TestFormsOfOneFaultHaveOneTrigger(t *testing.T) {
	graph := decodeGraph(t, `
keys: {n: int}
vertex_labels: {p: [n]}
edge_labels: {e: {from: p, to: p}}
vertices: [{id: v1, label: p, properties: {n: 1}}, {id: v2, label: p}]
edges: [{id: e1, label: e, from: v1, to: v2}]
writes: [{op: drop, id: v2}]`)
	for _, c := range []struct {
		cure, difference, trigger string
		queries                   []string
	}{
		{"CountStrategy", "", "count-below-zero", []string{"V().filter(outE().count().is(lt(0)))", "E().where(hasLabel('e').count().is(lte(-1)))"}},
		{"CountStrategy", "", "count-connective", []string{"V().count().is(between(1, 2))", "V().not(count().is(eq(0).or(gt(1))))"}},
		{"CountStrategy", "", "count-in-branch", []string{"V().or(has('n').outE().count().is(0))", "V().and(barrier().count().is(lt(1)))"}},
		{"CountStrategy", "", "count-as-branch", []string{"V().and(has('n'), count().is(gt(0)))"}},
		{"CountStrategy", "", "count filter is-tested", []string{"V().filter(count().is(2))"}},
		{"EarlyLimitStrategy", "", "window-past-child", []string{"V().map(outE()).limit(1)", "V().map(has('n')).id().skip(1)"}},
		{"EarlyLimitStrategy", "", "window-after-merge", []string{"V().limit(2).limit(2).out().limit(1)", "V().limit(2).id().limit(2).count().limit(1)"}},
		{"EarlyLimitStrategy", "", "merge-to-nothing", []string{"V().limit(1).skip(1).count()", "V().limit(0).limit(1).fold()"}},
		{"InlineFilterStrategy", "", "hop-labels-twice", []string{"V().outE().hasLabel('e', 'e')", "V().inE().hasLabel(eq('e').or(eq('e'))).count()"}},
		{"InlineFilterStrategy", "", "hop-labels-joined", []string{"V().inE().hasLabel('e').hasLabel(within('e'))"}},
		{"HugeGraphStepStrategy", "", "offset two-windows window", []string{"V().limit(2).barrier().skip(1)", "V().limit(2).skip(1).limit(1)"}},
		{"HugeGraphStepStrategy", model.RepeatedRows, "both-alternatives", []string{"V().has('n', eq(1).or(lt(3)))", "V().hasLabel(eq('p').or(lt('q')))"}},
		{"HugeGraphStepStrategy", model.RepeatedRows, "has or range", []string{"V().has('n', eq(1).or(gt(3)))"}},
		{"HugeGraphStepStrategy", model.MissingRows, "both-alternatives has or range", []string{"V().has('n', eq(1).or(lt(3)))"}},
		{"HugeGraphStepStrategy", "", "nothing unequal without-nothing", []string{"V().has('n', without())", "V().hasId(without())"}},
		{"", "", "orphans", []string{"E().hasLabel('e').skip(1)", "E().hasLabel('e')"}},
	} {
		for _, text := range c.queries {
			q, err := language.Parse("g."+text, graph)
			if err != nil {
				t.Fatal(err)
			}
			trigger, _ := q.(model.Focuser).Focus(c.cure, c.difference)
			if got := strings.TrimSuffix(strings.Join(trigger, " "), " writes"); got != c.trigger {
				t.Errorf("%s, cured by %q, has the trigger %q and not %q", text, c.cure, got, c.trigger)
			}
		}
	}
}
