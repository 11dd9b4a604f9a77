package ppl

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// dedupCommand keeps the first rows of each key. In which order they then come is not defined.
var dedupCommand = declaration{
	names: []string{"dedup"}, weight: 6,
	parse: func(p *parser, c *command) {
		p.next()
		p.count(c)
		c.terms = p.fields()
		p.options(c, "keepempty", "consecutive")
	},
	print: func(w *printer, c *command) {
		w.write("dedup")
		w.positional(c, "count")
		w.terms(c.terms)
		w.options(c, "keepempty", "consecutive")
	},
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		count, keepEmpty := c.number("count", 1), c.flag("keepempty", false)
		// Consecutive duplicates are left to the old engine.
		require(len(c.terms) > 0 && count > 0 && !c.flag("consecutive", false))
		if b.trait("dedup"); keepEmpty {
			b.trait("keepempty")
		}
		if len(c.terms) > 1 {
			b.trait("several keys")
		}
		keys := b.fields(c.terms, &in, scalar.Plain)
		return deduplicated(in, keys, count, keepEmpty)
	},
	draw: func(g *generator, c *command) {
		if g.Chance(0.25) {
			c.setNumber("count", g.Between(1, 3))
		}
		c.terms = refTerms(g.fields(scalar.Plain, 2))
		g.maybeFlag(c, "keepempty", 0.25)
	},
}

func deduplicated(in scope, keys []typed, count int, keepEmpty bool) (scope, runner) {
	ids := idsOf(keys)
	if !in.isTotal() && !in.isKey(ids) {
		in.loosen(byChoice, ids)
	}
	in.unfix(unsteady(keys))
	if in.order = (order{}); count == 1 && !keepEmpty {
		in.keys = append(slices.Clone(in.keys), ids)
	}
	return in, func(r *run, t model.Table) model.Table {
		var kept model.Tie
		taken := map[string]int{}
		for _, tie := range t {
			for _, class := range r.classes(tie, r.keyOf(keys)) {
				switch empty := hasNull(r.values(keys, class.first())); {
				case empty && keepEmpty:
					kept = append(kept, class.tie...)
				case !empty && taken[class.key] < count:
					kept = append(kept, r.take(class.tie, count-taken[class.key])...)
					taken[class.key] += tieSize(class.tie)
				}
			}
		}
		return model.Table{kept}
	}
}
