package ppl

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// reverseCommand turns a sort round. Without one, what it does differs between versions, so any order is right.
var reverseCommand = declaration{
	names: []string{"reverse"}, weight: 1.2,
	parse: func(p *parser, _ *command) { p.next() },
	print: printTerms,
	bind: func(b *binder, _ *command, in scope) (scope, runner) {
		if b.trait("reverse"); !in.order.sorted {
			in.order = order{}
			return in, func(_ *run, t model.Table) model.Table { return unordered(t) }
		}
		return in, func(_ *run, t model.Table) model.Table {
			t = slices.Clone(t)
			slices.Reverse(t)
			return t
		}
	},
	draw: func(g *generator, _ *command) { require(g.scope.order.sorted || g.Chance(0.2)) },
}
