package ppl

import "github.com/fuzzgen/fuzzgen/model"

var headCommand = declaration{
	names: []string{"head"}, weight: 9,
	parse: func(p *parser, c *command) {
		p.next()
		p.accept("limit", "=")
		if p.count(c); p.accept("from") {
			c.set("from", p.constant())
		}
	},
	print: func(w *printer, c *command) {
		w.write("head")
		if w.positional(c, "count"); c.has("from") {
			w.write(" from")
			w.positional(c, "from")
		}
	},
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		keep, skip := c.number("count", 10), c.number("from", 0)
		require(keep >= 0 && skip >= 0)
		if b.trait("head"); skip > 0 {
			b.trait("offset")
		}
		in.limit(skip, keep, byChoice)
		return in, func(r *run, t model.Table) model.Table { return r.limit(t, skip, keep) }
	},
	draw: func(g *generator, c *command) {
		if g.Chance(0.93) {
			c.setNumber("count", oneOf(g, 0, 1, 1, 2, 2, 3, 3, 4, 5, 8, 20, 1000, sizeLimit+1))
		}
		if g.Chance(0.2) {
			c.setNumber("from", g.IntN(4))
		}
	},
}
