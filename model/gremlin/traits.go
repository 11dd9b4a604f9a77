package gremlin

import (
	"maps"
	"slices"
)

// Traits implements model.Query.
func (q *Query) Traits() []string {
	traits := map[string]bool{}
	q.Walk(func(st Step) { traits[st.Name] = true })
	return slices.Sorted(maps.Keys(traits))
}
