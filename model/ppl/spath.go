package ppl

import (
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var spathCommand = declaration{
	names: []string{"spath"}, since: "3.3", weight: 0.5,
	parse: func(p *parser, c *command) {
		var t term
		for p.next(); p.more(); {
			switch {
			case p.accept("input", "="):
				t.expr = ref(p.name())
			case p.accept("output", "="):
				t.as = p.name()
			default:
				p.accept("path", "=")
				start := p.at
				for p.next(); p.more() && p.peek().start == p.tokens[p.at-1].end(); {
					p.next()
				}
				c.set("path", p.source(start, p.at))
			}
		}
		require(t.expr != nil)
		c.terms = []term{t}
	},
	print: func(w *printer, c *command) {
		if w.write("spath input=", quoteName(c.terms[0].name)); c.terms[0].as != "" {
			w.write(" output=", quoteName(c.terms[0].as))
		}
		w.options(c, "path")
	},
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.terms) == 1 && c.terms[0].kind == refExpr && c.has("path"))
		t := term{expr: call("json_extract", c.terms[0].expr, textLiteral(c.text("path", ""))), as: c.terms[0].as}
		if t.as == "" {
			t.as = c.text("path", "")
		}
		return bindEval(b, &command{terms: []term{t}}, in)
	},
	draw: func(g *generator, c *command) {
		c.terms = []term{{expr: g.document(), as: g.newName()}}
		c.set("path", model.Pick(g.Draw, scalar.JSONPaths.Pool).Text)
	},
}
