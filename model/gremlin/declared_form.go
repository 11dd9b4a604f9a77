package gremlin

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
)

// form is one way to write a step or predicate that a manifest declares.
type form struct {
	*manifest.Form
	name      string
	predicate bool
	builtIn   bool
	plain     *manifest.Template // in the spelling that plainly gives
}

// manifestKinds are the kinds of traverser that a manifest can name, beside the types of values.
var manifestKinds = map[string]kind{
	"vertex": vertexKind, "edge": edgeKind, "element": elementKinds, "property": propertyKind,
	"value": valueKind, "number": valueKind, "list": listKind, "map": recordKind | groupKind, "other": otherKind,
}

func kindNamed(name string) kind {
	if slices.Contains(scalarTypes, Type(name)) {
		return valueKind
	}
	return manifestKinds[name]
}

func (t Type) isNamed(name string) bool {
	return string(t) == name || name == "number" && t.isNumber() || name == "value" && t != ""
}

var (
	leadingName = regexp.MustCompile(`^\s*(?:\w+\.)?(\w+)\(`)
	qualifier   = regexp.MustCompile(`\b(?:` + strings.Join(qualifiers, "|") + `)\.`)
)

func firstName(t *manifest.Template) string {
	if m := leadingName.FindStringSubmatch(t.String()); m != nil {
		return m[1]
	}
	return ""
}

// plainly drops the differences between how people write a step and how it is printed.
func plainly(text string) string {
	return qualifier.ReplaceAllString(strings.ReplaceAll(text, `"`, "'"), "")
}

func newForm(rule *manifest.Declaration, declared *manifest.Form) (*form, error) {
	plain, err := manifest.ParseTemplate(plainly(declared.Template.String()))
	f := &form{
		Form: declared, name: firstName(declared.Template), plain: plain,
		predicate: strings.HasPrefix(rule.Name, predicateRule), builtIn: rule.BuiltIn,
	}
	if f.name == "" {
		return nil, errors.New("the template must be one call, such as frobnicate({int})")
	}
	names := slices.Clone(f.Input)
	for _, p := range f.Template.Placeholders() {
		if p.Kind == manifest.Field || p.Kind == manifest.FieldList || p.Kind == manifest.Value {
			names = append(names, p.Options...)
		}
	}
	for _, name := range append(names, f.Output) {
		if name != "" && name[0] != '$' && kindNamed(name) == 0 {
			return nil, fmt.Errorf("%q is not one of the kinds %v or the types %v", name, slices.Sorted(maps.Keys(manifestKinds)), scalarTypes)
		}
	}
	return f, err
}

// on gives the kinds that the form may follow. A predicate is put in a has().
func (f *form) on() kind {
	switch {
	case f.Start:
		return startKind
	case f.predicate:
		return elementKinds
	case len(f.Input) == 0:
		return anyKind
	}
	var on kind
	for _, name := range f.Input {
		on |= kindNamed(name)
	}
	return on
}

func (f *form) takes(s shape) bool {
	return f.on()&s.kind != 0 && (s.kind != valueKind || f.takesType(s.typ))
}

func (f *form) takesType(t Type) bool {
	return len(f.Input) == 0 || slices.ContainsFunc(f.Input, t.isNamed)
}

func (f *form) effect() effect {
	switch {
	case f.Result != manifest.ResultFixed:
		return arranges
	case f.predicate, f.Rows == manifest.RowsFilter && f.Output == "":
		return filters
	case f.Rows == manifest.RowsKeep:
		return mapsEach
	case f.Rows == manifest.RowsFilter:
		return expands
	}
	return reduces
}

func (f *form) after(s scope) scope {
	gives := otherShape
	switch k := kindNamed(f.Output); {
	case f.Output == "" && !f.Start:
		return s
	case k == vertexKind, k == edgeKind:
		gives = shape{kind: k}
	case slices.Contains(scalarTypes, Type(f.Output)):
		gives = valueShape(Type(f.Output))
	}
	if f.Rows == manifest.RowsNew {
		return s.reducedTo(gives)
	}
	return s.holding(gives)
}

// templates are the forms of one step or predicate.
type templates []*form

// declaration joins the forms to what Go knows of the step, if anything.
func (ts templates) declaration(name string) *declaration {
	const builtInWeight, userWeight = 0.08, 2
	d := &declaration{name: name, weight: builtInWeight, mods: []string{"by", "option", "from"}, draw: ts.draw, scope: ts.scope}
	for _, f := range ts {
		if d.on, d.effect = d.on|f.on(), max(d.effect, f.effect()); !f.builtIn {
			d.weight = userWeight
		}
	}
	if slices.ContainsFunc(ts, func(f *form) bool { return f.effect() == arranges }) {
		d.effect = arranges
	}
	if written := declared[name]; written != nil {
		redrawn := *written
		redrawn.draw, redrawn.on, redrawn.weight = ts.draw, written.on|d.on, d.weight
		return &redrawn
	}
	return d
}

// scope knows a step only as one of its templates spells it.
func (ts templates) scope(c *checker, s scope, st Step) scope {
	text := plainly(string(Traversal{st}.appendSteps(nil)[1:]))
	for _, f := range ts {
		if args, ok := f.plain.Match(text, nil); ok && f.takes(s.shape) && !f.predicate {
			c.placeholders(f, args)
			return f.after(s)
		}
	}
	c.need(false)
	return s
}

// placeholders checks the keys and labels, so that a smaller graph that lacks one is not taken for valid.
func (c *checker) placeholders(f *form, args manifest.Args) {
	for _, p := range f.plain.Placeholders() {
		for _, name := range args.Names("$" + p.Name) {
			switch p.Kind {
			case manifest.Field, manifest.FieldList:
				t := c.key(text(name))
				c.need(len(p.Options) == 0 || slices.ContainsFunc(p.Options, t.isNamed))
			case manifest.Label:
				c.label(text(name), slices.Contains(p.Options, "edge"))
			default:
			}
		}
	}
}

func (f *form) spells(arg Arg) bool {
	p, ok := arg.(*Pred)
	if ok = ok && p.Op == f.name; ok {
		_, ok = f.plain.Match(plainly(string(p.appendTo(nil))), nil)
	}
	return ok
}

// allowIn returns a has() that also knows has(key, predicate) for these predicates.
func (ts templates) allowIn(has *declaration) *declaration {
	wider := *has
	wider.scope = func(c *checker, s scope, st Step) scope {
		for _, f := range ts {
			if len(st.Args) == 2 && f.spells(st.Args[1]) {
				c.need(f.takesType(c.key(st.Args[0])))
				return s
			}
		}
		return has.scope(c, s, st)
	}
	return &wider
}

func (ts templates) draw(g *generator, at place) Step {
	f := model.Pick(g.Draw, ts)
	if !f.takes(at.shape) || !f.Since.Reached(string(g.version)) || at.nested && f.effect() >= arranges {
		return Step{}
	}
	args, ok := f.Template.Fill(g.IntN, func(p *manifest.Placeholder, earlier manifest.Args) (string, bool) {
		filled := g.fill(p, earlier, at)
		return filled, filled != ""
	})
	if !ok || !f.Requires.Holds(g.situation(args, at)) {
		return Step{}
	}
	written := f.Template.Expand(args)
	if f.predicate {
		written = fmt.Sprintf("has(%s, P.%s)", quoted(g.keyOfType(at, f.Input)), plainly(written))
	}
	t, err := ParseTraversal("g.V()."+written, func(name string) bool { return name == f.name })
	if err != nil || len(t) != 2 {
		return Step{}
	}
	return t[1]
}
