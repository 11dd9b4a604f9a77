package ppl

import (
	"cmp"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// appendcolCommand puts the rows of a subsearch of the query's source beside its own, by position.
var appendcolCommand = declaration{
	names: []string{"appendcol"}, weight: 0.6, ordered: true,
	parse: func(p *parser, c *command) {
		p.next()
		p.options(c, "override")
		c.subs = []pipeline{p.subsearch(false)}
	},
	print: printSubsearches,
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.subs) == 1 && in.source != "")
		b.trait("appendcol")
		sub, evaluate := b.subsearch(slices.Concat(pipeline{{name: "search", index: in.source}}, c.subs[0]), nil)
		x, override := b.extend(in), c.flag("override", false)
		slots := make([]int, len(sub.fields)) // -1 for a field that is left out
		for i, f := range sub.fields {
			if slots[i] = -1; override || !in.has(f.name) {
				if !in.isTotal() || !sub.isTotal() {
					f.loose = byChoice
				}
				slots[i] = x.merge(f, false)
				x.scope.fields[slots[i]].id, x.scope.fields[slots[i]].stored = b.newID(), nil
			}
		}
		for i := range x.scope.fields {
			x.scope.fields[i].distinct = 0
		}
		x.most, x.keys, x.order = max(in.most, sub.most), nil, order{}
		x.unfix(cmp.Or(in.unfixed, sub.unfixed))
		return x.scope, func(r *run, t model.Table) model.Table {
			lefts, rights := r.sequence(t), r.sequence(evaluate(r, nil))
			rows := make([]model.Row, max(len(lefts), len(rights)))
			for i := range rows {
				if rows[i] = make(model.Row, len(x.scope.fields)); i < len(lefts) {
					copy(rows[i], lefts[i])
				}
				for from, to := range slots {
					if to >= 0 && i < len(rights) {
						// The manual does not say what overrides a row that only the subsearch has.
						if rows[i][to] = rights[i][from]; i >= len(lefts) && to < len(in.fields) {
							abstain(errOpenValue)
						}
					}
				}
			}
			return model.Unordered(rows)
		}
	},
	draw: func(g *generator, c *command) {
		require(g.scope.source != "" && g.scope.most <= sizeLimit/5)
		sub := g.subsearch(g.binder.index(g.scope.source))
		require(sub.try(written("stats"), 2))
		sub.sortTotally()
		c.subs = []pipeline{sub.pipeline()[1:]}
		g.maybeFlag(c, "override", 0.3)
	},
}
