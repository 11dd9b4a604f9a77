package export

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// source spells a case in Java, or in Groovy where that differs. It calls the methods of harness.java.tmpl.
type source struct {
	*gremlin.Graph
	engine *graphEngine
	groovy bool
}

func call(name string, args ...string) string { return name + "(" + strings.Join(args, ", ") + ")" }

func each[T any](items []T, spell func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = spell(item)
	}
	return texts
}

// text uses single quotes in Groovy, inside which nothing is interpolated.
func (s source) text(text string) string {
	mark := '"'
	if s.groovy {
		mark = '\''
	}
	return string(mark) + escape(text, mark) + string(mark)
}

// escape gives plain ASCII. Both languages read \u000a as a line break even in a string or a comment, so that is never written.
func escape(text string, mark rune) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == mark || r == '\\':
			out.WriteString(`\` + string(r))
		case r < ' ':
			fmt.Fprintf(&out, `\%03o`, r)
		case r <= '~':
			out.WriteRune(r)
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&out, `\u%04x`, unit)
			}
		}
	}
	return out.String()
}

func (s source) value(t gremlin.Type, v model.Value) string {
	if collection, item := t.Split(); collection != "" {
		return call(collection+"Of", each(v.Items, func(v model.Value) string { return s.value(item, v) })...)
	}
	switch t {
	case gremlin.String:
		return s.text(v.Text)
	case gremlin.Long:
		return v.String() + "L"
	case gremlin.Byte:
		return "(byte) (" + v.String() + ")"
	case gremlin.Double:
		return floating(v, "Double", "d")
	case gremlin.Float:
		return floating(v, "Float", "f")
	case gremlin.Date:
		when, _ := time.Parse(gremlin.DateLayout, v.Text) // the value is canonical
		return fmt.Sprintf("new Date(%dL)", when.UnixMilli())
	case gremlin.UUID:
		return call("UUID.fromString", s.text(v.Text))
	case gremlin.Blob:
		return fmt.Sprintf(s.engine.blob, call("Base64.getDecoder().decode", s.text(v.Text)))
	case gremlin.Int, gremlin.Boolean:
		return v.String()
	default:
		return "(Object) null"
	}
}

func floating(v model.Value, class, suffix string) string {
	switch {
	case math.IsNaN(v.Float):
		return class + ".NaN"
	case math.IsInf(v.Float, 1):
		return class + ".POSITIVE_INFINITY"
	case math.IsInf(v.Float, -1):
		return class + ".NEGATIVE_INFINITY"
	}
	text, _ := v.MarshalYAML() // with a point
	return string(text) + suffix
}

// expected spells a value of a result, as the harness makes them plain.
func (s source) expected(v model.Value) string {
	switch v.Kind {
	case model.List, model.Bag:
		return call("listOf", each(v.Items, s.expected)...)
	case model.Map:
		return call("mapOf", each(v.Items, s.expected)...)
	default:
		types := map[model.Kind]gremlin.Type{model.Bool: gremlin.Boolean, model.Int: gremlin.Long, model.Float: gremlin.Double, model.String: gremlin.String}
		return s.value(types[v.Kind], v)
	}
}

func (s source) rows(rows []model.Row) string {
	return s.expected(model.ListOf(slices.Concat(rows...)...))
}

func (s source) steps(t gremlin.Traversal) []string {
	var calls []string
	for step := range t.Instructions() {
		args := make([]string, len(step.Args))
		for i, arg := range step.Args {
			args[i] = s.arg(arg, step.IDArgs() >= 0 && i >= step.IDArgs())
		}
		calls = append(calls, "."+call(step.Name, args...))
	}
	return calls
}

// traversal is of the raw type in Java, where a generated one would seldom satisfy the generic signatures.
func (s source) traversal(start string, t gremlin.Traversal) string {
	calls := s.steps(t)
	if start += calls[0]; !s.groovy && len(calls) > 1 {
		start = call("raw", start)
	}
	return start + strings.Join(calls[1:], "")
}

func (s source) arg(arg gremlin.Arg, isID bool) string {
	switch arg := arg.(type) {
	case gremlin.Literal:
		return s.literal(arg, isID)
	case gremlin.Token:
		return arg.Enum + "." + arg.Name
	case *gremlin.Pred:
		return s.predicate(arg, isID)
	}
	calls := strings.Join(s.steps(arg.(gremlin.Traversal)), "")
	if calls == "" {
		calls = ".identity()"
	}
	if s.groovy {
		return "__" + calls
	}
	return "__()" + calls
}

func (s source) literal(l gremlin.Literal, isID bool) string {
	if l.Type == gremlin.List {
		return call("listOf", each(l.Items, func(l gremlin.Literal) string { return s.literal(l, isID) })...)
	}
	if isID {
		if e := s.named(l.Value); e != nil && !s.keepsID(e) {
			return s.engineID(e)
		}
	}
	return s.value(l.Type, l.Value)
}

var textPredicates = []string{
	"containing", "notContaining", "startingWith", "notStartingWith", "endingWith", "notEndingWith", "regex", "notRegex",
}

func (s source) predicate(p *gremlin.Pred, isID bool) string {
	args := slices.Concat(
		each(p.Args, func(l gremlin.Literal) string { return s.literal(l, isID) }),
		each(p.Parts, func(p *gremlin.Pred) string { return s.predicate(p, isID) }))
	switch {
	case p.Op == "and" || p.Op == "or":
		if !s.groovy {
			args[0] = "((P) " + args[0] + ")"
		}
		return args[0] + strings.Join(each(args[1:], func(part string) string { return "." + call(p.Op, part) }), "")
	case p.Op == gremlin.TextContains:
		return fmt.Sprintf(s.engine.textContains, args[0])
	case p.Op == gremlin.CollectionContains:
		return fmt.Sprintf(s.engine.collectionContains, args[0])
	case slices.Contains(textPredicates, p.Op):
		return call("TextP."+p.Op, args...)
	}
	return call("P."+p.Op, args...)
}
