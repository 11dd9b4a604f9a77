package ppl

import "github.com/fuzzgen/fuzzgen/model"

var statsCommand = declaration{
	names: []string{"stats"}, weight: 12,
	parse: func(p *parser, c *command) { p.aggregation(c, "bucket_nullable") },
	print: func(w *printer, c *command) { w.aggregation(c, "bucket_nullable") },
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		if b.trait("stats"); len(c.terms) > 1 {
			b.trait("several aggregates")
		}
		return b.stats(b.aggregates(c.terms, &in), b.grouping(c.by, &in, c.flag("bucket_nullable", true)), in)
	},
	draw: func(g *generator, c *command) {
		if c.terms, c.by = g.aggregates(false), g.groupKeys(true); len(c.by) > 0 {
			g.maybeFlag(c, "bucket_nullable", 0.5)
		}
	},
}

func statsOf(aggregate *expr, name string) *command {
	return &command{name: "stats", terms: []term{{expr: aggregate, as: name}}}
}

func (p *parser) aggregation(c *command, options ...string) {
	p.next()
	p.options(c, options...)
	c.terms = p.list(p.aggregate)
	c.by = p.groupKeys()
}

func (w *printer) aggregation(c *command, options ...string) {
	w.write(c.name)
	w.options(c, options...)
	w.terms(c.terms)
	w.by(c.by)
}

// stats gives a row for each group: its keys, then its aggregates.
func (b *binder) stats(aggregates []aggregate, by grouping, in scope) (scope, runner) {
	x := b.extend(scope{most: by.most(in.most), projected: in.projected, keys: [][]int{idsOf(by.keys)}})
	for _, key := range by.keys {
		key.qualifier = ""
		x.add(key.name, key.field)
	}
	for i := range aggregates {
		x.add(aggregates[i].name, aggregates[i].field)
	}
	if x.unfix(unsteady(by.keys)); len(by.keys) > 0 {
		x.unfix(in.unfixed)
	}
	return x.scope, func(r *run, t model.Table) model.Table {
		var rows []model.Row
		for _, group := range by.groups(r, r.settle(t, r.inputKey(by.keys, aggregates)).Rows()) {
			row := make(model.Row, 0, len(by.keys)+len(aggregates))
			for _, key := range by.keys {
				row = append(row, key.eval(r, group[0]))
			}
			for i := range aggregates {
				row = append(row, aggregates[i].over(r, group))
			}
			rows = append(rows, row)
		}
		return model.Unordered(rows)
	}
}
