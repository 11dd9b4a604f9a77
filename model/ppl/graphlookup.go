package ppl

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var graphOptions = []string{"maxdepth", "depthfield", "supportarray", "usepit"}

// The manual limits the rows from which a search of a graph starts.
const mostGraphStarts = 100

// graphLookupCommand has its start as its one term, with the output as the alias, and its edge in by.
var graphLookupCommand = declaration{
	names: []string{"graphlookup"}, rules: []string{"graphLookupCommand"}, since: "3.7", weight: 0.5,
	parse: func(p *parser, c *command) {
		p.next()
		c.index = p.indexName()
		p.expect("start", "=")
		start := ref(p.name())
		p.expect("edge", "=")
		// The hyphens of the arrow are read as the end of the name.
		from, isArrow := strings.CutSuffix(p.take(wordToken), "--")
		require(isArrow)
		p.expect(">")
		c.by = []term{{expr: ref(from)}, {expr: ref(p.take(wordToken))}}
		p.options(c, graphOptions...)
		p.expect("as")
		c.terms = []term{{expr: start, as: p.name()}}
	},
	print: func(w *printer, c *command) {
		w.write("graphLookup ", quoteName(c.index), " start=", quoteName(c.terms[0].name), " edge=", c.by[0].name, "-->", c.by[1].name)
		w.options(c, graphOptions...)
		w.alias(c.terms[0].as)
	},
	bind: bindGraphLookup,
	draw: func(g *generator, c *command) {
		start, ix := g.field(scalar.Integer|scalar.Text), g.someIndex()
		sub := g.subsearch(ix)
		to := sub.counterpart(start)
		c.index, c.by = ix.Name, refTerms([]field{sub.field(scalar.ClassOf(to.typ)), to})
		c.terms = []term{{expr: ref(start.name), as: g.newName()}}
		if g.Chance(0.7) {
			c.setNumber("maxdepth", g.IntN(4))
		}
		if g.Chance(0.3) {
			c.set("depthfield", g.newName())
		}
		g.maybeFlag(c, "supportarray", 0.2)
		g.maybeFlag(c, "usepit", 0.3)
	},
}

// graph is the index that a graphLookup searches.
type graph struct {
	scope
	from, to   typed
	depth      int
	depthField string
}

func bindGraphLookup(b *binder, c *command, in scope) (scope, runner) {
	require(len(c.terms) == 1 && len(c.by) == 2 && in.most <= mostGraphStarts)
	b.trait("graphlookup")
	g := graph{depth: c.number("maxdepth", 0), depthField: c.text("depthfield", "")}
	var read runner
	g.scope, read = b.scan(c.index)
	start := b.field(c.terms[0], &in, scalar.Integer|scalar.Text)
	class := scalar.ClassOf(start.typ)
	g.from, g.to = b.field(c.by[0], &g.scope, class), b.field(c.by[1], &g.scope, class)
	require(g.depth >= 0 && !g.has(g.depthField) && !strings.ContainsAny(g.from.name+g.to.name, ". "))
	b.compares(start, g.to)
	b.compares(g.from, g.to)
	// Without a point in time, a level is cut at the result window.
	require(c.flag("usepit", false) || !b.index(c.index).HasOwnWindow() && g.most <= sizeLimit)

	found := typed{field: derived(index.Array, start, g.from, g.to)}
	// It comes in no particular order, so only the evaluator can compare it.
	found.item, found.loose = index.Struct, byArrival
	found.eval = func(r *run, row model.Row) model.Value {
		return g.search(r, read(r, nil).Rows(), start.eval(r, row))
	}
	x := b.extend(in)
	require(!x.has(c.terms[0].as))
	x.set(c.terms[0].as, found)
	x.order = order{}
	out, extend := x.done()
	return out, chain(extend, func(_ *run, t model.Table) model.Table { return unordered(t) })
}

// search goes breadth first, and finds each document once.
func (g *graph) search(r *run, unseen []model.Row, start model.Value) model.Value {
	found, level := model.Value{Kind: model.Bag}, []model.Value{start}
	for depth := 0; depth <= g.depth && len(level) > 0; depth++ {
		var next []model.Value
		r.spend(len(unseen) * len(level))
		unseen = slices.DeleteFunc(unseen, func(doc model.Row) bool {
			matches := scalar.IsTrue(known(model.Row{scalar.In(g.to.eval(r, doc), level, g.to.typ)})[0])
			if matches {
				found.Items, next = append(found.Items, g.node(doc, depth)), append(next, g.from.eval(r, doc))
			}
			return matches
		})
		level = next
	}
	return found
}

// node is a document as the result shows it, with or without its nulls. The manual shows none that has an object.
func (g *graph) node(doc model.Row, depth int) model.Value {
	var present, null []model.Value
	for slot, f := range g.fields {
		switch {
		case f.typ == index.Struct || f.typ == index.Array || f.shaky != "":
			return scalar.Unknown
		case doc[slot].Kind == model.Null:
			null = append(null, model.StringOf(f.name), doc[slot])
		default:
			present = append(present, model.StringOf(f.name), doc[slot])
		}
	}
	if g.depthField != "" {
		present = append(present, model.StringOf(g.depthField), model.IntOf(int64(depth)))
	}
	return model.Value{Kind: model.OneOf, Items: []model.Value{model.MapOf(present...), model.MapOf(slices.Concat(present, null)...)}}
}
