package ppl

import (
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var parseCommand = declaration{
	names: []string{"parse"}, weight: 0.6,
	parse: func(p *parser, c *command) {
		p.next()
		c.terms = []term{{expr: ref(p.name())}}
		c.set("pattern", p.take(stringToken))
	},
	print: func(w *printer, c *command) {
		printTerms(w, c)
		w.positional(c, "pattern")
	},
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.terms) == 1)
		b.trait("parse", "computed")
		source, x := b.field(c.terms[0], &in, scalar.Text), b.extend(in)
		re := groupsOf("^(?:"+c.text("pattern", "")+")$", source.name)
		for group, name := range re.SubexpNames() {
			if name == "" {
				continue
			}
			found := extraction(source, re, group, 1)
			x.assign(name, typed{derived(index.String, source), func(r *run, row model.Row) model.Value {
				// The manual shows an empty string where the text does not match, and nothing for a missing text.
				if text := source.eval(r, row); text.Kind == model.Null {
					return scalar.OneOf(scalar.Null, model.StringOf(""))
				}
				return scalar.Coalesce(found.eval(r, row), model.StringOf(""))
			}})
		}
		return x.done()
	},
	draw: func(g *generator, c *command) {
		c.terms = refTerms(g.fields(scalar.Text, 1))
		group := "(?<" + g.newName() + ">"
		c.set("pattern", quote(oneOf(g, group+".).*", group+"[a-z]+).*", ".* "+group+".+)", group+".*)")))
	},
}
