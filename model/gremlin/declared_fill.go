package gremlin

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
)

// fill draws the text of a placeholder, or "" if nothing fits here.
func (g *generator) fill(p *manifest.Placeholder, earlier manifest.Args, at place) string {
	switch p.Kind {
	case manifest.Field:
		return quoted(g.keyOfType(at, p.Options))
	case manifest.FieldList:
		keys := slices.Compact([]string{quoted(g.keyOfType(at, p.Options)), quoted(g.keyOfType(at, p.Options))})
		return strings.Trim(strings.Join(keys, ", "), ", ")
	case manifest.Name:
		return quoted("fresh" + string(rune('A'+g.IntN(26))))
	case manifest.Label:
		labels := g.schema.VertexLabels
		if slices.Contains(p.Options, "edge") {
			labels = g.schema.EdgeLabels
		}
		if len(labels) > 0 {
			return quoted(model.Pick(g.Draw, labels).Name)
		}
	case manifest.Value:
		return string(g.someValue(p.Options, earlier, at).appendTo(nil))
	case manifest.Predicate:
		return string(g.predicate(equalityOps, func() Literal { return g.someValue(nil, nil, at) }).appendTo(nil))
	case manifest.Subquery:
		return string(g.child(at, g.Between(1, 2), isStatelessStep).appendTo(nil))
	default:
	}
	return ""
}

func quoted(name string) string {
	if name == "" {
		return ""
	}
	return string(appendQuoted(nil, name))
}

// keyOfType draws a key that the elements here may have, or "".
func (g *generator) keyOfType(at place, types []string) string {
	const tries = 4
	for range tries {
		if key := g.key(at); len(types) == 0 || slices.ContainsFunc(types, g.schema.TypeOf(key).isNamed) {
			return key
		}
	}
	return ""
}

// someValue draws a literal of a named type, near a key's values for $key, and by default of the traverser's type.
func (g *generator) someValue(options []string, earlier manifest.Args, at place) Literal {
	t := at.typ
	if at.kind == listKind {
		t = at.parts[0].typ
	}
	if len(options) > 0 {
		option := model.Pick(g.Draw, options)
		if n := g.element(at); n != nil && strings.HasPrefix(option, "$") {
			return g.constant(earlier.Names(option)[0], n)
		}
		t = Type(option)
	}
	if !t.isOrdered() {
		t = Int
	}
	return g.spellable(g.literal(t))
}

func (g *generator) situation(args manifest.Args, at place) manifest.Situation {
	s := manifest.Situation{
		Args: args, Version: string(g.version),
		HasType: func(key, name string) bool { return g.schema.TypeOf(key).isNamed(name) },
		Indexed: func(string) bool { return false },
	}
	if at.last != "" {
		s.Earlier = []string{stepRule + at.last}
	}
	return s
}
