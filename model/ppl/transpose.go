package ppl

import (
	"slices"
	"strconv"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var transposeCommand = declaration{
	names: []string{"transpose"}, since: "3.5", weight: 0.5, ordered: true,
	parse: func(p *parser, c *command) {
		p.next()
		p.options(c, "column_name")
		p.count(c)
		p.options(c, "column_name")
	},
	print: func(w *printer, c *command) {
		w.write("transpose")
		w.positional(c, "count")
		w.options(c, "column_name")
	},
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		b.trait("transpose")
		count := c.number("count", 5)
		require(count > 0 && count <= sizeLimit && !slices.ContainsFunc(in.fields, func(f field) bool { return !scalar.Plain.Has(f.typ) }))
		columns := b.fields(refTerms(in.fields), &in, scalar.Plain)
		x := b.extend(scope{most: len(columns), projected: in.projected})
		x.add(c.text("column_name", "column"), field{typ: index.String, largest: notANumber})
		x.keys = [][]int{{x.scope.fields[0].id}}
		for i := range count {
			cell := derived(index.String, columns...)
			if cell.distinct = 0; !in.isTotal() {
				cell.loose = byChoice
			}
			x.add("row "+strconv.Itoa(i+1), cell)
		}
		x.unfix(in.unfixed)
		return x.scope, func(r *run, t model.Table) model.Table {
			rows := r.sequence(r.limit(t, 0, count))
			if len(rows) == 0 {
				abstain(errOpenValue)
			}
			out := make([]model.Row, len(columns))
			for i, column := range columns {
				out[i] = widened(model.Row{model.StringOf(column.name)}, count+1)
				for j, row := range rows {
					// The manual does not say how a fraction or a boolean is written here.
					if out[i][j+1] = scalar.ToText(column.eval(r, row)); (scalar.Fraction | scalar.Truth).Has(column.typ) {
						out[i][j+1] = scalar.Unknown
					}
				}
			}
			return model.Unordered(out)
		}
	},
	draw: func(g *generator, c *command) {
		if g.keepOnly(scalar.Plain, 3); g.Chance(0.7) {
			c.setNumber("count", g.Between(1, 4))
		}
		if g.Chance(0.3) {
			c.set("column_name", quote(g.newName()))
		}
	},
}
