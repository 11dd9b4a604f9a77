package ppl

import (
	"math"
	"strings"
	"unicode"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// evaluation gives the value of an expression in a row.
type evaluation func(r *run, row model.Row) model.Value

// typed is an expression that is bound to a scope.
type typed struct {
	field
	eval evaluation
}

func constant(v model.Value, t index.Type) typed {
	f := field{typ: t, largest: math.Abs(v.Number()), distinct: 1, inexact: !isDyadic(v)}
	if !scalar.Number.Has(t) {
		f.largest = notANumber
	}
	if f.inexact && v.Float != math.Trunc(v.Float) {
		// The server computes with such a literal in decimal.
		v.Slack = float32(f.largest * 0x1p-52)
	}
	return typed{f, func(*run, model.Row) model.Value { return v }}
}

// derived describes a value of a type that is computed from others.
func derived(t index.Type, from ...typed) field {
	f := field{typ: t, loose: unsteady(from), largest: 1}
	for i := range from {
		f.largest = max(f.largest, from[i].largest)
		f.inexact = f.inexact || from[i].inexact
	}
	if !scalar.Number.Has(t) {
		f.largest = notANumber
	}
	if len(from) == 1 {
		f.distinct = from[0].distinct
	}
	return f
}

// mapped applies a function to a value, unless that is null or open.
func mapped(v typed, t index.Type, f func(model.Value) model.Value) typed {
	return typed{derived(t, v), func(r *run, row model.Row) model.Value {
		switch value := v.eval(r, row); {
		case value.Kind == model.Null:
			return value
		case scalar.IsOpen(value):
			return scalar.Unknown
		default:
			return f(value)
		}
	}}
}

func (b *binder) typedAs(e *expr, s *scope, class scalar.Class) typed {
	v := b.typed(e, s)
	if !class.Has(v.typ) && class != scalar.Any && v.typ != index.Unknown {
		beyond("%s as a %s", e.name, v.typ)
	}
	return v
}

func (b *binder) typed(e *expr, s *scope) typed {
	switch e.kind {
	case refExpr:
		return b.reference(e.name, s)
	case literalExpr:
		if strings.ContainsFunc(e.value.Text, func(r rune) bool { return r > unicode.MaxLatin1 }) {
			b.trait("wide literal")
		}
		return constant(e.value, e.typ)
	case wordExpr:
		return constant(model.StringOf(strings.ToLower(e.name)), scalar.WordType)
	case subExpr:
		return b.subquery(e, s)
	default:
		return b.call(e, s)
	}
}

// slot finds a field of the scope, and halts if there is none.
func (b *binder) slot(name string, s *scope) int {
	slot, ok := s.resolve(name)
	root, _, dotted := strings.Cut(name, ".")
	switch {
	case ok:
	case dotted || strings.HasPrefix(root, "_"): // perhaps a key of a map, a sub-field or metadata
		beyond("the field %s", name)
	default:
		invalid("there is no field %s at %s", name, b.step.name)
	}
	return slot
}

func (b *binder) reference(name string, s *scope) typed {
	if _, own := s.resolve(name); !own && b.outer != nil {
		slot := b.slot(name, b.outer)
		b.reached = true
		return b.read(b.outer.fields[slot], func(r *run, _ model.Row) model.Value { return r.outer[slot] })
	}
	if v, ok := b.member(name, s); ok {
		return v
	}
	slot := b.slot(name, s)
	return b.read(s.fields[slot], func(_ *run, row model.Row) model.Value { return row[slot] })
}

// member reads a member of an object, where only the object is in scope. Its type is not followed.
func (b *binder) member(name string, s *scope) (typed, bool) {
	dot := strings.LastIndexByte(name, '.')
	if _, known := s.resolve(name); known || dot < 0 {
		return typed{}, false
	}
	slot, ok := s.find(name[:dot])
	if !ok || s.fields[slot].typ != index.Struct {
		return typed{}, false
	}
	b.step.beyond = true
	return mapped(b.reference(name[:dot], s), index.Unknown, func(object model.Value) model.Value {
		v, _ := object.Get(name[dot+1:])
		return v
	}), true
}

// read notes that a command computes with a field, and does not just pass it on.
func (b *binder) read(f field, eval evaluation) typed {
	if f.stored != nil {
		b.trait(fieldTraits(f.stored)...)
	}
	if f.shaky == byIndexing {
		eval = func(*run, model.Row) model.Value { return scalar.Unknown }
	}
	return typed{f, eval}
}

// predicate binds a condition. One of an unknown type is taken to be a condition too.
func (b *binder) predicate(e *expr, s *scope) typed {
	v := b.typed(e, s)
	if v.typ != index.Boolean && v.typ != index.Unknown {
		beyond("%s as a condition", v.typ)
	}
	return v
}
