package gremlin

func init() {
	declare(source("V", vertexShape, 7), source("E", edgeShape, 2))
}

func source(name string, gives shape, weight float64) declaration {
	edges := gives.kind == edgeKind
	on := startKind
	if !edges {
		on |= anyKind
	}
	return declaration{
		name: name, on: on, effect: expands, weight: weight,
		draw: func(g *generator, at place) Step {
			first := at.kind == startKind
			if !first && (at.nested || !g.Chance(0.02)) {
				return Step{}
			}
			st := step(name)
			if !first || g.Chance(0.3) {
				for more := true; more; more = g.Chance(0.45) {
					if id, ok := g.id(place{scope: scope{shape: gives}}); ok {
						st.Args = append(st.Args, id)
					}
				}
			}
			return st
		},
		scope: func(c *checker, s scope, st Step) scope {
			ids, ok := argsOf[Literal](st.Args)
			c.need(ok && (len(ids) == 0 || len(spread(ids)) > 0))
			c.ids(spread(ids), gives.kind)
			return s.holding(gives)
		},
		eval: func(e *evaluation, in stream, st Step) stream {
			found := e.elements(edges)
			if ids, _ := argsOf[Literal](st.Args); len(ids) > 0 {
				found = nil
				for _, id := range spread(ids) {
					if n := e.find(id); n != nil && !n.dropped {
						found = append(found, n)
					}
				}
			}
			return e.expand(in, func(_ traverser, emit func(*object)) {
				for _, n := range found {
					emit(&n.object)
				}
			})
		},
	}
}

// ids checks that a target can translate each id. A vertex that never was is simply not found.
func (c *checker) ids(ids []Literal, k kind) {
	for _, id := range ids {
		c.need(id.Type == String || id.Type == UUID || id.Type.isInteger())
		n := c.find(id)
		if n == nil && k == edgeKind || n != nil && n.IsEdge() != (k == edgeKind) {
			c.invalid("the graph has no such element with the id %s", id.Value)
		}
	}
}

// idClass is the type that an id has in the engine.
func (c *checker) idClass(id Literal) Type {
	if n := c.find(id); n != nil && c.Label(n.Label).IDs == AutomaticIDs {
		return Long
	}
	return id.Type
}

// id draws the id of an element, mostly of one that is here, and now and then of one that is gone or never was.
func (g *generator) id(at place) (Literal, bool) {
	if len(g.graph.Writes) > 0 && g.Chance(0.2) {
		if n := g.byID[g.graph.Writes[g.IntN(len(g.graph.Writes))].ID]; n.kind == at.kind {
			return n.id, true
		}
	}
	if at.kind == vertexKind && g.Chance(0.05) {
		return text("v0"), true
	}
	if n := g.element(at); n != nil {
		return n.id, true
	}
	return Literal{}, false
}
