package ppl

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// xyseriesCommand keeps the x field and `y in (values)` in by, and the data fields in terms.
var xyseriesCommand = declaration{
	names: []string{"xyseries"}, since: "3.8", weight: 0.4,
	parse: func(p *parser, c *command) {
		p.next()
		p.options(c, "sep", "format")
		x, y := ref(p.name()), ref(p.name())
		p.expect("in")
		c.by = []term{{expr: x}, {expr: call("in", append([]*expr{y}, p.arguments()...)...)}}
		c.terms = p.fields()
	},
	print: func(w *printer, c *command) {
		w.write("xyseries")
		w.options(c, "sep", "format")
		w.terms(c.by[:1])
		w.terms(c.by[1:])
		w.terms(c.terms)
	},
	bind: bindXYSeries,
	draw: func(g *generator, c *command) {
		x, y := g.field(scalar.Ordered), g.field(scalar.Text|scalar.Integer)
		count := g.chartAggregate()
		g.push(&command{name: "stats", terms: []term{count}, by: refTerms([]field{x, y})})
		pivot := call("in", ref(y.name))
		for range 2 {
			v := scalar.ToText(g.sample(ref(y.name)))
			if v.Kind == model.String && pivot.args[len(pivot.args)-1].value.Text != v.Text {
				pivot.args = append(pivot.args, literal(v))
			}
		}
		if g.Chance(0.7) {
			c.set("format", quote(oneOf(g, "$AGG$_$VAL$", "$VAL$ of $AGG$")))
		}
		c.by, c.terms = []term{{expr: ref(x.name)}, {expr: pivot}}, []term{{expr: ref(count.as)}}
	},
}

func bindXYSeries(b *binder, c *command, in scope) (scope, runner) {
	require(len(c.by) == 2 && c.by[1].name == "in" && len(c.by[1].args) > 1 && len(c.terms) > 0)
	b.trait("xyseries")
	pivot := c.by[1].args
	by := b.grouping(c.by[:1], &in, true)
	y, data := b.field(term{expr: pivot[0]}, &in, scalar.Text|scalar.Integer), b.fields(c.terms, &in, scalar.Number)
	// The manual does not say which value fills a cell that several rows have.
	require(in.isKey([]int{by.keys[0].id, y.id}))
	var cells []aggregate
	for _, f := range data {
		for _, value := range pivot[1:] {
			require(value.kind == literalExpr && value.typ == index.String && !strings.ContainsAny(value.value.Text, "`*.\\"))
			name := strings.NewReplacer("$AGG$", f.name, "$VAL$", value.value.Text).Replace(c.text("format", "$AGG$"+c.text("sep", ": ")+"$VAL$"))
			matches := call("=", call("cast", pivot[0], word("string")), value)
			cell := b.aggregate(term{expr: call("max", call("case", matches, ref(f.name))), as: name}, &in)
			cell.vague = true
			cells = append(cells, cell)
		}
	}
	b.step.traits = slices.DeleteFunc(b.step.traits, func(trait string) bool { return trait != "xyseries" })
	return b.stats(cells, by, in)
}
