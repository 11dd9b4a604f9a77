package ppl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var expandCommand = declaration{names: []string{"expand"}, weight: 0.7, parse: parseExpand, print: printExpand, bind: bindExpand, draw: drawExpand}

var mvexpandCommand = declaration{
	names: []string{"mvexpand"}, since: "3.6", weight: 0.5, parse: parseExpand, print: printExpand, bind: bindExpand, draw: drawExpand,
}

func parseExpand(p *parser, c *command) {
	p.next()
	c.terms = []term{{expr: ref(p.name()), as: p.alias()}}
	p.options(c, "limit", "delim")
}

func printExpand(w *printer, c *command) {
	printTerms(w, c)
	w.options(c, "limit", "delim")
}

func bindExpand(b *binder, c *command, in scope) (scope, runner) {
	require(len(c.terms) == 1 && !c.has("delim") && (c.name == "mvexpand" && c.terms[0].as == "" || c.name == "expand" && !c.has("limit")))
	b.trait("expand")
	array, most := b.field(c.terms[0], &in, scalar.Items), c.number("limit", manyRows)
	name := cmp.Or(c.terms[0].as, array.name)
	slot, _ := in.find(array.name)
	require(most > 0 && (name == array.name || !in.has(name)))
	out := in
	out.fields, out.keys, out.order, out.most = slices.Clone(in.fields), nil, order{}, in.most*max(in.most, 10)
	out.fields[slot] = field{name: name, id: b.newID(), typ: array.item, vague: true, largest: notANumber}
	out.unfix(array.unsteady())
	out, drop := without(out, func(f field) bool {
		return name != array.name && (strings.HasPrefix(f.name, array.name+".") || in.isMember(f.name))
	})
	return out, chain(func(r *run, t model.Table) model.Table {
		var rows []model.Row
		// The manual keeps the row of an empty array for expand. Of the other cases it says nothing.
		keeps := map[model.Kind]bool{}
		if c.name == "expand" {
			keeps[model.List] = true
		}
		for _, row := range r.rows(t) {
			v := known(model.Row{array.eval(r, row)})[0]
			if v.Kind == model.Bag && len(v.Items) > most {
				abstain(errOpenValue)
			}
			items := v.Items[:min(most, len(v.Items))]
			if _, decided := keeps[v.Kind]; len(items) == 0 && !decided {
				keeps[v.Kind] = r.choices.Choose(2) == 1
			}
			if len(items) == 0 && keeps[v.Kind] {
				items = []model.Value{scalar.Null}
			}
			for _, item := range items {
				rows = append(rows, replaced(row, slot, item))
			}
		}
		return model.Unordered(rows)
	}, drop)
}

// array draws a field that is an array. If there is none, it first appends a command that makes one.
func (g *generator) array(test func(*field) bool) field {
	isArray := func(f *field) bool { return f.typ == index.Array && test(f) }
	if _, ok := g.fieldWhere(isArray); !ok || g.Chance(0.3) {
		g.push(&command{name: "eval", terms: []term{{expr: g.expr(scalar.Items, 1), as: g.newName()}}})
	}
	f, ok := g.fieldWhere(isArray)
	require(ok)
	return f
}

func drawExpand(g *generator, c *command) {
	require(g.scope.most <= sizeLimit/50)
	c.terms = refTerms([]field{g.array(usable(scalar.Items))})
	if c.name == "mvexpand" && g.Chance(0.3) {
		c.setNumber("limit", g.Between(1, 2))
	} else if c.name == "expand" && g.Chance(0.3) {
		c.terms[0].as = g.newName()
	}
}
