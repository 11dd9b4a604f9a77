package gremlin

import (
	"maps"
	"slices"
	"strconv"

	"github.com/fuzzgen/fuzzgen/model"
)

// InTransaction implements model.Transactor. It adds a twin of the first vertices, named new1, new2 and so on.
// Only short lookups on small graphs get one: a transaction merges its writes into the lookup, and later steps add nothing.
func (q *Query) InTransaction() (model.Query, bool) {
	const mostSteps, mostTwins = 3, 3
	t := q.Traversal
	if !q.modelled || t[0].Name != "V" || len(t[0].Args) > 0 || len(t) > mostSteps || q.Graph.Size() > mostSampled ||
		len(t) > 1 && !slices.Contains([]string{"has", "hasLabel", "count"}, t[1].Name) {
		return nil, false
	}
	var twins []Element
	for _, v := range q.Graph.final().vertices {
		id := ID("new" + strconv.Itoa(len(twins)+1))
		if len(twins) < mostTwins && !v.dropped && q.Graph.Label(v.Label).IDs == StringIDs && q.Graph.final().byID[id] == nil {
			twins = append(twins, Element{ID: id, Label: v.Label, Properties: maps.Clone(v.Properties)})
		}
	}
	return q.WithUncommitted(twins), len(twins) > 0
}

// Committed implements model.Transactor.
func (q *Query) Committed() (model.Dataset, model.Query, bool) {
	inside, ok := q.InTransaction()
	if !ok {
		return nil, nil, false
	}
	after := *inside.(*Query)
	after.Uncommitted = nil
	return after.Graph, &after, true
}

// WithUncommitted returns the query as it runs in a transaction that has added vertices with string ids.
func (q *Query) WithUncommitted(vertices []Element) *Query {
	inside, g := *q, q.Graph
	inside.Uncommitted = vertices
	inside.Graph = &Graph{Schema: g.Schema, Vertices: g.Vertices, Edges: g.Edges, Writes: slices.Clip(g.Writes)}
	for _, v := range vertices {
		inside.Graph.Writes = append(inside.Graph.Writes, Write{Op: Add, Element: v})
	}
	return &inside
}
