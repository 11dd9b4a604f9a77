package gremlin

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

var _ model.Particular = (*Query)(nil)

// Particulars names each step as it is spelt, and a few things that the traits take for alike.
func (q *Query) Particulars() []string {
	var found []string
	add := func(particular string, holds bool) {
		if holds {
			found = append(found, particular)
		}
	}
	q.Walk(func(st Step) {
		found = append(found, st.Name+"()")
		add("test-before-repeat", slices.ContainsFunc(st.Lead, func(lead Step) bool { return lead.Name != "emit" }))
		body, _ := argsOf[Traversal](st.Args)
		add("barrier-in-repeat", st.Name == "repeat" && len(body) == 1 && (body[0].uses("barrier") || body[0].uses(barrierSteps...)))
		var keys []string
		for i := range st.Mods {
			if key, ok := textOf(byArg(st.Mods, i)); ok && st.Name == "order" {
				add("ordered-twice", slices.Contains(keys, key))
				keys = append(keys, key)
			}
		}
	})
	for _, values := range q.Graph.final().values {
		add("backtick", slices.ContainsFunc(values, func(v model.Value) bool { return strings.Contains(v.Text, "`") }))
	}
	return found
}
