package model

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Kind is the shape of a Value.
type Kind uint8

// Engines return the kinds up to Map. The rest say what an evaluator leaves open.
const (
	Null Kind = iota
	Bool
	Int
	Float
	String // also dates, addresses and graph elements, each in one canonical spelling
	List
	Map
	Bag     // a list in any order
	OneOf   // any one of Items
	Unknown // any value at all
)

// Value is one cell of a result, or one property of a dataset. The zero Value is null.
type Value struct {
	Kind   Kind
	Single bool    // a Float of 32-bit precision
	Slack  float32 // an absolute error that a number may have, beyond its type's tolerance
	Int    int64   // Int, or Bool as 0 and 1
	Float  float64
	Text   string
	Items  []Value // a Map alternates keys and values, sorted by key
}

// BoolOf returns a Bool.
func BoolOf(b bool) Value {
	if b {
		return Value{Kind: Bool, Int: 1}
	}
	return Value{Kind: Bool}
}

// IntOf returns an Int.
func IntOf(i int64) Value { return Value{Kind: Int, Int: i} }

// FloatOf returns a Float of 64-bit precision.
func FloatOf(f float64) Value { return Value{Kind: Float, Float: f} }

// SingleOf returns a Float of 32-bit precision.
func SingleOf(f float32) Value { return Value{Kind: Float, Single: true, Float: float64(f)} }

// StringOf returns a String.
func StringOf(s string) Value { return Value{Kind: String, Text: s} }

// ListOf returns a List.
func ListOf(items ...Value) Value { return Value{Kind: List, Items: items} }

// BagOf returns a list whose order is not defined.
func BagOf(items ...Value) Value { return Value{Kind: Bag, Items: items} }

// MapOf returns a Map of alternating keys and values, given in any order. It may keep the slice.
func MapOf(pairs ...Value) Value {
	sorted := true
	for i := 2; sorted && i < len(pairs); i += 2 {
		sorted = Compare(pairs[i-2], pairs[i]) <= 0
	}
	if sorted {
		return Value{Kind: Map, Items: slices.Clip(pairs)}
	}
	entries := slices.Collect(slices.Chunk(pairs, 2))
	slices.SortStableFunc(entries, func(a, b []Value) int { return Compare(a[0], b[0]) })
	return Value{Kind: Map, Items: slices.Concat(entries...)}
}

// Get returns a Map's value for a string key.
func (v Value) Get(key string) (Value, bool) {
	for i := 0; v.Kind == Map && i < len(v.Items); i += 2 {
		if v.Items[i].Kind == String && v.Items[i].Text == key {
			return v.Items[i+1], true
		}
	}
	return Value{}, false
}

// IsNumber reports whether v is an Int or a Float.
func (v Value) IsNumber() bool { return v.Kind == Int || v.Kind == Float }

// Number returns an Int or a Float as a float64.
func (v Value) Number() float64 {
	if v.Kind == Int {
		return float64(v.Int)
	}
	return v.Float
}

// Compare is an exact total order: by kind, numbers by value, strings by bytes, containers item by item.
func Compare(a, b Value) int {
	switch {
	case a.Kind != b.Kind && a.IsNumber() && b.IsNumber():
		return cmp.Compare(a.Number(), b.Number())
	case a.Kind != b.Kind:
		return cmp.Compare(a.Kind, b.Kind)
	case a.Kind == Float:
		return cmp.Compare(a.Float, b.Float)
	case a.Kind == String:
		return strings.Compare(a.Text, b.Text)
	case a.Kind >= List:
		return slices.CompareFunc(a.Items, b.Items, Compare)
	}
	return cmp.Compare(a.Int, b.Int)
}

// Summing in another order moves a result by a few units in the last place for each term.
const (
	singleTolerance = 16 * 0x1p-23
	doubleTolerance = 4096 * 0x1p-52
)

// Equal reports whether two values are the same answer. Integers must match
// exactly; a float gets the tolerance of its precision.
func Equal(a, b Value) bool {
	if a.Kind < b.Kind {
		a, b = b, a
	}
	switch a.Kind {
	case Unknown:
		return true
	case OneOf:
		return slices.ContainsFunc(a.Items, func(item Value) bool { return Equal(item, b) })
	case Bag:
		return (b.Kind == Bag || b.Kind == List) && len(a.Items) == len(b.Items) &&
			DiffRows(SingleColumn(a.Items), SingleColumn(b.Items)) == nil
	case List, Map:
		return a.Kind == b.Kind && slices.EqualFunc(a.Items, b.Items, Equal)
	case Int, Float:
		return b.IsNumber() && closeNumbers(a, b)
	default:
		return a.Kind == b.Kind && a.Int == b.Int && a.Text == b.Text
	}
}

func closeNumbers(a, b Value) bool {
	slack := float64(max(a.Slack, b.Slack))
	if a.Kind == Int && b.Kind == Int && slack == 0 {
		return a.Int == b.Int
	}
	x, y := a.Number(), b.Number()
	if x == y || math.IsNaN(x) && math.IsNaN(y) {
		return true
	}
	if math.IsInf(x, 0) || math.IsInf(y, 0) {
		return false
	}
	tolerance := doubleTolerance
	if a.Single || b.Single {
		tolerance = singleTolerance
	}
	return math.Abs(x-y) <= slack+tolerance*max(math.Abs(x), math.Abs(y))
}

// String prints v as JSON does, for people.
func (v Value) String() string { return string(v.AppendText(nil)) }

// AppendText appends what String returns.
func (v Value) AppendText(out []byte) []byte {
	switch v.Kind {
	case Null:
		return append(out, "null"...)
	case Bool:
		return strconv.AppendBool(out, v.Int != 0)
	case Int:
		return strconv.AppendInt(out, v.Int, 10)
	case Float:
		if v.Single {
			return strconv.AppendFloat(out, v.Float, 'g', -1, 32)
		}
		return strconv.AppendFloat(out, v.Float, 'g', -1, 64)
	case String:
		return strconv.AppendQuote(out, v.Text)
	case Unknown:
		return append(out, '?')
	case Map:
		return append(appendItems(append(out, '{'), v.Items, ": ", ", "), '}')
	case OneOf:
		return append(appendItems(append(out, '('), v.Items, " or ", " or "), ')')
	default:
		return append(appendItems(append(out, '['), v.Items, ", ", ", "), ']')
	}
}

func appendItems(out []byte, items []Value, beforeOdd, beforeEven string) []byte {
	for i, item := range items {
		if i%2 == 1 {
			out = append(out, beforeOdd...)
		} else if i > 0 {
			out = append(out, beforeEven...)
		}
		out = item.AppendText(out)
	}
	return out
}
