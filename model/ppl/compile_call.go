package ppl

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

func (b *binder) call(e *expr, s *scope) typed {
	if positive, negated := strings.CutPrefix(e.name, "not "); negated {
		return b.call(call("not", call(positive, e.args...)), s)
	}
	args := make([]typed, len(e.args))
	for i, arg := range e.args {
		if e.name == "coalesce" && arg.kind == refExpr && b.outer == nil && isMissing(arg.name, s) {
			args[i] = constant(scalar.Null, scalar.NullType)
			b.trait(missingField)
		} else if scalar.Lookup(e.name) == nil {
			args[i] = b.unknownArgument(arg, s)
		} else {
			args[i] = b.typed(arg, s)
		}
	}
	if v, ok := textAsValue(e); ok {
		b.trait(typeTraits(v.typ)...)
		return v
	}
	for _, f := range scalar.Lookup(e.name) {
		if fitted, common, ok := fit(f, e.args, args); ok {
			if len(e.args) > 0 && e.args[0].kind == wordExpr && e.args[0].name != strings.ToUpper(e.args[0].name) {
				b.trait("unit in lower case")
			}
			if f.Trait == "like" && strings.Contains(e.args[1].value.Text, `\`) {
				b.trait("escape")
			}
			v := b.apply(f, fitted, common)
			v.ranges = f.Trait == "case" && dropsRows(e, s)
			return v
		}
	}
	if converted, ok := withImplicitCast(e, args); ok {
		// A string that is no number may make the query fail.
		b.step.beyond = b.step.beyond || slices.ContainsFunc(args, func(arg typed) bool { return arg.typ == index.String })
		return b.call(converted, s)
	}
	// Such a function may be anything but volatile, so the modes must still agree on it.
	v := typed{derived(index.Unknown, args...), constant(scalar.Unknown, "").eval}
	if scalar.IsVolatile(e.name) {
		v.loose = byClock
	}
	b.step.beyond = true
	b.trait(e.name)
	return v
}

// withImplicitCast spells out the conversion of an argument: a string for a number, or a date beside a timestamp.
func withImplicitCast(e *expr, args []typed) (*expr, bool) {
	signatures := scalar.Lookup(e.name)
	if len(signatures) == 0 || len(args) == 0 || e.name == "in" {
		return nil, false
	}
	_, isOperator := levels[e.name]
	family := signatures[0].Family
	for i, arg := range args {
		beside := args[min(len(args)-1, max(0, 1-i))].typ
		switch {
		case arg.typ == index.String && (family == "arithmetic" || family == "math" && signatures[0].Trait != "greatest" || isOperator && scalar.Number.Has(beside)):
			return call(e.name, replaced(e.args, i, asDouble(e.args[i]))...), true
		case arg.typ == index.Date && beside == index.Timestamp && isOperator:
			return call(e.name, replaced(e.args, i, call("timestamp", e.args[i]))...), true
		}
	}
	return nil, false
}

func asDouble(e *expr) *expr { return call("cast", e, word("double")) }

// dropsRows reports whether a case may be pushed as numeric ranges, and may leave rows outside all of them.
func dropsRows(e *expr, s *scope) bool {
	drops := len(e.args)%2 == 0
	for i, arg := range e.args {
		if isResult := i%2 == 1 || i == len(e.args)-1; isResult && arg.typ != index.String {
			return false
		}
		ranged := true
		arg.walk(func(inner *expr) {
			if slot, ok := s.find(inner.name); ok && inner.kind == refExpr {
				f := s.fields[slot]
				ranged, drops = ranged && scalar.Number.Has(f.typ), drops || f.stored == nil || f.stored.Nullable
			}
		})
		if !ranged {
			return false
		}
	}
	return drops
}

func isMissing(name string, s *scope) bool {
	return !strings.Contains(name, ".") && !strings.HasPrefix(name, "_") && !s.has(name)
}

// unknownArgument binds an argument of an unknown function, which need not be an expression.
func (b *binder) unknownArgument(e *expr, s *scope) (v typed) {
	if attempt(func() { v = b.typed(e, s) }) != nil {
		if v = constant(scalar.Unknown, index.Unknown); !s.isSettled() {
			v.loose = byNoModel
		}
	}
	return v
}

// textAsValue reads a call that makes a date or an address of a string literal.
func textAsValue(e *expr) (typed, bool) {
	target := e.name
	switch {
	case len(e.args) == 2 && e.name == "cast":
		target = strings.ToLower(e.args[1].name)
	case len(e.args) != 1:
		return typed{}, false
	}
	class := scalar.ClassOf(index.Type(target)) & (scalar.Temporal | scalar.Address)
	if class == 0 || e.args[0].typ != index.String {
		return typed{}, false
	}
	v, t, ok := scalar.Coerce(e.args[0].value.Text, class)
	return constant(v, t), ok
}

// fit matches arguments to a signature, and finds the type that its Same parameters share.
func fit(f *scalar.Func, written []*expr, args []typed) (fitted []typed, common index.Type, ok bool) {
	params, ok := f.ParamsFor(len(args))
	if !ok {
		return nil, "", false
	}
	// A string literal stands for a date or an address where one is wanted, or is compared with it.
	var beside scalar.Class
	for i, p := range params {
		if p.Same && f.Result == index.Boolean {
			beside |= scalar.ClassOf(args[i].typ) & (scalar.Temporal | scalar.Address)
		}
	}
	fitted, common = slices.Clone(args), scalar.NullType
	for i, p := range params {
		if want := cmp.Or(beside, p.Class); written[i].typ == index.String && want&scalar.Text == 0 {
			if v, t, ok := scalar.Coerce(written[i].value.Text, want); ok {
				fitted[i] = constant(v, t)
			}
		}
		t := fitted[i].typ
		if ok = p.Class.Has(t) || t == scalar.NullType; p.Class == scalar.Word {
			ok = ok && slices.ContainsFunc(p.Pool, func(v model.Value) bool { return strings.EqualFold(v.Text, written[i].name) })
		}
		if ok && p.Same {
			common, ok = scalar.Common(common, t)
		}
		if !ok {
			return nil, "", false
		}
	}
	return fitted, common, f.Result != "" || common != scalar.NullType
}

func (b *binder) apply(f *scalar.Func, args []typed, common index.Type) typed {
	out := derived(cmp.Or(f.Result, common), args...)
	if out.typ == index.Array {
		out.item = cmp.Or(f.Item, common)
	}
	if scalar.Number.Has(out.typ) {
		out.vague = f.Vague || f.Result == "" && slices.ContainsFunc(args, func(arg typed) bool {
			return arg.vague || scalar.Number.Has(arg.typ) && arg.typ != common
		})
		out.largest = magnitude(f, args, out.largest)
		out.inexact = out.inexact || scalar.Fraction.Has(out.typ) && (f.Family == "math" || f.Family == "date" || f.Name == "/" || f.Name == "*")
		b.step.overflows = b.step.overflows || f.Grows && out.largest > min(scalar.Limit(out.typ), scalar.Limit(common))
	}
	if b.trait(f.Trait); f.Family != "" {
		b.trait("computed")
	}
	if domain := f.Domain(); domain != nil && b.mayLeave(domain, args[0]) {
		b.step.outside = append(b.step.outside, domain)
	}
	if f.Trait == "equality" {
		b.compares(args[0], args[1])
	}
	types := make([]index.Type, len(args))
	for i := range args {
		types[i] = args[i].typ
	}
	return typed{out, func(r *run, row model.Row) model.Value {
		// The arguments go on a stack, to spare an allocation for each row.
		base := len(r.stack)
		for i := range args {
			v := args[i].eval(r, row)
			r.stack = append(r.stack, v)
		}
		v := f.Apply(scalar.Call{Args: r.stack[base:], Types: types, Common: common})
		r.stack = r.stack[:base]
		return v
	}}
}

// mayLeave looks at every document, since an engine may compute a value for a row that it then drops.
func (b *binder) mayLeave(domain *scalar.Domain, arg typed) bool {
	return arg.stored == nil || slices.ContainsFunc(b.data.Indexes, func(ix *index.Index) bool {
		return slices.ContainsFunc(ix.Column(arg.stored.Path), domain.Excludes)
	})
}

// compares notes a test for the equality of two columns, which an engine may do by hashing.
func (b *binder) compares(left, right typed) {
	if (left.typ != right.typ || left.vague || right.vague) && left.id != 0 && right.id != 0 {
		b.trait(mixedWidths)
	}
}

// magnitude bounds the result of a function, given the largest of its arguments.
func magnitude(f *scalar.Func, args []typed, largest float64) float64 {
	switch {
	case f.Name == "+" || f.Name == "-":
		return args[0].largest + args[1].largest
	case f.Name == "*":
		return max(1, args[0].largest) * max(1, args[1].largest)
	case f.Name == "sum" || f.Name == "avg":
		return largest * float64(len(args))
	case f.Name == "round":
		return largest + 10
	case f.Result == index.Double && f.Name != "cast" || f.Name == "/" && args[1].inexact:
		return math.Inf(1)
	case f.Name == "/" && scalar.Fraction.Has(args[1].typ):
		return largest * 64
	case f.Result == index.Int && f.Name != "cast":
		return 1e6
	}
	return largest
}
