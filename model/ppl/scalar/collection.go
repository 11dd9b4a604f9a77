package scalar

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

var (
	anArray = Param{Class: Items}
	anItem  = Param{Class: Number | Text, Same: true}
)

var collections = []*Func{
	{Name: "array", Family: "collection", Params: same(Integer|Text, 2), Shape: atLeast(1, anItem), Result: index.Array, total: true, eval: func(c Call) model.Value {
		return model.ListOf(slices.Clone(c.Args)...)
	}},
	{Name: "mvappend", Params: same(Integer|Text, 2), Shape: atLeast(1, anItem), Result: index.Array, total: true, eval: func(c Call) model.Value {
		if slices.ContainsFunc(c.Args, IsOpen) {
			return Unknown
		}
		if items := slices.DeleteFunc(slices.Clone(c.Args), isNull); len(items) > 0 {
			return model.ListOf(items...)
		}
		return Null
	}},
	{Name: "split", Family: "collection", Since: "3.5", Params: []Param{aText, strs(" ", "a")}, Result: index.Array, Item: str, eval: func(c Call) model.Value {
		if c.text(0) == "" {
			return model.ListOf()
		}
		return model.ListOf(strs(strings.Split(c.text(0), c.text(1))...).Pool...)
	}},
	{Name: "array_length", Family: "collection", Params: of(Items), Result: integer, eval: func(c Call) model.Value { return intOf(len(c.Args[0].Items)) }},
	ofList("mvjoin", []Param{strs(",")}, str, func(c Call, items []model.Value) model.Value { return Join(items, c.text(1)) }),
	ofList("mvdedup", nil, index.Array, func(_ Call, items []model.Value) model.Value {
		var kept []model.Value
		for _, item := range items {
			if !isNull(item) && !slices.ContainsFunc(kept, func(v model.Value) bool { return model.Compare(v, item) == 0 }) {
				kept = append(kept, item)
			}
		}
		return model.ListOf(kept...)
	}),
	ofList("mvfind", []Param{aRegexp}, integer, func(c Call, items []model.Value) model.Value {
		for i, item := range items {
			if found := Matches(item, c.text(1)); IsOpen(found) {
				return found
			} else if IsTrue(found) {
				return intOf(i)
			}
		}
		return Null
	}),
	ofList("mvindex", []Param{ints(0)}, index.Unknown, func(c Call, items []model.Value) model.Value {
		if at, ok := position(c.int(1), items); ok {
			return items[at]
		}
		return Unknown
	}),
	ofList("mvindex", []Param{ints(0), ints(1)}, index.Array, func(c Call, items []model.Value) model.Value {
		from, hasFrom := position(c.int(1), items)
		if to, ok := position(c.int(2), items); ok && hasFrom && from <= to {
			return model.ListOf(items[from : to+1]...)
		}
		return Unknown
	}),
}

// ofList declares a function of an array in a known order. The type of its items is not followed, so it is not generated.
func ofList(name string, rest []Param, result Type, eval func(Call, []model.Value) model.Value) *Func {
	return &Func{Name: name, Params: append([]Param{anArray}, rest...), Result: result, Item: index.Unknown, eval: func(c Call) model.Value {
		if c.Args[0].Kind != model.List || slices.ContainsFunc(c.Args[0].Items, IsOpen) {
			return Unknown
		}
		return eval(c, c.Args[0].Items)
	}}
}

// position counts a negative index from the end.
func position(i int, items []model.Value) (int, bool) {
	if i < 0 {
		i += len(items)
	}
	return i, i >= 0 && i < len(items)
}

// Join puts a separator between the strings that are not null.
func Join(items []model.Value, separator string) model.Value {
	var parts []string
	for _, item := range items {
		if item.Kind == model.String {
			parts = append(parts, item.Text)
		} else if !isNull(item) {
			return Unknown
		}
	}
	return model.StringOf(strings.Join(parts, separator))
}
