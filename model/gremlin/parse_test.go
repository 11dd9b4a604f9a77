package gremlin_test

import (
	"strings"
	"testing"

	"github.com/goccy/go-yaml/parser"

	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

var spellings = map[string]string{
	`g.V( "v1" ) . has("n", P.gt(1l)) // why
	  .toList();`: `g.V('v1').has('n', gt(1L))`,
	`g.V().where(out().count().is(not(eq(0))))`:         `g.V().where(__.out().count().is(P.not(eq(0))))`,
	`g.V().not(has('s')) /* or */ .order().by(id,desc)`: `g.V().not(__.has('s')).order().by(T.id, Order.desc)`,
	`g.V().has('n', within([1, 2]).negate())`:           `g.V().has('n', P.not(within(1, 2)))`,
	`g.V().has('f', 0.5).has('n', lt(1.5))`:             `g.V().has('f', 0.5f).has('n', lt(1.5d))`,
	`g.V().has('s', "it's \"$x\"\n\uD83D\uDE00")`:       `g.V().has('s', 'it\'s "$x"\n😀')`,
	`g.V().groupCount().by(label).select(values)`:       `g.V().groupCount().by(T.label).select(Column.values)`,
	`g.V().until(has('n', 2)).repeat(out())`:            `g.V().until(__.has('n', 2)).repeat(__.out())`,
}

func TestEverySpellingReadsAsTheSameQuery(t *testing.T) {
	graph := decodeGraph(t, people)
	for typed, want := range spellings {
		if q, err := language.Parse(typed, graph); err != nil || q.String() != want {
			t.Errorf("%s\nread as %v, %v\nwant    %s", typed, q, err, want)
		}
	}
}

func TestWhatCouldWriteOrDoesNotFitIsRefused(t *testing.T) {
	graph := decodeGraph(t, people)
	for query, cause := range map[string]string{
		`g.V().drop()`:                            "drop() is not a step that is known to only read",
		`g.V().sideEffect(__.property('n', 1))`:   "property() is not",
		`g.V().valueMap().map(addV())`:            "addV() is not",
		`g.io('x').read()`:                        "io() is not",
		`g.V().filter{ true }`:                    "'(' is needed here",
		`g.V(); System.exit(0)`:                   "should end here",
		`g.V(x)`:                                  "x is not a constant",
		`graph.close()`:                           "starts with g",
		`g.V().has('nope', 1)`:                    `no key "nope"`,
		`g.V().out('p')`:                          `no label "p"`,
		`g.V().inV()`:                             "inV() cannot follow",
		`g.V().range(3, 1)`:                       "ends before it starts",
		`g.V().has('s', 'open)`:                   "not closed",
		`g.V()` + strings.Repeat(".not(__", 1000): "nested more than",
	} {
		if _, err := language.Parse(query, graph); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.60s: got %v, want %q", query, err, cause)
		}
	}
}

func TestABadGraphNamesItsLine(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"to: v2,", "to: v9,", `line 13: the edge's end "v9" is not a vertex`},
		{"{n: 9}", "{n: nine}", `line 11: key "n": "nine" is not of type int`},
		{"{n: 9}", "{s: a}", `line 11: label "q" has no key "s"`},
		{"id: v4", "id: v3", `line 10: id "v3" is used twice`},
		{"from: v3, to: v3", "from: v1, to: v3", `line 15: "e3" would overwrite "e2"`},
		{"f: float", "f: real", `line 2: unknown type "real"`},
		{"op: drop", "op: erase", `line 17: the op of a write`},
	} {
		file, err := parser.ParseBytes([]byte(strings.Replace(people, c.from, c.to, 1)), 0)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := gremlin.DecodeGraph(file.Docs[0].Body); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %s", c.to, err, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	graph := decodeGraph(f, people)
	f.Add("g.E().range(1)")
	for typed := range spellings {
		f.Add(typed)
	}
	for _, c := range gen.DrawRound(language, tinkerGraph, 1, 1).Cases[:20] {
		f.Add(language.DrawCase(model.NewDraw(uint64(len(c.Query.String())), 0, nil), graph, tinkerGraph).Query.String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		q, err := language.Parse(text, graph)
		if err != nil {
			return
		}
		if again, err := language.Parse(q.String(), graph); err != nil || again.String() != q.String() {
			t.Fatalf("%s came back as %v, %v", q, again, err)
		}
		_, _ = q.(model.Evaluator).Evaluate(hugeGraph) // these must not panic
		q.Contract()
		q.Traits()
		q.(model.Partitioner).Partitions()
		q.(model.Pager).Pageable(model.REST)
		for simpler := range gen.Neighbours(q) {
			simpler.Traits()
		}
	})
}
