package target_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/internal/enginetest"
	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/model"
)

func TestEngines(t *testing.T) {
	for _, e := range []struct{ name, label, strategy, pushedStep string }{
		{"hugegraph", "hugegraph-1.7", "HugeGraphStepStrategy", "HugeGraphStep"},
		{"tinkergraph", "tinkergraph-3.8", "TinkerGraphStepStrategy", "TinkerGraphStep"},
		{"janusgraph", "janusgraph-1.1", "JanusGraphStepStrategy", "JanusGraphStep"},
	} {
		t.Run(e.name, func(t *testing.T) {
			url := enginetest.Start(t, e.name).URL()
			t.Run("queries", func(t *testing.T) {
				s := open(t, target.Options{Target: url + "/"}).load(sampleGraph(t))
				if got := s.Info().Label; got != e.label {
					t.Errorf("label %s, want %s", got, e.label)
				}
				testAnswers(s)
				testTwin(s, e.strategy, e.pushedStep)
				testOrders(s, e.pushedStep)
				testFailures(s)
				testBatch(s)
				testReload(s)
			})
			t.Run("lease", func(t *testing.T) { testLease(t, url) })
			t.Run("foreign data", func(t *testing.T) { testForeignData(t, url, e.name) })
			if e.name == "hugegraph" {
				t.Run("collections", func(t *testing.T) { testCollections(open(t, target.Options{Target: url})) })
				t.Run("restart of a sick engine", func(t *testing.T) { testSickEngine(t, url) })
				t.Run("faulty proxy", func(t *testing.T) { testFaultyProxy(t, url) })
			}
			if e.name != "janusgraph" {
				t.Run("killed run", func(t *testing.T) { testKilledRun(t, url) })
				t.Run("TLS and password", func(t *testing.T) { testTLS(t, url) })
			}
		})
	}
}

// An engine that is ours alone is cleared after a large graph, which the reloads that follow must survive.
func TestPrivateHugeGraph(t *testing.T) {
	s := open(t, target.Options{})
	testPaging(s)
	testReload(s)
}

func testAnswers(s session) {
	const uuid = "123e4567-e89b-12d3-a456-426614174001"
	for _, c := range [][2]string{
		{`g.V()`, `"v[` + uuid + `]" "v[7]" "v[a1]" "v[k1]" "v[v-3]" "v[v1]" "v[v2]"`},
		{`g.V().count()`, `7`}, // the lease's mark is not among them
		{`g.V().id()`, `"` + uuid + `" "a1" "k1" "v-3" "v1" "v2" 7`},
		{`g.E().id()`, `"e1" "e2" "e3" "e4"`},
		{`g.V('k1', 'a1', 7L, 'v4', 'none').both()`, `"v[` + uuid + `]" "v[a1]" "v[k1]"`},
		{`g.E().hasId(within('e1', 'e3'))`, `"e[e1]" "e[e3]"`},
		{`g.E('e1').inV().path()`, `["e[e1]", "v[v2]"]`},
		{`g.V('v1').values('l', 'd', 'f', 'y', 'ok', 't', 'b')`, `"2020-01-02T03:04:05.678Z" "AQID" -0 -3 50.1 9223372036854775807 true`},
		{`g.V().hasLabel('p').has('s', "a'\"\\\${x}\né😀").values('s')`, `"a'\"\\${x}\né😀"`},
		{`g.V('v1').has('f', 50.1f).count()`, `1`},
		{`g.V('v2').elementMap()`, `{"id": "v2", "label": "p", "n": 20}`},
		{`g.E('e1').properties('w')`, `{"key": "w", "value": 10}`},
		{`g.V().hasLabel('p').has('n', inside(1, 20))`, `"v[v-3]"`},
		{`g.V().hasLabel('p').has('n', gt(1).and(lt(5)).or(eq(20)))`, `"v[v-3]" "v[v2]"`},
		{`g.V().hasLabel('p').has('txt', Text.contains('big'))`, `"v[v1]"`},
		{`g.V('v1').out().barrier()`, `"v[v2]" "v[v2]"`},
		{`g.V('v1').out().aggregate('x').cap('x')`, `["v[v2]", "v[v2]"]`},
		{`g.V('v1', 'v2', 'k1').groupCount().by(T.label).unfold()`, `{"k": 1} {"p": 2}`},
	} {
		s.expect(c[0], c[1])
	}
}

// CountStrategy adds a range only if it follows InlineFilterStrategy, which it may or may not.
func testOrders(s session, pushedStep string) {
	ranged := map[bool]int{}
	for order := 1; order <= 12; order++ {
		plan := func() string {
			return s.run(`g.V().has('n', 1).out().count().filter(__.is(gt(1)))`, model.Execution{Explain: true, Order: order}).Plan.Text
		}
		got := plan()
		if ranged[strings.Contains(got, "Range")]++; got != plan() || strings.Contains(got, "TraversalFilterStep") || !strings.Contains(got, pushedStep) {
			s.t.Errorf("in order %d the plan is %s, and then %s", order, got, plan())
		}
	}
	if len(ranged) < 2 {
		s.t.Errorf("all orders give one plan: %v", ranged)
	}
}

func testTwin(s session, strategy, pushedStep string) {
	const text = `g.V().hasLabel('p').has('n', 1).out().count()`
	plan := func(how model.Execution) string {
		how.Explain = true
		return s.run(text, how).Plan.Text
	}
	if got := plan(model.Execution{}); !strings.Contains(got, pushedStep) {
		s.t.Errorf("the optimised plan has no %s: %s", pushedStep, got)
	}
	if got := plan(model.Execution{Without: strategy}); strings.Contains(got, pushedStep) || !strings.Contains(got, "(OUT,edge)") {
		s.t.Errorf("the plan without %s alone is %s", strategy, got)
	}
	const plain = "[GraphStep(vertex,[]), HasStep([~label.eq(p), n.eq(1)]), VertexStep(OUT,vertex), CountGlobalStep]"
	if got := plan(model.Execution{Unpushed: true}); got != plain {
		s.t.Errorf("the twin's plan is %s", got)
	}
}

func testFailures(s session) {
	crash := s.run(`g.V('v1').values('s').sum()`, model.Execution{}).Failure
	if crash == nil || crash.Refusal != "" || crash.Rejected || crash.Class != "ClassCastException" || crash.Frame == "" {
		s.t.Errorf("summing text gives %+v", crash)
	}
	if rejected := s.run(`g.V().limit('a')`, model.Execution{}).Failure; rejected == nil || !rejected.Rejected {
		s.t.Errorf("a text limit gives %+v", rejected)
	}
	if large := s.run(`g.V('v1').repeat(__.both()).times(22)`, model.Execution{}).Failure; large == nil || large.Refusal == "" {
		s.t.Errorf("four million results give %+v", large)
	}
}

// The batch is too large for one request, and has failures among its answers.
func testBatch(s session) {
	var batch []model.Execution
	for i := range 700 {
		text := fmt.Sprintf(`g.V('v1').constant(%d)`, i)
		if i%50 == 0 {
			text += `.limit('a')`
		}
		batch = append(batch, model.Execution{Query: query(s.t, text), Unpushed: i%2 == 0, Repeat: i % 3})
	}
	outcomes, err := s.Run(s.t.Context(), batch)
	check(s.t, err)
	for i, outcome := range outcomes {
		if failed := outcome.Failure != nil; failed != (i%50 == 0) || !failed && show(outcome) != fmt.Sprint(i) {
			s.t.Errorf("outcome %d is %s", i, show(outcome))
		}
	}
}

func testReload(s session) {
	const graph = `
keys: {w: %s}
vertex_labels: {p: []}
edge_labels: {e: {from: p, to: p, keys: [w]}}
indexes: [{label: e, keys: [w], type: %s}]
vertices: [{id: a, label: p}, {id: b, label: p}]
edges: [{id: x, label: e, from: a, to: b, properties: {w: %s}}]
writes: [%s]`
	const low = `g.E().hasLabel('e').has('w', lt(5))`
	// On HugeGraph the first of these leaves an index entry for w = 1, which must not outlive its load.
	s.load(graphOf(s.t, fmt.Sprintf(graph, "int", "range", "1", "{op: drop, id: a}"))).expect(`g.V()`, `"v[b]"`)
	s.load(graphOf(s.t, fmt.Sprintf(graph, "int", "range", "9", ""))).expect(low, ``)
	s.load(graphOf(s.t, fmt.Sprintf(graph, "int", "range", "2", ""))).expect(low, `"e[x]"`)
	s.load(graphOf(s.t, fmt.Sprintf(graph, "int", "range", "8", ""))).expect(low, ``)
	s.load(graphOf(s.t, fmt.Sprintf(graph, "string", "secondary", "z", ""))).expect(`g.E().hasLabel('e').has('w', 'z')`, `"e[x]"`)

	// JanusGraph's min() goes wrong in one way on a new index, and in another on one that was emptied.
	const indexed = "keys: {n: int}\nvertex_labels: {p: [n]}\nindexes: [{label: p, keys: [n], type: range}]\n"
	least := func() string {
		return show(s.load(graphOf(s.t, indexed)).run(`g.V().has('n', gt(5)).values('n').min()`, model.Execution{}))
	}
	first := least()
	if s.load(graphOf(s.t, indexed+"vertices: [{id: a, label: p, properties: {n: 1}}]")); least() != first {
		s.t.Errorf("after another load, the answer is no longer %q", first)
	}
}

func testPaging(s session) {
	var text strings.Builder
	text.WriteString("keys: {n: int, ok: boolean}\nvertex_labels: {p: [n, ok]}\nindexes: [{label: p, keys: [n], type: range}]\nvertices:\n")
	for i := range 1100 {
		fmt.Fprintf(&text, "- {id: v%d, label: p, properties: {n: %[1]d}}\n", i)
	}
	s.load(graphOf(s.t, text.String())).expect(`g.V().count()`, `1100`)
	for _, via := range s.Info().Cursors {
		outcome := s.run(`g.V().hasLabel('p').has('n', between(3, 8))`, model.Execution{PageSize: 2, Via: via})
		if got := show(outcome); got != `"v[v3]" "v[v4]" "v[v5]" "v[v6]" "v[v7]"` || !slices.Equal(outcome.Pages, []int{2, 2, 1}) {
			s.t.Errorf("via %v: pages %v of %s", via, outcome.Pages, got)
		}
		if f := s.run(`g.V().has('ok', true)`, model.Execution{PageSize: 2, Via: via}).Failure; f == nil || f.Refusal == "" {
			s.t.Errorf("via %v: a filter without an index gives %+v", via, f)
		}
	}
	if got := show(s.run(`g.V().hasLabel('p').has('n', lt(3)).values('n')`, model.Execution{PageSize: 2})); got != "0 1 2" {
		s.t.Errorf("paged values: %s", got)
	}
	if got := len(s.run(`g.V()`, model.Execution{Via: model.REST}).Result.Rows); got != 1100 {
		s.t.Errorf("an unpaged listing has %d rows", got)
	}
}

func testCollections(s session) {
	s.load(graphOf(s.t, `
keys: {l: list<int>, s: set<string>}
vertex_labels: {p: [l, s]}
indexes: [{label: p, keys: [l], type: secondary}]
vertices: [{id: a, label: p, properties: {l: [3, 1, 1], s: [y, x]}}, {id: b, label: p, properties: {l: [2]}}]`))
	s.expect(`g.V().hasLabel('p').has('l', ConditionP.contains(3)).values('l', 's')`, `["x", "y"] [3, 1, 1]`)
}
