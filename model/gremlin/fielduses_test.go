package gremlin_test

import (
	"fmt"
	"testing"

	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

func TestFieldUses(t *testing.T) {
	traversal, err := gremlin.ParseTraversal("g.V().has('p', 'n', 1).has('n', 's').where(__.values('s')).order().by('s').constant('n')", func(string) bool { return false })
	if err != nil {
		t.Fatal(err)
	}
	schema := &gremlin.Schema{Keys: []gremlin.Key{{Name: "n", Type: gremlin.Int}, {Name: "s", Type: gremlin.String}}}
	q := &gremlin.Query{Traversal: traversal, Graph: &gremlin.Graph{Schema: schema}}
	if got := fmt.Sprint(q.FieldUses()); got != "[{has int} {has int} {values string} {order string}]" {
		t.Error(got)
	}
}
