package ppl

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var topOptions = []string{"countfield", "showcount", "usenull"}

var topCommand = declaration{
	names: []string{"top", "rare"}, rules: []string{"rareTopCommand", "rareTopCommand"}, weight: 3,
	parse: func(p *parser, c *command) {
		p.next()
		p.accept("limit", "=")
		p.count(c)
		p.options(c, topOptions...)
		if c.terms = p.fields(); p.accept("by") {
			c.by = p.fields()
		}
	},
	print: func(w *printer, c *command) {
		w.write(c.name)
		w.positional(c, "count")
		w.options(c, topOptions...)
		w.terms(c.terms)
		w.by(c.by)
	},
	bind: bindTop,
	draw: func(g *generator, c *command) {
		fields := refTerms(g.fields(scalar.Plain, 3))
		split := g.IntN(len(fields))
		if c.by, c.terms = fields[:split], fields[split:]; g.Chance(0.6) {
			c.setNumber("count", oneOf(g, 1, 1, 2, 3, 50))
		}
		if g.scope.has("count") || g.Chance(0.2) {
			c.set("countfield", quote(g.newName()))
		}
		if g.maybeFlag(c, "showcount", 0.2); g.has("3.4") {
			g.maybeFlag(c, "usenull", 0.6)
		}
	},
}

func bindTop(b *binder, c *command, in scope) (scope, runner) {
	keep, name := c.number("count", 10), c.text("countfield", "count")
	all := slices.Concat(c.by, c.terms)
	require(len(c.terms) > 0 && keep > 0 && !in.has(name) && !slices.ContainsFunc(all, func(t term) bool { return t.kind != refExpr }))
	if b.trait("top"); len(all) > 1 {
		b.trait("several keys")
	}
	by := b.grouping(all, &in, c.flag("usenull", true))
	out, count := b.stats(b.aggregates([]term{{expr: call("count"), as: name}}, &in), by, in)
	groups, values := grouping{keys: by.keys[:len(c.by)]}, grouping{keys: by.keys[len(c.by):]}
	if values.most(in.most) > keep {
		out.loosen(byChoice, append(idsOf(groups.keys), out.fields[len(all)].id))
	}
	out.most = min(out.most, groups.most(in.most)*keep)
	rank := func(r *run, t model.Table) model.Table {
		var kept model.Table
		for _, group := range r.classes(t[0], func(row model.Row) string { return identity(row[:len(c.by)]) }) {
			ranked := r.sorted(group.tie, func(row model.Row) model.Row { return row[len(all):] }, func(a, b model.Row) int {
				if c.name == "top" {
					a, b = b, a
				}
				return model.Compare(a[0], b[0])
			})
			kept = append(kept, r.limit(ranked, 0, keep)...)
		}
		return unordered(kept)
	}
	shown := c.flag("showcount", true)
	out, show := without(out, func(f field) bool { return f.name == name && !shown })
	return out, chain(count, rank, show)
}
