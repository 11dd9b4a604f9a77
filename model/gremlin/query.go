package gremlin

import (
	"iter"

	"github.com/fuzzgen/fuzzgen/model"
)

// Query is a traversal over a graph.
type Query struct {
	Traversal
	Graph *Graph
}

func (q *Query) Steps() []string                   { return nil }
func (q *Query) Keep([]bool) (model.Query, bool)   { return nil, false }
func (q *Query) Reductions() iter.Seq[model.Query] { return nil }
func (q *Query) Contract() model.Contract          { return model.Contract{} }
func (q *Query) Traits() []string                  { return nil }

func (g *Graph) Reductions(model.Query) iter.Seq[model.Dataset] { return nil }
