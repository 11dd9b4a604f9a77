package ppl

import (
	"cmp"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// trendlineCommand keeps its sort key in by.
var trendlineCommand = declaration{
	names: []string{"trendline"}, weight: 1, ordered: true,
	parse: func(p *parser, c *command) {
		if p.next(); p.accept("sort") {
			c.by = []term{p.sortKey()}
		}
		for p.more() {
			c.terms = append(c.terms, term{expr: p.call(strings.ToLower(p.take(wordToken))), as: p.alias()})
		}
	},
	print: func(w *printer, c *command) {
		if w.write("trendline"); len(c.by) > 0 {
			w.write(" sort")
			w.sortKeys(c.by)
		}
		for i := range c.terms {
			w.terms(c.terms[i : i+1])
		}
	},
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.terms) > 0)
		b.trait("trendline")
		sorted := runner(unchanged)
		if len(c.by) > 0 {
			in, sorted = b.sort(c.by, in)
		}
		x := b.extend(in)
		inputs, slots := make([]typed, len(c.terms)), make([]int, len(c.terms))
		for i, t := range c.terms {
			require((t.name == "sma" || t.name == "wma") && len(t.args) == 2 && t.args[0].value.Kind == model.Int && t.args[0].value.Int > 0)
			inputs[i] = b.field(term{expr: t.args[1]}, &in, scalar.Number)
			f := derived(index.Double, inputs[i])
			if f.inexact, f.distinct = true, 0; !in.isTotal() {
				f.loose = byChoice
			}
			slots[i] = x.place(cmp.Or(t.as, t.args[1].name+"_trendline"), f)
			b.step.overflows = b.step.overflows || f.largest > scalar.Limit(index.Int)
		}
		x.unfix(unsteady(inputs))
		x.order.sorted = false
		return x.scope, chain(sorted, func(r *run, t model.Table) model.Table {
			rows := r.sequence(r.filter(t, func(row model.Row) bool { return !hasNull(known(r.values(inputs, row))) }))
			out := make([]model.Row, len(rows))
			for i, row := range rows {
				out[i] = widened(row, len(x.scope.fields))
				for j, t := range c.terms {
					out[i][slots[j]] = scalar.Null
					if n := int(t.args[0].value.Int); n <= i+1 {
						out[i][slots[j]] = r.movingAverage(inputs[j], rows[i+1-n:i+1], t.name == "wma")
					}
				}
			}
			return model.InOrder(out)
		})
	},
	draw: func(g *generator, c *command) {
		require(g.scope.most <= sizeLimit/5)
		if g.Chance(0.2) {
			c.by = g.directed(g.fields(scalar.Ordered, 1))
		}
		for _, f := range g.fields(scalar.Number, 2) {
			c.terms = append(c.terms, term{expr: call(oneOf(g, "sma", "wma"), intLiteral(g.Between(1, 3)), ref(f.name)), as: g.newName()})
		}
	},
}

// known abstains if one of the values is open.
func known(values model.Row) model.Row {
	for _, v := range values {
		if scalar.IsOpen(v) {
			abstain(errOpenValue)
		}
	}
	return values
}

func (r *run) movingAverage(input typed, rows []model.Row, weighted bool) model.Value {
	r.spend(len(rows))
	total, weights, precision := model.FloatOf(0), 0.0, index.Double
	if input.typ == index.Float {
		precision = index.Float
	}
	for i, row := range rows {
		weight := 1.0
		if weighted {
			weight += float64(i)
		}
		total = scalar.Add(total, scalar.Multiply(input.eval(r, row), model.FloatOf(weight), precision), precision)
		weights += weight
	}
	return scalar.Divide(total, model.FloatOf(weights), precision)
}
