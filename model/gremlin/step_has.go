package gremlin

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

func init() {
	declare(
		declaration{name: "has", on: elementKinds, weight: 16, draw: drawHas, scope: scopeHas, eval: evalHas},
		declaration{name: "hasLabel", on: elementKinds, weight: 4, draw: drawHasLabel, scope: scopeHas, eval: evalHas},
		declaration{name: "hasId", on: elementKinds, weight: 2, draw: drawHasID, scope: scopeHas, eval: evalHas},
		declaration{name: "hasNot", on: elementKinds, weight: 0.8, draw: drawHasNot, scope: scopeHas, eval: evalHas},
		// On an element these two mean nothing to TinkerPop, and something of its own to HugeGraph.
		declaration{name: "hasKey", on: propertyKind, weight: 8, draw: drawHasKey, scope: scopeHas, eval: evalHas},
		declaration{name: "hasValue", on: propertyKind, weight: 8, draw: drawHasValue, scope: scopeHas, eval: evalHas},
		declaration{name: "is", on: valueKind, weight: 6, draw: drawIs, scope: scopeHas, eval: evalHas},
	)
}

// condition is one test that a step of this family makes.
type condition struct {
	subject Arg   // a key, a T token, or nil for the value itself
	tail    []Arg // none if the key need only be there
}

var (
	keyToken   = Token{"T", "key"}
	valueToken = Token{"T", "value"}
	subjects   = map[string]Arg{"hasLabel": labelToken, "hasId": idToken, "hasKey": keyToken, "hasValue": valueToken, "is": nil}
)

// conditions returns nil for a step of another family, or with the wrong number of arguments.
func (s Step) conditions() []condition {
	switch n := len(s.Args); {
	case n == 0, s.Name != "is" && !strings.HasPrefix(s.Name, "has"):
		return nil
	case s.Name == "hasNot" && n == 1, s.Name == "has" && (n == 1 || n == 2):
		return []condition{{s.Args[0], s.Args[1:]}}
	case s.Name == "has" && n == 3:
		return []condition{{labelToken, s.Args[:1]}, {s.Args[1], s.Args[2:]}}
	}
	if subject, named := subjects[s.Name]; named {
		return []condition{{subject, s.Args}}
	}
	return nil
}

func (c condition) is(token Token) bool { return isToken(c.subject, token) }

func scopeHas(c *checker, s scope, st Step) scope {
	conditions := st.conditions()
	c.need(len(conditions) > 0)
	for _, cond := range conditions {
		switch {
		case cond.subject == nil, cond.is(valueToken) && s.kind == propertyKind:
			c.predicate(cond.tail, s.typ)
		case cond.is(keyToken) && s.kind == propertyKind:
			c.predicate(cond.tail, String)
		case cond.is(labelToken):
			c.predicate(cond.tail, String)
			cond.equalities(func(leaf *Pred) {
				for _, name := range leaf.Args {
					c.label(name, s.kind == edgeKind)
				}
			})
		case cond.is(idToken):
			if c.hasPlainIDs(s.kind) {
				c.predicate(cond.tail, String)
			} else {
				c.predicate(cond.tail, "")
			}
			cond.equalities(func(leaf *Pred) {
				c.ids(leaf.Args, s.kind)
				// TinkerPop 3.5 documents that the ids of one predicate must be of one class.
				c.need(!slices.ContainsFunc(leaf.Args, func(id Literal) bool { return c.idClass(id) != c.idClass(leaf.Args[0]) }))
			})
		default:
			if t := c.key(cond.subject); len(cond.tail) > 0 {
				c.predicate(cond.tail, t)
			}
		}
	}
	return s
}

func (c condition) equalities(visit func(*Pred)) {
	if p, ok := predicateOf(c.tail); ok {
		p.leaves(func(leaf *Pred) {
			if slices.Contains(equalityOps, leaf.Op) {
				visit(leaf)
			}
		})
	}
}

func evalHas(e *evaluation, in stream, st Step) stream {
	for _, cond := range st.conditions() {
		p, tested := predicateOf(cond.tail)
		if tested {
			p = p.expanded() // once, and not for each traverser
		}
		in = in.filter(func(t traverser) bool {
			v, ok := e.read(t.object, cond.subject)
			return (ok && (!tested || e.test(p, v))) != (st.Name == "hasNot")
		})
	}
	return in
}

// read returns an object's value under a key or a T token, if it has one.
func (e *evaluation) read(o *object, subject Arg) (Literal, bool) {
	switch s := subject.(type) {
	case Literal:
		v, ok := o.node.Properties[s.Value.Text]
		return Literal{Type: e.schema.TypeOf(s.Value.Text), Value: v}, ok
	case Token:
		switch s {
		case idToken:
			return o.node.id, true
		case labelToken:
			return text(o.node.Label), true
		case keyToken:
			return text(o.key), true
		}
	}
	return o.Literal, true
}

func drawHas(g *generator, at place) Step {
	n := g.element(at)
	if n == nil {
		return Step{}
	}
	key, ops := g.filterKey(at, n)
	if key == "" {
		return Step{}
	}
	if len(ops) == 0 || g.Chance(0.04) {
		return step("has", text(key))
	}
	st := g.has(at, n, key, ops)
	if g.Chance(0.1) {
		st.Args = append([]Arg{text(n.Label)}, st.Args...)
	}
	return st
}

// has draws a test of one key, with constants near the value that the element n has.
func (g *generator) has(at place, n *node, key string, ops []string) Step {
	p := g.predicate(ops, func() Literal {
		if g.Chance(0.4) {
			return g.constant(key, g.element(at))
		}
		return g.constant(key, n)
	})
	return step("has", text(key), g.asTail(p, false)[0])
}

func drawHasNot(g *generator, at place) Step {
	if key := g.key(at); key != "" {
		return step("hasNot", text(key))
	}
	return Step{}
}

func drawHasLabel(g *generator, at place) Step {
	labels := g.schema.labelsOf(at.kind)
	if len(labels) == 0 {
		return Step{}
	}
	ops := equalityOps
	if at.needsIndex && g.Chance(0.75) {
		ops = lookupOps
	} else if g.Chance(0.05) {
		ops = stringOps
	}
	p := g.predicate(ops, func() Literal {
		if n := g.element(at); n != nil && g.Chance(0.7) {
			return text(n.Label)
		}
		return text(model.Pick(g.Draw, labels).Name)
	})
	return step("hasLabel", g.asTail(p, true)...)
}

func drawHasID(g *generator, at place) Step {
	if g.element(at) == nil {
		return Step{}
	}
	ops := equalityOps
	if at.needsIndex && g.Chance(0.75) {
		ops = lookupOps
	} else if g.schema.hasPlainIDs(at.kind) && g.Chance(0.2) {
		ops = stringOps
	}
	p := g.predicate(ops, func() Literal {
		id, _ := g.id(at)
		return id
	})
	return step("hasId", g.asTail(p, true)...)
}

func drawHasKey(g *generator, at place) Step {
	p := g.predicate(stringOps, func() Literal {
		if len(at.here) > 0 && g.Chance(0.8) {
			return text(model.Pick(g.Draw, at.here).key)
		}
		return text(model.Pick(g.Draw, g.schema.Keys).Name)
	})
	return step("hasKey", g.asTail(p, true)...)
}

func drawHasValue(g *generator, at place) Step { return g.testValue("hasValue", at) }

func drawIs(g *generator, at place) Step { return g.testValue("is", at) }

func (g *generator) testValue(name string, at place) Step {
	p := g.predicate(opsFor(at.typ), func() Literal {
		if len(at.here) > 0 {
			if held := model.Pick(g.Draw, at.here).Literal; held.Value.Kind != model.Null && held.Value.Slack == 0 {
				return g.near(held)
			}
		}
		return g.near(g.literal(at.typ))
	})
	return step(name, g.asTail(p, name != "is")...)
}

func (s *Schema) labelsOf(k kind) []Label {
	if k == edgeKind {
		return s.EdgeLabels
	}
	return s.VertexLabels
}
