package ppl

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var sortCommand = declaration{
	names: []string{"sort"}, weight: 8,
	parse: func(p *parser, c *command) {
		p.next()
		p.count(c)
		c.terms = p.list(p.sortKey)
	},
	print: func(w *printer, c *command) {
		w.write("sort")
		w.positional(c, "count")
		w.sortKeys(c.terms)
	},
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		out, sorted := b.sort(c.terms, in)
		count := c.number("count", 0)
		if count <= 0 {
			return out, sorted
		}
		b.trait("head")
		out.limit(0, count, byChoice)
		return out, chain(sorted, func(r *run, t model.Table) model.Table { return r.limit(t, 0, count) })
	},
	draw: func(g *generator, c *command) {
		c.terms = g.directed(g.sortFields())
		if t := &c.terms[0]; g.Chance(0.04) {
			t.expr = call(oneOf(g, "str", "num", "auto"), t.expr)
		}
		if g.Chance(0.12) {
			c.setNumber("count", g.IntN(6))
		}
	},
}

func (p *parser) sortKey() term {
	t := term{desc: p.accept("-")}
	if p.accept("+"); p.peekAt(1).is("(") {
		t.expr = p.call(strings.ToLower(p.next().text))
	} else {
		t.expr = ref(p.name())
	}
	if p.accept("desc") || p.accept("d") {
		t.desc = true
	} else if !p.accept("asc") {
		p.accept("a")
	}
	return t
}

func (w *printer) sortKeys(terms []term) {
	w.list(terms, func(t term) {
		if t.desc {
			w.write("- ")
		}
		w.expr(t.expr, atomLevel)
	})
}

// sortFields sometimes computes a key first, since a sort on expressions is pushed in a way of its own.
func (g *generator) sortFields() []field {
	keys, before := g.fields(scalar.Plain, 3), len(g.scope.fields)
	if !g.pushable || !g.Chance(0.25) {
		return keys
	}
	g.push(&command{name: "eval", terms: []term{{expr: g.expr(scalar.Number|scalar.Text, 1), as: g.newName()}}})
	require(len(g.scope.fields) > before)
	return slices.Insert(keys, g.IntN(len(keys)+1), g.scope.fields[before])
}

func (g *generator) directed(keys []field) []term {
	terms := refTerms(keys)
	for i := range terms {
		terms[i].desc = g.Chance(0.4)
	}
	return terms
}

func (b *binder) sortKey(t term, s *scope) typed {
	if t.kind == refExpr {
		return b.field(t, s, scalar.Plain)
	}
	require(t.kind == callExpr && len(t.args) == 1)
	key := b.field(term{expr: t.args[0]}, s, scalar.Plain)
	if t.name == "str" {
		b.trait("cast", "computed")
		return mapped(key, index.String, scalar.ToText)
	}
	require(t.name == "auto" || t.name == "num" && scalar.Number.Has(key.typ) || t.name == "ip" && key.typ == index.IP)
	b.trait("typed sort key")
	return key
}

func (b *binder) sort(terms []term, in scope) (scope, runner) {
	require(len(terms) > 0)
	b.trait("sort")
	keys := make([]typed, len(terms))
	for i, t := range terms {
		keys[i] = b.sortKey(t, &in)
	}
	in.order = order{sorted: true}
	for _, key := range keys {
		if key.unsteady() != "" {
			break
		}
		in.order.by = append(in.order.by, key.id)
	}
	in.order.total = in.isKey(in.order.by)
	return in, func(r *run, t model.Table) model.Table {
		return r.sorted(unordered(t)[0], func(row model.Row) model.Row { return r.values(keys, row) }, func(a, b model.Row) int {
			for i, key := range keys {
				if order := scalar.Compare(a[i], b[i], key.typ); order != 0 && terms[i].desc {
					return -order
				} else if order != 0 {
					return order
				}
			}
			return 0
		})
	}
}

// sorted orders rows by their keys. Those with equal keys are a tie, in whatever order they came.
func (r *run) sorted(rows model.Tie, key func(model.Row) model.Row, compare func(a, b model.Row) int) model.Table {
	type keyed struct {
		key model.Row
		tie model.Tie
	}
	var ties []keyed
	for _, class := range r.classes(rows, func(row model.Row) string { return r.key(key(row)) }) {
		ties = append(ties, keyed{key(class.first()), class.tie})
	}
	slices.SortFunc(ties, func(a, b keyed) int { return compare(a.key, b.key) })
	out := make(model.Table, len(ties))
	for i := range ties {
		out[i] = ties[i].tie
	}
	return out
}
