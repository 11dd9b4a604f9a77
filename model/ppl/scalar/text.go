package scalar

import (
	"crypto/md5"
	"crypto/sha1"
	"encoding/hex"
	"hash"
	"hash/crc32"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fuzzgen/fuzzgen/model"
)

var (
	aPattern  = Param{Class: Text, Hint: LikePattern}
	aRegexp   = Param{Class: Text, Hint: Regexp}
	aFragment = Param{Class: Text, Hint: Fragment}
)

var texts = []*Func{
	mapping("upper", "case mapping", strings.ToUpper), mapping("lower", "case mapping", strings.ToLower),
	mapping("trim", "trim", func(s string) string { return strings.Trim(s, " ") }),
	mapping("ltrim", "trim", func(s string) string { return strings.TrimLeft(s, " ") }),
	mapping("rtrim", "trim", func(s string) string { return strings.TrimRight(s, " ") }),
	mapping("reverse", "reverse text", func(s string) string {
		runes := []rune(s)
		slices.Reverse(runes)
		return string(runes)
	}),
	{Name: "length", Family: "string", Params: of(Text), Result: integer, eval: func(c Call) model.Value { return intOf(len(c.text(0))) }},
	{Name: "crc32", Family: "string", Params: of(Text), Result: long, eval: func(c Call) model.Value {
		return model.IntOf(int64(crc32.ChecksumIEEE([]byte(c.text(0)))))
	}},
	digest("md5", md5.New), digest("sha1", sha1.New),
	{Name: "strcmp", Params: of(Text, Text), Result: integer, eval: func(c Call) model.Value { return intOf(strings.Compare(c.text(0), c.text(1))) }},
	{Name: "concat", Family: "string", Params: of(Text, Text), Shape: atLeast(1, aText), Result: str, eval: concat},
	{Name: "+", Family: "string", Trait: "concat", Since: "3.3", Params: of(Text, Text), Result: str, eval: concat},
	{Name: "concat_ws", Family: "string", Params: []Param{strs(",", "", "-"), aText, aText}, Result: str, total: true, eval: func(c Call) model.Value {
		if slices.ContainsFunc(c.Args, func(v model.Value) bool { return v.Kind != model.String }) {
			return Unknown
		}
		return model.StringOf(c.text(1) + c.text(0) + c.text(2))
	}},
	{Name: "substring", Family: "string", Params: []Param{aText, ints(1, 2, 3, 9)}, Result: str, eval: func(c Call) model.Value {
		return slice(c.text(0), c.int(1)-1, len(c.text(0)))
	}},
	{Name: "substring", Family: "string", Params: []Param{aText, ints(1, 2, 3), ints(0, 1, 2, 9)}, Result: str, eval: func(c Call) model.Value {
		return slice(c.text(0), c.int(1)-1, c.int(2))
	}},
	{Name: "left", Family: "string", Params: []Param{aText, ints(0, 1, 2, 9)}, Result: str, eval: func(c Call) model.Value {
		return slice(c.text(0), 0, c.int(1))
	}},
	{Name: "right", Family: "string", Params: []Param{aText, ints(0, 1, 2, 9)}, Result: str, eval: func(c Call) model.Value {
		return slice(c.text(0), max(0, utf8.RuneCountInString(c.text(0))-c.int(1)), c.int(1))
	}},
	{Name: "locate", Family: "string", Params: []Param{aFragment, aText}, Result: integer, eval: locate},
	{Name: "locate", Family: "string", Params: []Param{aFragment, aText, ints(1, 2, 3)}, Result: integer, eval: func(c Call) model.Value {
		rest := slice(c.text(1), c.int(2)-1, len(c.text(1)))
		if IsOpen(rest) {
			return rest
		}
		found := locate(Call{Args: []model.Value{c.Args[0], rest}})
		if found.Int > 0 {
			found.Int += c.Args[2].Int - 1
		}
		return found
	}},
	{Name: "position", Family: "string", Trait: "locate", Params: []Param{aFragment, aText}, Result: integer, eval: locate},
	{Name: "replace", Family: "string", Trait: "regexp", Params: []Param{aText, aRegexp, strs("", "x", "_")}, Result: str, eval: func(c Call) model.Value {
		return Substitute(c.text(0), c.text(1), c.text(2), true)
	}},
	{Name: "regexp_match", Family: "match", Trait: "regexp", Since: "3.4", Params: []Param{aText, aRegexp}, Result: boolean, eval: func(c Call) model.Value {
		return Matches(c.Args[0], c.text(1))
	}},
	{Name: "like", Family: "match", Params: []Param{aText, aPattern}, Result: boolean, eval: func(c Call) model.Value { return like(c.text(0), c.text(1), true) }},
	{Name: "ilike", Family: "match", Trait: "like", Since: "3.4", Params: []Param{aText, aPattern}, Result: boolean, eval: func(c Call) model.Value {
		return like(c.text(0), c.text(1), true)
	}},
	{
		Name: "like", Family: "match", Since: "3.4", Result: boolean,
		Params: []Param{aText, aPattern, {Class: Truth, Pool: []model.Value{model.BoolOf(true), model.BoolOf(false)}}},
		eval:   func(c Call) model.Value { return like(c.text(0), c.text(1), c.int(2) == 0) },
	},
	{Name: "contains", Family: "match", Trait: "like", Since: "3.7", Params: []Param{aText, aFragment}, Result: boolean, eval: func(c Call) model.Value {
		return model.BoolOf(strings.Contains(strings.ToLower(c.text(0)), strings.ToLower(c.text(1))))
	}},
}

func mapping(name, trait string, f func(string) string) *Func {
	return &Func{Name: name, Family: "string", Trait: trait, Params: of(Text), Result: str, eval: func(c Call) model.Value {
		// These change their length or depend on their neighbours when their case changes.
		if trait == "case mapping" && strings.ContainsAny(c.text(0), "ßİΣ") {
			return Unknown
		}
		return model.StringOf(f(c.text(0)))
	}}
}

func digest(name string, start func() hash.Hash) *Func {
	return &Func{Name: name, Family: "string", Trait: "digest", Params: of(Text), Result: str, eval: func(c Call) model.Value {
		h := start()
		h.Write([]byte(c.text(0)))
		return model.StringOf(hex.EncodeToString(h.Sum(nil)))
	}}
}

func concat(c Call) model.Value {
	var joined strings.Builder
	for _, v := range c.Args {
		joined.WriteString(v.Text)
	}
	return model.StringOf(joined.String())
}

// isAstral reports whether Java counts the text's characters differently from its code points.
func isAstral(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r > 0xFFFF })
}

func slice(text string, from, length int) model.Value {
	if from < 0 || length < 0 || isAstral(text) {
		return Unknown
	}
	runes := []rune(text)
	runes = runes[min(from, len(runes)):]
	return model.StringOf(string(runes[:min(length, len(runes))]))
}

func locate(c Call) model.Value {
	before, _, found := strings.Cut(c.text(1), c.text(0))
	switch {
	case c.text(0) == "" || isAstral(before):
		return Unknown
	case !found:
		return intOf(0)
	}
	return intOf(utf8.RuneCountInString(before) + 1)
}
