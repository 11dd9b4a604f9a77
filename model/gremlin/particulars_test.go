package gremlin_test

import (
	"slices"
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
)

func TestParticulars(t *testing.T) {
	const schema = "keys: {n: int, s: string}\nvertex_labels: {p: [n, s]}\n"
	has := func(vertex, query, particular string) bool {
		q, err := language.Parse("g."+query, decodeGraph(t, schema+"vertices: [{id: v1, label: p, properties: "+vertex+"}]"))
		if err != nil {
			t.Fatal(err)
		}
		return slices.Contains(q.(model.Particular).Particulars(), particular)
	}
	for particular, queries := range map[string][2]string{
		"inE()":              {"V().filter(inE())", "V().filter(outE())"},
		"test-before-repeat": {"V().times(1).repeat(out())", "V().emit().repeat(out()).times(1)"},
		"barrier-in-repeat":  {"V().repeat(out().dedup()).times(1)", "V().repeat(out()).times(1).dedup()"},
		"ordered-twice":      {"V().order().by('n').by('n', desc)", "V().order().by('n').by('s')"},
	} {
		if !has("{}", queries[0], particular) || has("{}", queries[1], particular) {
			t.Errorf("%s must be in the first of %q alone", particular, queries)
		}
	}
	if !has("{s: 'a`'}", "V()", "backtick") || has("{s: a}", "V()", "backtick") {
		t.Error("a backtick in the data is not told from other text")
	}
}
