package ppl

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var renameCommand = declaration{
	names: []string{"rename"}, weight: 2.5,
	parse: func(p *parser, c *command) {
		for p.next(); len(c.terms) == 0 || p.accept(",") || p.more(); {
			from := p.name()
			p.expect("as")
			c.terms = append(c.terms, term{expr: ref(from), as: p.name()})
		}
	},
	print: printTerms,
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.terms) > 0)
		b.trait("rename")
		if names, _ := groupBy(c.terms, func(t term) string { return t.name }); len(names) < len(c.terms) {
			b.trait("one field twice")
		}
		if names, _ := groupBy(c.terms, func(t term) string { return t.as }); len(names) < len(c.terms) {
			b.trait("one name twice")
		}
		names := make([]string, len(in.fields)) // empty for a field that another took the name of
		for i, f := range in.fields {
			names[i] = f.name
		}
		for _, t := range c.terms {
			require(t.kind == refExpr)
			if strings.Contains(t.name, "*") {
				b.trait("wildcard")
			}
			rename(names, t.name, t.as)
		}
		in.fields = slices.Clone(in.fields)
		for i, name := range names {
			in.fields[i].name = name
		}
		require(slices.ContainsFunc(names, func(name string) bool { return name != "" }))
		return without(in, func(f field) bool { return f.name == "" })
	},
	draw: func(g *generator, c *command) {
		for _, f := range g.fields(scalar.Plain, 2) {
			c.terms = append(c.terms, term{expr: ref(f.name), as: g.target()})
		}
		if g.Chance(0.1) {
			prefix := oneOf(g, c.terms[0].name[:1], "")
			c.terms = []term{{expr: ref(prefix + "*"), as: g.newName() + "_*"}}
		}
	},
}

func rename(names []string, from, to string) {
	source, target := strings.Split(from, "*"), strings.Split(to, "*")
	require(len(source) == len(target))
	take := func(name string) {
		if i := slices.Index(names, name); i >= 0 {
			names[i] = ""
		}
	}
	if len(source) == 1 && !slices.Contains(names, from) {
		take(to)
	}
	for i, name := range slices.Clone(names) {
		if parts, ok := wildcardParts(source, name); ok && name != "" {
			renamed := filledIn(target, parts).Text
			require(len(source) == 1 || !slices.Contains(names, renamed))
			take(renamed)
			names[i] = renamed
		}
	}
}
