package ppl

import (
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var whereCommand = declaration{
	names: []string{"where"}, weight: 14,
	parse: func(p *parser, c *command) {
		p.next()
		c.terms = []term{{expr: p.expr()}}
	},
	print: printTerms,
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.terms) == 1)
		b.trait("where")
		condition := b.predicate(c.terms[0].expr, &in)
		in.subset(condition)
		return in, keepIf(condition)
	},
	draw: func(g *generator, c *command) {
		condition := g.condition(g.IntN(3))
		if g.pushable && g.Chance(0.3) {
			condition = g.termFilters()
		} else if g.Chance(0.07) {
			if sub := g.subqueryCondition(); g.Chance(0.7) {
				condition = sub
			} else {
				condition = call(oneOf(g, "and", "or"), condition, sub)
			}
		}
		c.terms = []term{{expr: condition}}
	},
}

// termFilters draws what the filter bar of a dashboard gives: a condition on each of several fields.
func (g *generator) termFilters() *expr {
	var conditions []*expr
	for _, f := range g.fields(scalar.Plain, 4) {
		conditions = append(conditions, g.comparison(ref(f.name), scalar.ClassOf(f.typ)))
	}
	return joined("and", conditions)
}

func whereOf(condition *expr) *command {
	return &command{name: "where", terms: []term{{expr: condition}}}
}

func keepIf(condition typed) runner {
	return func(r *run, t model.Table) model.Table {
		return r.filter(t, func(row model.Row) bool { return r.holds(condition, row) })
	}
}

// printTerms prints a command that is its name and its terms.
func printTerms(w *printer, c *command) {
	w.write(c.name)
	w.terms(c.terms)
}
