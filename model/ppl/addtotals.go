package ppl

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var totalsOptions = []string{"label", "labelfield", "fieldname", "row", "col"}

var addtotalsCommand = declaration{
	names: []string{"addtotals", "addcoltotals"}, since: "3.5", weight: 0.6,
	parse: func(p *parser, c *command) {
		p.next()
		if p.options(c, totalsOptions...); p.more() {
			c.terms = p.fields()
		}
		p.options(c, totalsOptions...)
	},
	print: func(w *printer, c *command) {
		printTerms(w, c)
		w.options(c, totalsOptions...)
	},
	bind: bindTotals,
	draw: func(g *generator, c *command) {
		if !g.scope.projected || g.Chance(0.7) {
			c.terms = refTerms(g.fields(scalar.Number, 3))
		}
		if c.name == "addtotals" {
			c.set("fieldname", quote(g.newName()))
			g.maybeFlag(c, "col", 0.5)
		}
		if g.Chance(0.4) {
			c.set("labelfield", quote(g.target()))
		}
	},
}

func bindTotals(b *binder, c *command, in scope) (scope, runner) {
	b.trait("addtotals")
	require(c.name == "addtotals" || !c.has("row") && !c.has("col") && !c.has("fieldname"))
	b.fields(c.terms, &in, scalar.Any)
	if len(c.terms) == 0 {
		b.trait("all fields")
	}
	var summed []typed
	for _, f := range in.fields {
		if scalar.Number.Has(f.typ) && (len(c.terms) == 0 || slices.ContainsFunc(c.terms, func(t term) bool { return t.name == f.name })) {
			summed = append(summed, b.reference(f.name, &in))
		}
	}
	require(len(summed) > 0)
	x := b.extend(in)
	if c.flag("row", c.name == "addtotals") {
		require(!in.has(c.text("fieldname", "Total")))
		x.set(c.text("fieldname", "Total"), b.rowTotal(summed))
	}
	if !c.flag("col", c.name == "addcoltotals") {
		return x.done()
	}
	b.trait("column totals")
	label := c.text("labelfield", "")
	if label != "" && !x.has(label) {
		x.set(label, constant(scalar.Null, index.String))
	}
	out, extended := x.done()
	out.most, out.keys, out.order = out.most+1, nil, order{}
	totals := map[int]aggregate{}
	for _, v := range summed {
		slot, _ := out.find(v.name)
		total := b.aggregate(term{expr: call("sum", ref(v.name)), as: v.name}, &in)
		totals[slot], out.fields[slot] = total, total.field
	}
	for i := range out.fields {
		out.fields[i].distinct, out.fields[i].stored = 0, nil
	}
	return out, chain(extended, func(r *run, t model.Table) model.Table {
		rows, last := r.once(t), make(model.Row, len(out.fields))
		for slot := range last {
			if total, ok := totals[slot]; ok {
				last[slot] = total.over(r, rows)
			} else if f := out.fields[slot]; f.name == label && f.typ == index.String {
				last[slot] = model.StringOf(c.text("label", "Total"))
			}
		}
		return model.Unordered(append(rows, last))
	})
}

// once returns the rows of a table that the server reads twice. It abstains if they may differ the second time.
func (r *run) once(t model.Table) []model.Row {
	rows := r.rows(t)
	if r.chose {
		abstain("a free choice of rows that is read twice")
	}
	return rows
}

func (b *binder) rowTotal(summed []typed) typed {
	f := derived(summed[0].typ, summed...)
	for _, v := range summed {
		f.typ, _ = scalar.Common(f.typ, v.typ)
		b.step.overflows = b.step.overflows || f.largest*float64(len(summed)) > scalar.Limit(v.typ)
	}
	f.vague, f.largest = true, f.largest*float64(len(summed))
	return typed{f, func(r *run, row model.Row) model.Value {
		values, total := r.values(summed, row), model.IntOf(0)
		for _, v := range values {
			if v.Kind != model.Null {
				total = scalar.Add(total, v, f.typ)
			}
		}
		// The manual does not say whether a null is skipped.
		if hasNull(values) && !scalar.IsOpen(total) {
			return scalar.OneOf(scalar.Null, total)
		}
		return total
	}}
}
