package scalar

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/fuzzgen/fuzzgen/model"
)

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
