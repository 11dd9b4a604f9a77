package ppl

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// fillnullCommand keeps `using` as assignments in terms. The other forms keep their fields there, and their value in by.
var fillnullCommand = declaration{
	names: []string{"fillnull"}, weight: 1.5,
	parse: func(p *parser, c *command) {
		if p.next(); p.accept("using") {
			c.terms = p.list(p.assignment)
			return
		}
		if !p.accept("with") {
			p.expect("value", "=")
		}
		if c.by = []term{{expr: p.value()}}; p.accept("in") || p.more() {
			c.terms = p.fields()
		}
	},
	print: func(w *printer, c *command) {
		if len(c.by) == 0 {
			w.write("fillnull using")
			w.assignments(c.terms, sumLevel)
			return
		}
		w.write("fillnull with ")
		if w.expr(c.by[0].expr, sumLevel); len(c.terms) > 0 {
			w.write(" in")
			w.terms(c.terms)
		}
	},
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		x := b.extend(in)
		for _, t := range fills(c, in) {
			x.set(t.as, b.typedAs(t.expr, &in, scalar.Plain))
		}
		return x.done()
	},
	draw: func(g *generator, c *command) {
		class := g.narrow(scalar.Number | scalar.Text | scalar.Truth)
		if c.terms = refTerms(g.fields(class, 2)); g.Chance(0.6) {
			c.by = []term{{expr: g.constant(class)}}
			return
		}
		for i, t := range c.terms {
			c.terms[i] = term{expr: g.constant(class), as: t.name}
		}
	},
}

// fills spells a fillnull as assignments.
func fills(c *command, in scope) []term {
	all := slices.Clone(c.terms)
	if len(c.by) > 0 && len(all) == 0 {
		require(in.projected) // or else it also meets the metadata fields, which have several types
		all = refTerms(in.fields)
	}
	require(len(all) > 0)
	for i, t := range all {
		if len(c.by) > 0 {
			require(t.kind == refExpr)
			t = term{expr: c.by[0].expr, as: t.name}
		}
		require(t.as != "" && in.has(t.as))
		// Every value is computed from the row as it came.
		t.walk(func(e *expr) { require(e.kind != refExpr || len(all) == 1) })
		require(!slices.ContainsFunc(all[:i], func(other term) bool { return other.as == t.as }))
		all[i] = term{expr: call("ifnull", ref(t.as), t.expr), as: t.as}
	}
	return all
}
