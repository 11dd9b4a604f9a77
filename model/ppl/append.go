package ppl

import (
	"cmp"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var appendCommand = declaration{
	names: []string{"append"}, since: "3.3", weight: 1.5,
	parse: func(p *parser, c *command) {
		p.next()
		c.subs = []pipeline{p.subsearch(true)}
		require(c.subs[0][0].name == "search")
	},
	print: printSubsearches,
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.subs) == 1)
		return b.stack([]scope{in}, []runner{unchanged}, c.subs, false)
	},
	draw: func(g *generator, c *command) { c.subs = []pipeline{g.dataset()} },
}

var appendpipeCommand = declaration{
	names: []string{"appendpipe"}, rules: []string{"appendPipeCommand"}, since: "3.4", weight: 1,
	parse: func(p *parser, c *command) {
		p.next()
		c.subs = []pipeline{p.subsearch(false)}
	},
	print: printSubsearches,
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.subs) == 1)
		b.trait("appendpipe")
		sub, evaluate := b.subsearch(c.subs[0], &in)
		out, stacked := b.stack([]scope{in, sub}, []runner{unchanged, evaluate}, nil, false)
		return out, func(r *run, t model.Table) model.Table {
			r.once(t)
			return stacked(r, t)
		}
	},
	draw: func(g *generator, c *command) {
		sub := g.branch()
		for range oneOf(g, 1, 1, 2) {
			sub.try(written(oneOf(g, "stats", "stats", "where", "eval", "head", "fields", "dedup")), 2)
		}
		c.subs = []pipeline{sub.pipeline()}
	},
}

func printSubsearches(w *printer, c *command) {
	w.write(c.name)
	w.options(c, "override", "maxout")
	for _, sub := range c.subs {
		w.write(" ")
		w.subsearch(sub)
	}
}

// dataset draws a short subsearch.
func (g *generator) dataset() pipeline {
	sub := g.subsearch(g.someIndex())
	sub.grow(oneOf(g, 0, 1, 1, 2))
	if len(sub.scope.fields) > 5 && g.Chance(0.8) {
		sub.keepOnly(scalar.Plain, 3)
	}
	return sub.pipeline()
}

// stack gives the rows of several inputs, with columns matched by name. Widen lets numbers of different types meet.
func (b *binder) stack(scopes []scope, runners []runner, subs []pipeline, widen bool) (scope, runner) {
	b.trait("union")
	x := b.extend(scope{projected: len(scopes) > 0 && scopes[0].projected})
	for _, sub := range subs {
		s, evaluate := b.subsearch(sub, nil)
		scopes, runners = append(scopes, s), append(runners, evaluate)
	}
	slots := make([][]int, len(scopes))
	for i, s := range scopes {
		for _, f := range s.fields {
			slots[i] = append(slots[i], x.merge(f, widen))
		}
		x.most += s.most
	}
	for _, s := range scopes {
		x.unfix(s.unfixed)
	}
	out := x.scope
	return out, func(r *run, in model.Table) model.Table {
		tables := make([]model.Table, len(runners))
		for i, evaluate := range runners {
			tables[i] = r.mapRows(evaluate(r, in), func(row model.Row) model.Row {
				wide := make(model.Row, len(out.fields))
				for from, to := range slots[i] {
					if wide[to] = row[from]; scopes[i].fields[from].typ != out.fields[to].typ {
						wide[to] = scalar.Widen(row[from], out.fields[to].typ)
					}
				}
				return wide
			})
		}
		return unordered(tables...)
	}
}

// merge adds a field, or makes the one of its name stand for both.
func (x *extension) merge(f field, widen bool) int {
	f.id, f.stored, f.distinct, f.qualifier = 0, nil, 0, ""
	slot, ok := x.find(f.name)
	if !ok {
		return x.place(f.name, f)
	}
	old := &x.scope.fields[slot]
	common, ok := scalar.Common(old.typ, f.typ)
	require(ok && old.item == f.item && (widen || old.typ == f.typ && old.vague == f.vague))
	if old.typ != f.typ {
		x.trait(mixedWidths)
	}
	old.vague = old.vague || f.vague
	old.typ, old.loose, old.shaky = common, cmp.Or(old.loose, f.loose), cmp.Or(old.shaky, f.shaky)
	old.largest, old.inexact = max(old.largest, f.largest), old.inexact || f.inexact
	return slot
}
