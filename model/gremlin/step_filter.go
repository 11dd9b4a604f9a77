package gremlin

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

func init() {
	declare(
		connective("filter", 1.5, 1), connective("not", 2, 1), connective("and", 1.5, 2), connective("or", 3, 2),
		declaration{name: "where", on: anyKind, weight: 3, draw: drawWhere, scope: scopeWhere, eval: evalWhere},
		declaration{name: "identity", on: anyKind, effect: mapsEach, weight: 0.3, draw: bare("identity"), scope: unchanged, eval: pass},
		declaration{name: "barrier", on: anyKind, effect: expands, weight: 1, draw: drawBarrier, scope: scopeBarrier, eval: pass},
		declaration{name: "sideEffect", on: anyKind, weight: 0.7, draw: drawSideEffect, scope: scopeChildren, eval: pass},
	)
}

func pass(_ *evaluation, in stream, _ Step) stream { return in }

func connective(name string, weight float64, children int) declaration {
	return declaration{
		name: name, on: elementKinds | valueKind | propertyKind, weight: weight,
		draw: func(g *generator, at place) Step {
			at.needsIndex = at.needsIndex && name != "not"
			st := step(name)
			for len(st.Args) < children || children > 1 && g.Chance(0.15) {
				test := g.test(at)
				if len(test) == 0 {
					return Step{}
				}
				st.Args, at.lastKey = append(st.Args, test), keyOf(test[0])
			}
			return st
		},
		scope: func(c *checker, s scope, st Step) scope {
			c.need(children > 1 || len(st.Args) == 1)
			return scopeChildren(c, s, st)
		},
		eval: func(e *evaluation, in stream, st Step) stream {
			return in.filter(func(t traverser) bool {
				// One child decides: for or() and not() one that yields, and otherwise one that does not.
				decided := slices.ContainsFunc(st.Args, func(child Arg) bool { return e.yields(t, child) == (name == "or" || name == "not") })
				return decided == (name == "or")
			})
		},
	}
}

func scopeChildren(c *checker, s scope, st Step) scope {
	c.need(len(st.Args) > 0)
	for _, arg := range st.Args {
		c.child(s, arg)
	}
	return s
}

// test draws a traversal that is used for whether it yields anything.
func (g *generator) test(at place) Traversal {
	if at.depth >= mostDepth {
		return nil
	}
	switch n := g.IntN(10); {
	case n < 5 || at.kind&elementKinds == 0:
		return g.child(at, g.Between(1, 2), func(d *declaration) bool { return d.effect == filters })
	case n < 8:
		at.needsIndex = false
		counted := g.child(at, g.Between(1, 2), func(d *declaration) bool { return d.effect != reduces && d.name != "order" })
		bound := func() Literal { return integer(model.Pick(g.Draw, []int{-2, -1, 0, 0, 0, 1, 1, 1, 2, 2, 3, 5})) }
		return append(counted, step("count"), step("is", g.asTail(g.predicate(orderedOps, bound), false)...))
	}
	return g.child(at, g.Between(1, 3), func(d *declaration) bool { return d.effect != reduces })
}

func drawWhere(g *generator, at place) Step {
	if len(at.labels) > 0 && g.Chance(0.6) {
		return step("where", pred(model.Pick(g.Draw, []string{"eq", "neq", "neq"}), text(model.Pick(g.Draw, at.labels).name)))
	}
	if test := g.test(at); len(test) > 0 {
		return step("where", test)
	}
	return Step{}
}

func scopeWhere(c *checker, s scope, st Step) scope {
	if !c.need(len(st.Args) == 1) {
		return s
	}
	p, ok := st.Args[0].(*Pred)
	if !ok {
		return scopeChildren(c, s, st)
	}
	if c.need(p.Op == "eq" || p.Op == "neq") {
		labelled, found := findPart(s.labels, p.Args[0].Value.Text)
		c.need(found && labelled.kind == s.kind && s.kind&elementKinds != 0)
	}
	return s
}

func evalWhere(e *evaluation, in stream, st Step) stream {
	return in.filter(func(t traverser) bool {
		if p, ok := st.Args[0].(*Pred); ok {
			return (t.labelled(p.Args[0].Value.Text).node == t.node) == (p.Op == "eq")
		}
		return e.yields(t, st.Args[0])
	})
}

func drawBarrier(g *generator, _ place) Step {
	if g.Chance(0.3) {
		return step("barrier", integer(g.Between(1, 3)))
	}
	return step("barrier")
}

func scopeBarrier(c *checker, s scope, st Step) scope {
	size, ok := integersOf(st.Args)
	c.need(ok && (len(size) == 0 || len(size) == 1 && size[0] > 0))
	return s
}

func drawSideEffect(g *generator, at place) Step {
	if at.needsIndex = false; g.Chance(0.3) {
		if child := g.child(at, 1, isStatelessStep); len(child) > 0 {
			return step("sideEffect", child)
		}
	}
	return step("sideEffect", Traversal{step("identity")})
}
