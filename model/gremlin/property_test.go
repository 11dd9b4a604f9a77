package gremlin_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/parser"

	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

var (
	language    = gremlin.New(nil)
	hugeGraph   = model.Info{Engine: "hugegraph", Dialect: "3.5.1"}
	janusGraph  = model.Info{Engine: "janusgraph", Dialect: "3.7.3"}
	tinkerGraph = model.Info{Engine: "tinkergraph", Dialect: "3.8.0"}
)

// eachRound draws a few rounds for each engine.
func eachRound(rounds uint64, visit func(model.Info, gen.Round)) {
	for i, target := range []model.Info{hugeGraph, janusGraph, tinkerGraph} {
		for number := range rounds {
			visit(target, gen.DrawRound(language, target, uint64(i), number))
		}
	}
}

func decodeGraph(t testing.TB, text string) *gremlin.Graph {
	t.Helper()
	file, err := parser.ParseBytes([]byte(text), 0)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	graph, err := gremlin.DecodeGraph(file.Docs[0].Body)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return graph
}

func encodeGraph(t *testing.T, data model.Dataset) string {
	t.Helper()
	text, err := yaml.Marshal(data)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestPrintThenParseIsTheIdentity(t *testing.T) {
	eachRound(6, func(_ model.Info, round gen.Round) {
		text := encodeGraph(t, round.Cases[0].Data)
		graph := decodeGraph(t, text)
		if again := encodeGraph(t, graph); again != text {
			t.Fatalf("the graph\n%s\ncame back as\n%s", text, again)
		}
		for _, c := range round.Cases {
			q, err := language.Parse(c.Query.String(), graph)
			if err != nil || q.String() != c.Query.String() || !slices.Equal(q.Steps(), c.Query.Steps()) {
				t.Fatalf("%s came back as %v, %v", c.Query, q, err)
			}
			if model.IsUnchecked(q) != model.IsUnchecked(c.Query) {
				t.Fatalf("the scope judges %s otherwise once it is parsed", q)
			}
		}
	})
}

func TestTheSameSeedGivesTheSameCases(t *testing.T) {
	text := func(seed uint64) string {
		var b strings.Builder
		for number := range uint64(6) {
			round := gen.DrawRound(language, hugeGraph, seed, number)
			b.WriteString(encodeGraph(t, round.Cases[0].Data))
			for _, c := range round.Cases {
				b.WriteString(c.Query.String())
			}
		}
		return b.String()
	}
	if first := text(7); first != text(7) || first == text(8) {
		t.Fatal("cases must depend on the seed, and on nothing else")
	}
}

func TestReductionsAreValid(t *testing.T) {
	eachRound(2, func(target model.Info, round gen.Round) {
		check := func(data model.Dataset, q model.Query) {
			parsed, err := language.Parse(q.String(), data)
			if err != nil || parsed.String() != q.String() {
				t.Fatalf("%s came back as %v, %v", q, parsed, err)
			}
			_, _ = q.(model.Evaluator).Evaluate(target) // it must not panic
			q.Traits()
			q.Contract()
		}
		for _, c := range round.Cases[:min(25, len(round.Cases))] {
			if c.Data.Size() > 60 {
				return
			}
			for q := range gen.Neighbours(c.Query) {
				check(c.Data, q)
			}
			for data, q := range c.Query.(model.Rewriter).Rewritings() {
				check(data, q)
			}
		}
		c := round.Cases[0]
		for data := range c.Data.Reductions(c.Query) {
			if text := encodeGraph(t, data); decodeGraph(t, text).Size() != data.Size() || text == encodeGraph(t, c.Data) {
				t.Fatalf("this is no reduction:\n%s", text)
			}
		}
	})
}

func TestMostCasesHaveRowsAndAKnownAnswer(t *testing.T) {
	cases, known, withRows := 0, 0, 0
	eachRound(6, func(target model.Info, round gen.Round) {
		for _, c := range round.Cases {
			cases++
			answer, err := c.Query.(model.Evaluator).Evaluate(target)
			if err != nil {
				continue
			}
			if known++; len(answer.Tables[0].Rows()) > 0 {
				withRows++
			}
			// The contract must never promise more than the evaluator finds to be so.
			first, last := answer.Tables[0].Rows(), answer.Tables[len(answer.Tables)-1].Rows()
			if diff := c.Query.Contract().Diff(model.Result{Rows: first}, model.Result{Rows: last}); diff != nil {
				t.Errorf("%s has right answers that its contract tells apart: %s", c.Query, diff)
			}
		}
	})
	if known*100 < cases*85 || withRows*100 < cases*75 {
		t.Errorf("of %d cases the answer to %d is known, and %d have rows", cases, known, withRows)
	}
}

func TestEveryStepIsGenerated(t *testing.T) {
	var b strings.Builder
	eachRound(6, func(_ model.Info, round gen.Round) {
		for _, c := range round.Cases {
			b.WriteString(c.Query.String())
		}
	})
	for _, name := range strings.Fields(`V E has hasLabel hasId hasKey hasValue hasNot barrier sideEffect out in both outE inE
		bothE and or not where filter union coalesce choose optional local repeat as select path count is dedup order limit
		range skip tail sample values project group groupCount fold unfold sum min max mean contains`) {
		if !strings.Contains(b.String(), "."+name+"(") {
			t.Errorf("%s() is never generated", name)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	cases := 0
	for number := uint64(0); b.Loop(); number++ {
		cases += len(gen.DrawRound(language, hugeGraph, 1, number).Cases)
	}
	b.ReportMetric(float64(cases)/b.Elapsed().Seconds(), "cases/s")
}
