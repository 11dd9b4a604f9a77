package ppl

import (
	"regexp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

const mostMatches = 10 // the default of a cluster setting

var rexOptions = []string{"max_match", "mode", "offset_field"}

var rexCommand = declaration{
	names: []string{"rex"}, since: "3.3", weight: 1,
	parse: func(p *parser, c *command) {
		p.next()
		p.expect("field", "=")
		c.terms = []term{{expr: ref(p.name())}}
		p.options(c, rexOptions...)
		c.set("pattern", p.take(stringToken))
		p.options(c, rexOptions...)
	},
	print: func(w *printer, c *command) {
		w.write("rex field=", quoteName(c.terms[0].name))
		w.options(c, rexOptions...)
		w.positional(c, "pattern")
	},
	bind: func(b *binder, c *command, in scope) (scope, runner) {
		require(len(c.terms) == 1)
		b.trait("rex", "computed")
		source, pattern, x := b.field(c.terms[0], &in, scalar.Text), c.text("pattern", ""), b.extend(in)
		if strings.EqualFold(c.text("mode", ""), "sed") {
			x.assign(source.name, mapped(source, index.String, sed(pattern)))
			return x.done()
		}
		re, most := groupsOf(pattern, source.name), c.number("max_match", 1)
		if most == 0 {
			most = mostMatches
		}
		require(most >= 1 && most <= mostMatches)
		if c.has("offset_field") {
			require(c.text("offset_field", "") != source.name)
			x.assign(c.text("offset_field", ""), mapped(source, index.String, func(model.Value) model.Value { return scalar.Unknown }))
		}
		for group, name := range re.SubexpNames() {
			if name != "" {
				x.assign(name, extraction(source, re, group, most))
			}
		}
		return x.done()
	},
	draw: func(g *generator, c *command) {
		c.terms = refTerms(g.fields(scalar.Text, 1))
		if g.Chance(0.25) {
			c.set("mode", "sed").set("pattern", quote(oneOf(g, "s/a/X/", "s/[a-e]/X/g", "s/ /_/g", "y/ab/AB/")))
			return
		}
		if g.Chance(0.15) {
			c.setNumber("max_match", g.Between(2, 3))
		}
		c.set("pattern", quote("(?<"+g.newName()+">"+oneOf(g, "[a-z]+", "[a-m]", `\w+`, `\d+`, "^.", "[A-Z][a-z]*")+")"))
	},
}

// groupsOf compiles a pattern that has named groups. None may replace the field that later ones read.
func groupsOf(pattern, source string) *regexp.Regexp {
	re := scalar.Compile(pattern)
	require(re != nil)
	names := slices.DeleteFunc(slices.Clone(re.SubexpNames()), func(name string) bool { return name == "" })
	require(len(names) > 0 && !slices.Contains(names[:len(names)-1], source) && !strings.Contains(strings.Join(names, ""), "_"))
	return re
}

func extraction(source typed, re *regexp.Regexp, group, most int) typed {
	v := mapped(source, index.String, func(text model.Value) model.Value {
		var found []model.Value
		for _, at := range re.FindAllStringSubmatchIndex(text.Text, most) {
			if at[2*group] >= 0 {
				found = append(found, model.StringOf(text.Text[at[2*group]:at[2*group+1]]))
			}
		}
		switch {
		case most == 1:
			return scalar.Coalesce(found...)
		case len(found) == 0 || re.MatchString(""):
			return scalar.Unknown
		}
		return model.ListOf(found...)
	})
	if most > 1 {
		v.typ, v.item = index.Array, index.String
	}
	return v
}

func sed(script string) func(model.Value) model.Value {
	parts := strings.Split(script, "/")
	require(len(parts) == 4 && parts[1] != "")
	if parts[0] == "s" {
		require(parts[3] == "" || parts[3] == "g")
		return func(v model.Value) model.Value { return scalar.Substitute(v.Text, parts[1], parts[2], parts[3] == "g") }
	}
	from, to := []rune(parts[1]), []rune(parts[2])
	require(parts[0] == "y" && len(from) == len(to) && parts[3] == "")
	return func(v model.Value) model.Value {
		return model.StringOf(strings.Map(func(r rune) rune {
			if i := slices.Index(from, r); i >= 0 {
				return to[i]
			}
			return r
		}, v.Text))
	}
}
