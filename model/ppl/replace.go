package ppl

import (
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// replaceCommand keeps each pair as a call of "with" in by.
var replaceCommand = declaration{
	names: []string{"replace"}, since: "3.4", weight: 0.8,
	parse: func(p *parser, c *command) {
		p.next()
		c.by = p.list(func() term {
			pattern := textLiteral(unquote(p.take(stringToken)))
			p.expect("with")
			return term{expr: call("with", pattern, textLiteral(unquote(p.take(stringToken))))}
		})
		p.expect("in")
		c.terms = p.fields()
	},
	print: func(w *printer, c *command) {
		w.write("replace")
		w.list(c.by, func(t term) { w.write(t.args[0].name, " with ", t.args[1].name) })
		w.write(" in")
		w.terms(c.terms)
	},
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.by) > 0 && len(c.terms) > 0)
		b.trait("replace", "computed")
		for _, pair := range c.by {
			require(pair.name == "with" && len(pair.args) == 2 && pair.args[0].value.Text != "" && pair.args[1].typ == index.String)
			from, to := pair.args[0].value.Text, pair.args[1].value.Text
			require(!strings.Contains(from+to, `\`) && (!strings.Contains(to, "*") || strings.Count(from, "*") == strings.Count(to, "*")))
		}
		x := b.extend(in)
		for _, f := range b.fields(c.terms, &in, scalar.Text) {
			x.set(f.name, mapped(f, index.String, func(v model.Value) model.Value { return replacePairs(v, c.by) }))
		}
		return x.done()
	},
	draw: func(g *generator, c *command) {
		c.terms = refTerms(g.fields(scalar.Text, 2))
		for range oneOf(g, 1, 1, 2) {
			part := g.hinted(scalar.Fragment, g.sample(c.terms[0].expr).Text)
			pair := oneOf(g, [2]string{part, "Q"}, [2]string{part, ""}, [2]string{part + "*", "Q*"}, [2]string{"*" + part + "*", "Q"})
			c.by = append(c.by, term{expr: call("with", textLiteral(pair[0]), textLiteral(pair[1]))})
		}
	},
}

func replacePairs(v model.Value, pairs []term) model.Value {
	changed := false
	for _, pair := range pairs {
		from, to := pair.args[0].value.Text, pair.args[1].value.Text
		next := model.StringOf(strings.ReplaceAll(v.Text, from, to))
		if pattern := strings.Split(from, "*"); len(pattern) > 1 {
			next = v
			if parts, ok := wildcardParts(pattern, v.Text); ok {
				next = filledIn(strings.Split(to, "*"), parts)
			}
		}
		// The manual does not say whether a pair sees what an earlier one wrote.
		if changed && next.Text != v.Text {
			return scalar.Unknown
		}
		changed, v = changed || next.Text != v.Text, next
	}
	return v
}
