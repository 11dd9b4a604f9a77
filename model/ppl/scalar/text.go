package scalar

import (
	"hash/crc32"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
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

var collections = []*Func{
	{Name: "array", Family: "collection", Params: same(Integer|Text, 2), Shape: atLeast(1, Param{Class: Number | Text, Same: true}), Result: index.Array, total: true, eval: func(c Call) model.Value {
		return model.ListOf(slices.Clone(c.Args)...)
	}},
	{Name: "split", Family: "collection", Since: "3.4", Params: []Param{aText, strs(" ", "a")}, Result: index.Array, Item: str, eval: func(c Call) model.Value {
		if c.text(0) == "" || c.text(1) == "" {
			return Unknown
		}
		return model.ListOf(strs(strings.Split(c.text(0), c.text(1))...).Pool...)
	}},
	{Name: "array_length", Family: "collection", Params: of(Items), Result: integer, eval: func(c Call) model.Value { return intOf(len(c.Args[0].Items)) }},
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

func like(text, pattern string, fold bool) model.Value {
	for i := 0; i < len(pattern); i++ {
		if pattern[i] == '\\' {
			if i++; i == len(pattern) || !strings.Contains(`%_\`, pattern[i:i+1]) {
				return Unknown
			}
		}
	}
	if fold {
		text, pattern = strings.Map(unicode.ToLower, text), strings.Map(unicode.ToLower, pattern)
	}
	return model.BoolOf(Glob(text, pattern, '%', '_'))
}

// Glob matches a whole text against a pattern with these two wildcards, which a backslash escapes.
func Glob(text, pattern string, many, one rune) bool {
	var retryText, retryPattern string // where to go on if the last `many` must take one more character
	canRetry := false
	for text != "" || pattern != "" {
		want, width := utf8.DecodeRuneInString(pattern)
		have, size := utf8.DecodeRuneInString(text)
		escaped := want == '\\' && len(pattern) > 1
		if escaped {
			want, width = utf8.DecodeRuneInString(pattern[1:])
			width++
		}
		switch {
		case width > 0 && !escaped && want == many:
			pattern = pattern[width:]
			retryText, retryPattern, canRetry = text, pattern, true
		case width > 0 && size > 0 && (want == have || want == one && !escaped):
			text, pattern = text[size:], pattern[width:]
		case canRetry && retryText != "":
			_, size = utf8.DecodeRuneInString(retryText)
			retryText = retryText[size:]
			text, pattern = retryText, retryPattern
		default:
			return false
		}
	}
	return true
}

var regexps = struct {
	sync.Mutex
	byText map[string]*regexp.Regexp
}{byText: map[string]*regexp.Regexp{}}

// Compile returns a Java regular expression as Go's, or nil if Go has no such expression.
func Compile(pattern string) *regexp.Regexp {
	const mostCached = 4096
	regexps.Lock()
	defer regexps.Unlock()
	re, ok := regexps.byText[pattern]
	if !ok {
		if len(regexps.byText) >= mostCached {
			clear(regexps.byText)
		}
		if !strings.Contains(pattern, "&&") { // Java's intersection of classes is two characters to Go
			re, _ = regexp.Compile(pattern)
		}
		regexps.byText[pattern] = re
	}
	return re
}

// Matches reports whether the expression finds a match in the string.
func Matches(v model.Value, pattern string) model.Value {
	re := Compile(pattern)
	switch {
	case v.Kind == model.Null:
		return Null
	case re == nil || v.Kind != model.String:
		return Unknown
	}
	return model.BoolOf(re.MatchString(v.Text))
}

var backReference = regexp.MustCompile(`[\\$](\d)`)

// Substitute replaces the first match of the expression, or all of them.
func Substitute(text, pattern, replacement string, all bool) model.Value {
	re := Compile(pattern)
	// Java and Go differ on an empty match right after another match.
	if re == nil || re.MatchString("") || strings.ContainsAny(backReference.ReplaceAllString(replacement, ""), `\$`) {
		return Unknown
	}
	replacement = backReference.ReplaceAllString(replacement, "$${$1}")
	if all {
		return model.StringOf(re.ReplaceAllString(text, replacement))
	}
	if at := re.FindStringSubmatchIndex(text); at != nil {
		text = text[:at[0]] + string(re.ExpandString(nil, replacement, text, at)) + text[at[1]:]
	}
	return model.StringOf(text)
}
