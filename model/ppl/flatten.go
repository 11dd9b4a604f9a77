package ppl

import (
	"strings"

	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// flattenCommand keeps its aliases in by.
var flattenCommand = declaration{
	names: []string{"flatten"}, weight: 0.6,
	parse: func(p *parser, c *command) {
		p.next()
		if c.terms = []term{{expr: ref(p.name())}}; p.accept("as", "(") {
			c.by = p.fields()
			p.expect(")")
		} else if p.accept("as") {
			c.by = p.fields()
		}
	},
	print: func(w *printer, c *command) {
		if printTerms(w, c); len(c.by) > 0 {
			w.write(" as (")
			w.terms(c.by)
			w.write(" )")
		}
	},
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.terms) == 1)
		b.trait("flatten")
		object, x := b.field(c.terms[0], &in, scalar.Other|scalar.Items), b.extend(in)
		for _, f := range in.fields {
			if name, ok := strings.CutPrefix(f.name, object.name+"."); ok {
				if len(x.slots) < len(c.by) {
					name = c.by[len(x.slots)].name
				}
				require(!x.has(name))
				x.set(name, b.reference(f.name, &in))
			}
		}
		require(len(x.slots) > 0 && (len(c.by) == 0 || len(c.by) == len(x.slots)))
		return x.done()
	},
	draw: func(g *generator, c *command) {
		f, ok := g.fieldWhere(func(f *field) bool { return f.typ == index.Struct })
		require(ok)
		c.terms = refTerms([]field{f})
	},
}
