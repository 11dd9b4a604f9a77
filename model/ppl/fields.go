package ppl

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var fieldsCommand = declaration{
	names: []string{"fields", "table"}, weight: 5,
	parse: func(p *parser, c *command) {
		if p.next(); p.peek().is("+") || p.peek().is("-") {
			c.set("sign", p.next().text)
		}
		c.terms = p.fields()
	},
	print: func(w *printer, c *command) {
		w.write(c.name)
		w.positional(c, "sign")
		w.terms(c.terms)
	},
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		var slots []int
		for _, t := range c.terms {
			require(t.kind == refExpr)
			for _, slot := range b.matching(t.name, &in) {
				if !slices.Contains(slots, slot) {
					slots = append(slots, slot)
				}
			}
		}
		require(len(slots) > 0)
		if c.text("sign", "+") == "-" {
			require(len(slots) < len(in.fields))
			return without(in, func(f field) bool {
				slot, _ := in.find(f.name)
				return slices.Contains(slots, slot)
			})
		}
		in.projected = true
		return project(in, slots)
	},
	draw: func(g *generator, c *command) {
		most := 4
		if g.Chance(0.15) {
			c.set("sign", "-")
			most = 2
		}
		for range 1 + g.IntN(most) {
			f, _ := g.fieldWhere(func(f *field) bool { return f.stored == nil || f.stored.Nested == "" })
			if f.name != "" && g.Chance(0.04) {
				f.name = f.name[:1] + "*"
			}
			if !slices.ContainsFunc(c.terms, func(t term) bool { return t.name == f.name }) {
				c.terms = append(c.terms, term{expr: ref(f.name)})
			}
		}
	},
}

// matching returns the slots of the fields that a name or a wildcard pattern means.
func (b *binder) matching(pattern string, s *scope) []int {
	if !strings.Contains(pattern, "*") {
		slot := b.slot(pattern, s)
		require(s.fields[slot].name == pattern) // the manual does not say what a qualified field is then called
		return []int{slot}
	}
	b.trait("wildcard")
	var slots []int
	for slot, f := range s.fields {
		if scalar.Glob(f.name, pattern, '*', -1) {
			slots = append(slots, slot)
		}
	}
	return slots
}

// keepOnly appends a fields command, so that what follows does not depend on the other columns.
func (g *generator) keepOnly(class scalar.Class, most int) {
	g.push(&command{name: "fields", terms: refTerms(g.fields(class, most))})
}

// wildcardParts returns what each * of a pattern stands for in a text. Each takes as little as it can.
func wildcardParts(pattern []string, text string) (parts []string, ok bool) {
	text, ok = strings.CutPrefix(text, pattern[0])
	if !ok || len(pattern) == 1 {
		return nil, ok && text == ""
	}
	for _, piece := range pattern[1 : len(pattern)-1] {
		var part string
		if part, text, ok = strings.Cut(text, piece); !ok {
			return nil, false
		}
		parts = append(parts, part)
	}
	text, ok = strings.CutSuffix(text, pattern[len(pattern)-1])
	return append(parts, text), ok
}

// filledIn puts parts in the place of each * of a pattern.
func filledIn(pattern, parts []string) model.Value {
	var text strings.Builder
	for i, piece := range pattern {
		if i > 0 {
			text.WriteString(parts[i-1])
		}
		text.WriteString(piece)
	}
	return model.StringOf(text.String())
}
