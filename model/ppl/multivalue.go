package ppl

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var mvcombineCommand = declaration{
	names: []string{"mvcombine"}, since: "3.5", weight: 0.4, parse: parseExpand, print: printExpand,
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.terms) == 1 && c.terms[0].as == "" && !c.has("limit") && in.projected)
		b.trait("mvcombine")
		target := b.field(c.terms[0], &in, scalar.Plain)
		others := slices.DeleteFunc(refTerms(in.fields), func(t term) bool { return t.name == target.name })
		require(len(others) > 0)
		combined := aggregate{function: scalar.Combine, inputs: []typed{target}}
		combined.field = field{name: target.name, typ: index.Array, item: target.typ, loose: byArrival}
		return b.stats([]aggregate{combined}, b.grouping(others, &in, true), in)
	},
	draw: func(g *generator, c *command) {
		g.keepOnly(scalar.Plain, 3)
		c.terms = refTerms(g.fields(scalar.Number|scalar.Text, 1))
	},
}

var nomvCommand = declaration{
	names: []string{"nomv"}, since: "3.6", weight: 0.3, parse: parseExpand, print: printExpand,
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.terms) == 1 && c.terms[0].as == "" && len(c.options) == 0)
		b.trait("nomv", "computed")
		array, x := b.field(c.terms[0], &in, scalar.Items), b.extend(in)
		require(array.item == index.String)
		x.assign(array.name, typed{derived(index.String, array), func(r *run, row model.Row) model.Value {
			v := array.eval(r, row)
			if v.Kind != model.List {
				return scalar.Unknown
			}
			return scalar.Join(v.Items, "\n")
		}})
		return x.done()
	},
	draw: func(g *generator, c *command) {
		c.terms = refTerms([]field{g.array(func(f *field) bool { return f.item == index.String })})
	},
}
