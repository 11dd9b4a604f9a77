package ppl

import (
	"cmp"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// subquery binds a subsearch inside an expression. It may refer to the fields around it.
func (b *binder) subquery(e *expr, s *scope) typed {
	require(b.step.name == "where" || b.step.name == "eval")
	outer, reached := b.outer, b.reached
	b.outer, b.reached = s, false
	out, evaluate := b.subsearch(e.sub, nil)
	correlated := b.reached
	b.outer, b.reached = outer, reached
	if b.trait("subquery"); correlated {
		b.trait("correlated")
	}
	rows := func(r *run, row model.Row) []model.Row {
		found, ok := r.subqueries[e]
		if !ok || correlated {
			around := r.outer
			r.outer = row
			found = r.rows(evaluate(r, nil))
			if r.outer = around; r.subqueries == nil {
				r.subqueries = map[*expr][]model.Row{}
			}
			r.subqueries[e] = found
		}
		if r.spend(len(found)); len(found) > sizeLimit {
			abstain(bySizeLimit)
		}
		return found
	}
	v := b.subqueryValue(e, s, &out, rows)
	if v.loose = cmp.Or(v.loose, out.unfixed); out.most > sizeLimit {
		v.loose = bySizeLimit
	}
	return v
}

func (b *binder) subqueryValue(e *expr, s, out *scope, rows func(*run, model.Row) []model.Row) typed {
	if e.name == "exists" {
		return typed{field{typ: index.Boolean}, func(r *run, row model.Row) model.Value { return model.BoolOf(len(rows(r, row)) > 0) }}
	}
	require(len(out.fields) == 1 && out.fields[0].shaky != byIndexing)
	column := typed{field: out.fields[0]}
	if e.name == "scalar" {
		require(out.most <= 1)
		f := derived(column.typ, column)
		f.vague, f.item = column.vague, column.item
		return typed{f, func(r *run, row model.Row) model.Value {
			if found := rows(r, row); len(found) > 0 {
				return found[0][0]
			}
			return scalar.Null
		}}
	}
	left := b.typedAs(e.args[0], s, scalar.Plain)
	common, ok := scalar.Common(left.typ, column.typ)
	require(ok)
	if b.compares(left, column); e.name == "not in" {
		b.trait("not")
	}
	return typed{derived(index.Boolean, left, column), func(r *run, row model.Row) model.Value {
		v, found := left.eval(r, row), model.BoolOf(false)
		for _, other := range rows(r, row) {
			found = scalar.Or(found, scalar.Equals(v, other[0], common))
		}
		if e.name == "not in" {
			return scalar.Not(found)
		}
		return found
	}}
}

// subqueryCondition draws a condition that holds a subsearch.
func (g *generator) subqueryCondition() *expr {
	f := g.field(scalar.Integer | scalar.Text)
	class := scalar.ClassOf(f.typ)
	switch g.IntN(3) {
	case 0:
		sub := g.filtered(g.someIndex())
		sub.push(&command{name: "fields", terms: refTerms([]field{sub.field(class)})})
		return &expr{kind: subExpr, name: oneOf(g, "in", "in", "not in"), args: []*expr{ref(f.name)}, sub: sub.pipeline()}
	case 1:
		e := &expr{kind: subExpr, name: "exists", sub: g.correlated(f, false)}
		return oneOf(g, e, e, call("not", e))
	}
	return call(g.comparator(), ref(f.name), g.scalarSubquery(f))
}

// filtered starts a subsearch, perhaps with a condition.
func (g *generator) filtered(ix *index.Index) *generator {
	sub := g.subsearch(ix)
	if g.Chance(0.6) {
		sub.try(written("where"), 2)
	}
	return sub
}

// scalarSubquery draws a subsearch that gives one value of the field's class.
func (g *generator) scalarSubquery(f field) *expr {
	if g.Chance(0.4) {
		return &expr{kind: subExpr, name: "scalar", sub: g.correlated(f, true)}
	}
	sub := g.filtered(g.someIndex())
	sub.push(statsOf(call(oneOf(g, "min", "max"), ref(sub.field(scalar.ClassOf(f.typ)).name)), g.newName()))
	return &expr{kind: subExpr, name: "scalar", sub: sub.pipeline()}
}

// correlated draws a subsearch that compares one of its fields with the outer one. It renames its own, so that it cannot hide that.
func (g *generator) correlated(outer field, aggregated bool) pipeline {
	sub := g.filtered(g.someIndex())
	inner, name := sub.field(scalar.ClassOf(outer.typ)), g.newName()
	sub.push(&command{name: "fields", terms: refTerms([]field{inner})})
	sub.push(&command{name: "rename", terms: []term{{expr: ref(inner.name), as: name}}})
	p := append(sub.pipeline(), whereOf(call(oneOf(g, "=", "=", "<", "!="), ref(name), ref(outer.name))))
	if aggregated {
		p = append(p, statsOf(call(oneOf(g, "min", "max"), ref(name)), g.newName()))
	}
	return p
}
