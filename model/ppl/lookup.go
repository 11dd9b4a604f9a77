package ppl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// lookupCommand keeps its keys in by and its outputs in terms. Each names a field of the lookup index,
// and has the field of the input as its alias.
var lookupCommand = declaration{
	names: []string{"lookup"}, weight: 1.2,
	parse: func(p *parser, c *command) {
		p.next()
		pair := func() term { return term{expr: ref(p.name()), as: p.alias()} }
		c.index, c.by = p.indexName(), p.list(pair)
		if p.peek().is("append") || p.peek().is("replace") || p.peek().is("output") {
			c.set("mode", strings.ToLower(p.next().text))
			c.terms = p.list(pair)
		}
	},
	print: func(w *printer, c *command) {
		w.write("lookup ", quoteName(c.index))
		if w.terms(c.by); len(c.terms) > 0 {
			w.write(" ", c.text("mode", "replace"))
			w.terms(c.terms)
		}
	},
	bind: bindLookup,
	draw: func(g *generator, c *command) {
		key, ix := g.field(scalar.Integer|scalar.Text), g.someIndex()
		sub := g.subsearch(ix)
		other := sub.counterpart(key)
		c.index, c.by = ix.Name, []term{{expr: ref(other.name), as: key.name}}
		output := sub.field(scalar.Plain)
		t := term{expr: ref(output.name), as: g.newName()}
		if f, ok := g.fieldWhere(func(f *field) bool { return f.typ == output.typ && !strings.Contains(f.name, ".") }); ok && g.Chance(0.5) {
			t.as = f.name
			c.set("mode", oneOf(g, "append", "replace"))
		}
		c.terms = []term{t}
	},
}

func bindLookup(b *binder, c *command, left scope) (scope, runner) {
	const side = "lookup index"
	require(len(c.by) > 0)
	b.trait("join", "lookup")
	j := join{kind: "left"}
	var right scope
	right, j.right = b.scan(c.index)
	for i := range right.fields {
		right.fields[i].name = side + "." + right.fields[i].name
	}
	both := pairScope(left, right, side)
	inner := func(t term) *expr {
		require(t.kind == refExpr)
		if !right.has(side + "." + t.name) {
			invalid("there is no field %s in %s", t.name, c.index)
		}
		return ref(side + "." + t.name)
	}
	var equal []*expr
	for _, t := range c.by {
		equal = append(equal, call("=", ref(cmp.Or(t.as, t.name)), inner(t)))
	}
	j.condition = b.predicate(joined("and", equal), &both)
	both, paired := j.bind(left, right, both)
	outputs := c.terms
	if len(outputs) == 0 {
		require(!c.has("mode"))
		outputs = slices.DeleteFunc(refTerms(b.scopes[c.index].fields), func(t term) bool {
			return slices.ContainsFunc(c.by, func(key term) bool { return key.name == t.name })
		})
	}
	x := b.extend(both)
	for _, t := range outputs {
		name, value := cmp.Or(t.as, t.name), inner(t)
		if c.text("mode", "") == "append" && left.has(name) {
			value = call("ifnull", ref(name), value)
		}
		x.assign(name, b.typed(value, &x.scope))
	}
	extended, fill := x.done()
	out, drop := without(extended, func(f field) bool { return strings.HasPrefix(f.name, side) })
	return out, chain(paired, fill, drop)
}
