package scalar

import (
	"math"
	"net/netip"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

var logic = []*Func{
	{Name: "and", Params: of(Truth, Truth), Result: boolean, total: true, eval: func(c Call) model.Value { return And(c.Args[0], c.Args[1]) }},
	{Name: "or", Params: of(Truth, Truth), Result: boolean, total: true, eval: func(c Call) model.Value { return Or(c.Args[0], c.Args[1]) }},
	{Name: "xor", Params: of(Truth, Truth), Result: boolean, eval: func(c Call) model.Value { return model.BoolOf(c.int(0) != c.int(1)) }},
	{Name: "not", Params: of(Truth), Result: boolean, eval: func(c Call) model.Value { return Not(c.Args[0]) }},
	comparison("=", "equality", Plain, func(order int) bool { return order == 0 }),
	comparison("!=", "not", Plain, func(order int) bool { return order != 0 }),
	comparison("<", "range", Ordered, func(order int) bool { return order < 0 }),
	comparison("<=", "range", Ordered, func(order int) bool { return order <= 0 }),
	comparison(">", "range", Ordered, func(order int) bool { return order > 0 }),
	comparison(">=", "range", Ordered, func(order int) bool { return order >= 0 }),
	{Name: "in", Shape: atLeast(2, Param{Class: Plain, Same: true}), Result: boolean, total: true, eval: func(c Call) model.Value {
		return In(c.Args[0], c.Args[1:], c.Common)
	}},
	{Name: "between", Trait: "range", Params: same(Ordered, 3), Result: boolean, total: true, eval: func(c Call) model.Value {
		notAbove := func(order int) bool { return order <= 0 }
		return And(relate(c.Args[1], c.Args[0], c.Common, notAbove), relate(c.Args[0], c.Args[2], c.Common, notAbove))
	}},
	{Name: "cidrmatch", Family: "ip", Params: []Param{{Class: Address}, {Class: Text, Hint: Network}}, Result: boolean, eval: func(c Call) model.Value {
		addr, _ := netip.ParseAddr(c.text(0)) // values of the type are canonical
		network, err := netip.ParsePrefix(c.text(1))
		if err != nil || addr.Is4() && network.Contains(netip.AddrFrom16(addr.As16())) {
			return Unknown
		}
		return model.BoolOf(network.Contains(addr))
	}},
}

var conditions = []*Func{
	nullTest("isnull", "null test", Any, func(v model.Value) bool { return v.Kind == model.Null }),
	nullTest("isnotnull", "null test", Any, func(v model.Value) bool { return v.Kind != model.Null }),
	nullTest("isempty", "isempty", Text, func(v model.Value) bool { return v.Text == "" }),
	nullTest("isblank", "isempty", Text, func(v model.Value) bool { return strings.TrimSpace(v.Text) == "" }),
	{Name: "ifnull", Family: "condition", Trait: "coalesce", Params: same(Plain, 2), total: true, eval: coalesce},
	{Name: "coalesce", Family: "condition", Params: same(Plain, 2), Shape: atLeast(1, Param{Class: Plain, Same: true}), total: true, eval: coalesce},
	{Name: "nullif", Family: "condition", Trait: "case", Params: same(Plain, 2), Vague: true, total: true, eval: func(c Call) model.Value {
		return choose(Call{Args: []model.Value{Equals(c.Args[0], c.Args[1], c.Common), Null, c.Args[0]}})
	}},
	{Name: "if", Family: "condition", Trait: "case", Params: branches(3), total: true, eval: choose},
	{Name: "case", Family: "condition", Params: branches(2), Shape: branches, total: true, eval: choose},
	{Name: "case", Family: "condition", Params: branches(5), total: true, eval: choose},
}

// Not negates in three-valued logic.
func Not(v model.Value) model.Value {
	if IsOpen(v) {
		return Unknown
	}
	if v.Kind == model.Bool {
		v.Int ^= 1
	}
	return v
}

// Or joins in three-valued logic.
func Or(a, b model.Value) model.Value {
	switch {
	case IsTrue(a) || IsTrue(b):
		return model.BoolOf(true)
	case IsOpen(a) || IsOpen(b):
		return Unknown
	case a.Kind == model.Null || b.Kind == model.Null:
		return Null
	}
	return model.BoolOf(false)
}

// And joins in three-valued logic.
func And(a, b model.Value) model.Value { return Not(Or(Not(a), Not(b))) }

// Equals compares two values of a common type in three-valued logic.
func Equals(a, b model.Value, t Type) model.Value {
	return relate(a, b, t, func(order int) bool { return order == 0 })
}

// In reports whether v equals one of the values, in three-valued logic.
func In(v model.Value, values []model.Value, t Type) model.Value {
	found := model.BoolOf(false)
	for _, other := range values {
		found = Or(found, Equals(v, other, t))
	}
	return found
}

func relate(a, b model.Value, t Type, holds func(order int) bool) model.Value {
	switch {
	case a.Kind == model.Null || b.Kind == model.Null:
		return Null
	case IsOpen(a) || IsOpen(b):
		return Unknown
	}
	a, b = Widen(a, t), Widen(b, t)
	if slack := slackOf(a) + slackOf(b); slack > 0 && math.Abs(a.Number()-b.Number()) <= slack {
		return Unknown
	}
	return model.BoolOf(holds(Compare(a, b, t)))
}

func comparison(name, trait string, class Class, holds func(order int) bool) *Func {
	return &Func{Name: name, Trait: trait, Params: same(class, 2), Result: boolean, total: true, eval: func(c Call) model.Value {
		return relate(c.Args[0], c.Args[1], c.Common, holds)
	}}
}

func nullTest(name, trait string, class Class, holds func(model.Value) bool) *Func {
	return &Func{Name: name, Family: "condition", Trait: trait, Params: of(class), Result: boolean, total: true, eval: func(c Call) model.Value {
		if IsOpen(c.Args[0]) {
			return Unknown
		}
		return model.BoolOf(holds(c.Args[0]))
	}}
}

// Coalesce returns the first value that is not null.
func Coalesce(values ...model.Value) model.Value {
	switch i := slices.IndexFunc(values, func(v model.Value) bool { return v.Kind != model.Null }); {
	case i < 0:
		return Null
	case IsOpen(values[i]):
		return Unknown
	default:
		return values[i]
	}
}

func coalesce(c Call) model.Value { return Coalesce(c.Args...) }

// branches alternates conditions and results. An odd last one is the default.
func branches(n int) []Param {
	if n < 2 {
		return nil
	}
	params := same(Plain, n)
	for i := 0; i+1 < n; i += 2 {
		params[i] = Param{Class: Truth}
	}
	return params
}

func choose(c Call) model.Value {
	for branch := range slices.Chunk(c.Args, 2) {
		switch {
		case IsOpen(branch[0]):
			return Unknown
		case len(branch) == 1:
			return branch[0]
		case IsTrue(branch[0]):
			return branch[1]
		}
	}
	return Null
}
