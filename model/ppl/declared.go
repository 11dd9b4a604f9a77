package ppl

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// typeNames are the names that a manifest may give types, beside those of the schema and of mappings.
var typeNames = map[string]scalar.Class{
	"number": scalar.Number, "integer": scalar.Integer, "string": scalar.Text, "date": scalar.Temporal,
}

var mappingTypes = map[string]index.Type{
	"byte": index.Tinyint, "short": index.Smallint, "integer": index.Int, "long": index.Bigint, "keyword": index.String, "text": index.String,
}

func (f *field) hasType(name string) bool {
	return string(f.typ) == name || typeNames[name].Has(f.typ) || f.stored != nil && f.stored.Mapping == name
}

// declared reads the commands that a template matches.
func (p *parser) declared(first bool) *command {
	const mostSpanned = 4
	for _, d := range p.language.templates {
		for _, form := range d.Forms {
			if form.Start != first {
				continue
			}
			for n, end := 0, p.end; n < mostSpanned; n, end = n+1, commandEnd(p.tokens, end+1) {
				text := p.source(p.at, end)
				if args, ok := form.Template.Match(text, nil); ok {
					p.end = end
					return &command{name: nameOfRule(d.Name), rule: d.Name, raw: text, form: form, args: args}
				}
				if !p.tokens[end].is("|") {
					break
				}
			}
		}
	}
	return nil
}

// declared applies what a form says of fields, rows and order.
func (b *binder) declared(c *command, in scope) scope {
	b.trait(c.name)
	form, out := c.form, in
	if in.open {
		beyond("a command after unknown fields")
	}
	for _, p := range form.Template.Placeholders() {
		for _, name := range c.args.Names("$" + p.Name) {
			switch p.Kind {
			case manifest.Field, manifest.FieldList:
				used := b.reference(name, &in)
				require(len(p.Options) == 0 || slices.ContainsFunc(p.Options, used.hasType))
				out.unfix(used.unsteady())
			case manifest.Source:
				b.index(name)
			case manifest.Predicate, manifest.Subquery:
				// Their fields are not followed, so any that is loose may be among them.
				if !in.isSettled() {
					out.unfix(byChoice)
				}
			default:
			}
		}
	}
	if form.Rows == manifest.RowsNew {
		out.keys, out.most = nil, sizeLimit
		if in.most*in.most > sizeLimit {
			out.most = manyRows
		}
		if !in.isSettled() {
			out.unfix(byChoice)
		}
	}
	if form.Order == manifest.OrderNone {
		out.order = order{}
	}
	out.order.sorted = false
	out = b.declaredFields(c, out)
	switch {
	case form.Result == manifest.ResultFree, out.open && (form.Result != manifest.ResultFixed || !in.isSettled()):
		out.unfix(byManifest)
	case form.Result == manifest.ResultCount, form.Result == manifest.ResultByOrder && !in.isTotal():
		out.order = order{}
		out.loosen(byManifest, nil)
	}
	return out
}

func (b *binder) declaredFields(c *command, in scope) scope {
	change := c.form.Fields
	if !change.Known {
		return scope{open: true, most: in.most, unfixed: in.unfixed, order: order{total: in.order.total}}
	}
	only, drop := c.args.Names(change.Only...), c.args.Names(change.Drop...)
	out, _ := without(in, func(f field) bool {
		return change.Only != nil && !slices.Contains(only, f.name) || slices.Contains(drop, f.name)
	})
	x := b.extend(out)
	for _, added := range change.Add {
		f := field{typ: index.Type(added.Type), vague: true, inexact: true, largest: notANumber}
		if strings.HasPrefix(added.Type, "$") {
			f.typ = b.reference(c.args.Names(added.Type)[0], &in).typ
		} else if t, ok := mappingTypes[added.Type]; ok {
			f.typ = t
		}
		for _, name := range c.args.Names(added.Name) {
			x.place(name, f)
		}
	}
	if c.form.Rows == manifest.RowsNew {
		for i := range x.scope.fields {
			x.scope.fields[i].distinct = 0
		}
	}
	return x.scope
}

func situation(before []step, in *scope, args manifest.Args, version model.Version) manifest.Situation {
	s := manifest.Situation{
		Args: args, Version: string(version),
		HasType: func(name, typ string) bool {
			slot, ok := in.find(name)
			return ok && in.fields[slot].hasType(typ)
		},
		Indexed: func(name string) bool {
			slot, ok := in.find(name)
			return ok && in.fields[slot].stored != nil
		},
	}
	for _, earlier := range before[min(1, len(before)):] {
		s.Earlier = append(s.Earlier, ruleOf(earlier.command))
	}
	return s
}

func ruleOf(c *command) string {
	if d := builtIn[c.name]; c.rule == "" && d != nil && d.rules != nil {
		return d.rules[slices.Index(d.names, c.name)]
	}
	if c.rule == "" {
		return c.name + "Command"
	}
	return c.rule
}

// situation describes the use of the form of step i.
func (q *Query) situation(i int, version model.Version) manifest.Situation {
	return situation(q.steps[:i], &q.steps[i].in, q.steps[i].args, version)
}

// Refuses gives the reason why an error message is a refusal that one of the query's commands or functions declares.
func (q *Query) Refuses(message string, version model.Version) (reason string, ok bool) {
	for i := range q.steps {
		for _, domain := range q.steps[i].outside {
			if domain.Message.MatchString(message) {
				return domain.Refusal, true
			}
		}
		if form := q.steps[i].form; form != nil {
			if reason, ok = form.Refuses(message, q.situation(i, version)); ok {
				break
			}
		}
	}
	return reason, ok
}

func (g *generator) drawDeclared(c *command, e entry) {
	form := model.Pick(g.Draw, e.forms)
	require(form.Since.Reached(string(g.version)) && form.Start == (len(g.steps) == 0 && g.scope.fields == nil))
	require(g.depth == 0)
	args, _ := form.Template.Fill(g.IntN, func(p *manifest.Placeholder, earlier manifest.Args) (string, bool) {
		return g.fill(p, earlier), true
	})
	require(form.Requires.Holds(situation(g.steps, &g.scope, args, g.version)))
	c.rule, c.form, c.args, c.raw = e.rule, form, args, form.Template.Expand(args)
}

// fill draws the text of a placeholder, or halts.
func (g *generator) fill(p *manifest.Placeholder, earlier manifest.Args) string {
	someField := func() string {
		f, ok := g.fieldWhere(func(f *field) bool {
			if len(p.Options) == 0 {
				return usable(scalar.Plain)(f)
			}
			return f.shaky != byIndexing && !g.scope.isMember(f.name) && slices.ContainsFunc(p.Options, f.hasType)
		})
		require(ok)
		return f.name
	}
	switch p.Kind {
	case manifest.Field:
		return quoteName(someField())
	case manifest.FieldList:
		return strings.Join(slices.Compact([]string{quoteName(someField()), quoteName(someField())}), ", ")
	case manifest.Name:
		return g.newName()
	case manifest.Predicate:
		return g.condition(1).String()
	case manifest.Source:
		return g.someIndex().Name
	case manifest.Subquery:
		sub := g.subsearch(g.someIndex())
		sub.grow(g.IntN(3))
		require(sub.scope.isSettled())
		return sub.pipeline().String()
	default:
		require(p.Kind == manifest.Value)
		if len(p.Options) > 0 && !strings.HasPrefix(p.Options[0], "$") {
			class := typeNames[p.Options[0]] | scalar.ClassOf(index.Type(p.Options[0])) | scalar.ClassOf(mappingTypes[p.Options[0]])
			require(class&scalar.Plain != 0)
			return g.constant(g.narrow(class & scalar.Plain)).String()
		}
		e := ref(g.field(scalar.Number | scalar.Text).name)
		if len(p.Options) > 0 {
			e = ref(earlier.Names(p.Options[0])[0])
		}
		return g.near(g.sample(e), scalar.ClassOf(g.scope.fields[g.binder.slot(e.name, &g.scope)].typ), false).String()
	}
}
