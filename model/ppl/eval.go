package ppl

import "github.com/fuzzgen/fuzzgen/model/ppl/scalar"

var evalCommand = declaration{names: []string{"eval"}, weight: 11, parse: parseEval, print: printEval, bind: bindEval, draw: drawEval}

var fieldformatCommand = declaration{
	names: []string{"fieldformat"}, since: "3.6", weight: 0.3, parse: parseEval, print: printEval, bind: bindEval, draw: drawEval,
}

func parseEval(p *parser, c *command) {
	p.next()
	c.terms = p.list(p.assignment)
}

func (p *parser) assignment() term {
	name := p.name()
	p.expect("=")
	return term{expr: p.expr(), as: name}
}

func printEval(w *printer, c *command) {
	w.write(c.name)
	w.assignments(c.terms, orLevel)
}

func (w *printer) assignments(terms []term, level int) {
	w.list(terms, func(t term) {
		w.write(quoteName(t.as), " = ")
		w.expr(t.expr, level)
	})
}

func bindEval(b *binder, c *command, in scope) (scope, runner) {
	require(len(c.terms) > 0)
	x := b.extend(in)
	for _, t := range c.terms {
		if x.has(t.as) {
			b.trait("overwrite")
		}
		v := b.typedAs(t.expr, &x.scope, scalar.Any)
		require(v.typ != scalar.IntervalType && v.typ != scalar.WordType)
		// A call has its own traits, which must be the same here as in a condition.
		if t.kind != callExpr {
			b.trait("computed")
		}
		v.qualifier = ""
		x.assign(t.as, v)
	}
	return x.done()
}

func drawEval(g *generator, c *command) {
	for range oneOf(g, 1, 1, 1, 2) {
		class := g.narrow(scalar.Plain)
		if g.Chance(0.25) {
			class = oneOf(g, singleClasses...)
		}
		e := g.expr(class, oneOf(g, 0, 1, 1, 1, 1, 1, 2, 2, 3))
		switch roll := g.IntN(100); {
		case roll < 3:
			e = g.constant(class)
		case roll < 5 && c.name == "eval":
			e = g.scalarSubquery(g.field(scalar.Integer | scalar.Text))
		}
		c.terms = append(c.terms, term{expr: e, as: g.target()})
	}
}
