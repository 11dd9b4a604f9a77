package ppl

import (
	"cmp"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

var eventstatsCommand = declaration{
	names: []string{"eventstats"}, weight: 3.5,
	parse: func(p *parser, c *command) { p.aggregation(c, "bucket_nullable") },
	print: func(w *printer, c *command) { w.aggregation(c, "bucket_nullable") },
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		out, aggregates, by := b.window(c, in)
		out.order = order{}
		return out, func(r *run, t model.Table) model.Table {
			t = r.settle(unordered(t), r.inputKey(by.keys, aggregates))
			key, results := r.keyOf(by.keys), map[string]model.Row{}
			for _, group := range by.groups(r, t.Rows()) {
				for i := 0; i < len(aggregates) && len(group) > 0; i++ {
					results[key(group[0])] = append(results[key(group[0])], aggregates[i].over(r, group))
				}
			}
			return r.mapRows(t, func(row model.Row) model.Row {
				return slices.Concat(row, widened(results[key(row)], len(aggregates)))
			})
		}
	},
	draw: func(g *generator, c *command) {
		require(g.scope.most <= sizeLimit/5)
		if c.terms, c.by = g.aggregates(true), g.groupKeys(true); len(c.by) > 0 && g.has("3.4") {
			g.maybeFlag(c, "bucket_nullable", 0.3)
		}
	},
}

// window binds the aggregates that eventstats and streamstats add to each row.
func (b *binder) window(c *command, in scope) (scope, []aggregate, grouping) {
	if b.trait("window"); len(c.by) > 1 {
		b.trait("several keys")
	}
	aggregates, by := b.aggregates(c.terms, &in), b.grouping(c.by, &in, c.flag("bucket_nullable", true))
	x := b.extend(in)
	for i, a := range aggregates {
		require(a.function.Window && (len(c.terms[i].args) == 0 || c.terms[i].args[0].name != "eval"))
		a.loose = cmp.Or(a.loose, unsteady(by.keys))
		x.add(a.name, a.field)
	}
	// The manual does not say whether a row without a date is in a window of a time span.
	if len(by.needed) > 0 && c.flag("bucket_nullable", true) {
		date := by.needed[0]
		by.needed = []typed{{date.field, func(r *run, row model.Row) model.Value {
			v := date.eval(r, row)
			if v.Kind == model.Null {
				abstain(errOpenValue)
			}
			return v
		}}}
	}
	x.order.sorted = false
	return x.scope, aggregates, by
}
