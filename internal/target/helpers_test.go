package target_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml/parser"

	"github.com/fuzzgen/fuzzgen/internal/enginetest"
	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func graphOf(t *testing.T, text string) *gremlin.Graph {
	t.Helper()
	file, err := parser.ParseBytes([]byte(text), 0)
	check(t, err)
	graph, err := gremlin.DecodeGraph(file.Docs[0].Body)
	check(t, err)
	return graph
}

func sampleGraph(t *testing.T) *gremlin.Graph {
	t.Helper()
	text, err := os.ReadFile("testdata/graph.yaml")
	check(t, err)
	return graphOf(t, string(text))
}

// A session is an open target, with a short way to ask it things.
type session struct {
	model.Target
	t *testing.T
}

func open(t *testing.T, options target.Options) session {
	t.Helper()
	return session{enginetest.OpenWith(t, options), t}
}

func (s session) load(graph *gremlin.Graph) session {
	s.t.Helper()
	check(s.t, s.Load(s.t.Context(), graph))
	return s
}

func query(t *testing.T, text string) *gremlin.Query {
	t.Helper()
	traversal, err := gremlin.ParseTraversal(text, func(string) bool { return false })
	check(t, err)
	return &gremlin.Query{Traversal: traversal}
}

func (s session) run(text string, how model.Execution) model.Outcome {
	s.t.Helper()
	how.Query = query(s.t, text)
	outcomes, err := s.Run(s.t.Context(), []model.Execution{how})
	check(s.t, err)
	return outcomes[0]
}

// expect runs a query with and without its optimisations.
func (s session) expect(text, want string) {
	s.t.Helper()
	for _, unpushed := range []bool{false, true} {
		if got := show(s.run(text, model.Execution{Unpushed: unpushed})); got != want {
			s.t.Errorf("%s (unpushed: %v)\n got %s\nwant %s", text, unpushed, got, want)
		}
	}
}

// show spells an outcome, with its rows sorted.
func show(outcome model.Outcome) string {
	if f := outcome.Failure; f != nil {
		return fmt.Sprintf("%s: %s", f.Class, f.Detail)
	}
	var rows []string
	for _, row := range outcome.Result.Rows {
		rows = append(rows, row.String())
	}
	slices.Sort(rows)
	return strings.Join(rows, " ")
}
