package g4

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fuzzgen/fuzzgen/grammar/internal/syntax"
)

// nextChar reads one character or escape of a literal or a set.
func nextChar(text string) (c rune, rest string, err error) {
	escape, escaped := strings.CutPrefix(text, `\`)
	if !escaped {
		c, size := utf8.DecodeRuneInString(text)
		return c, text[size:], nil
	}
	if digits, ok := strings.CutPrefix(escape, "u"); ok {
		if braced, ok := strings.CutPrefix(digits, "{"); ok {
			digits, rest, _ = strings.Cut(braced, "}")
		} else if len(digits) >= 4 {
			digits, rest = digits[:4], digits[4:]
		}
		n, err := strconv.ParseInt(digits, 16, 32)
		if err != nil || n < 0 || n > unicode.MaxRune {
			return 0, "", fmt.Errorf(`\u%s is not a character`, digits)
		}
		return rune(n), rest, nil
	}
	c, size := utf8.DecodeRuneInString(escape)
	if i := strings.IndexRune("btnfr", c); i >= 0 {
		c = rune("\b\t\n\f\r"[i])
	}
	return c, escape[size:], nil
}

func unescape(text string) ([]rune, error) {
	if text == "" {
		return nil, errors.New("a literal is empty")
	}
	var chars []rune
	for text != "" {
		c, rest, err := nextChar(text)
		if err != nil {
			return nil, err
		}
		chars, text = append(chars, c), rest
	}
	return chars, nil
}

func parseSet(text string) (syntax.Set, error) {
	var set syntax.Set
	for text != "" {
		if strings.HasPrefix(text, `\p{`) || strings.HasPrefix(text, `\P{`) {
			name, rest, _ := strings.Cut(text[3:], "}")
			members, err := property(name)
			if err != nil {
				return nil, err
			}
			if text[1] == 'P' {
				members = members.Complement(syntax.Characters)
			}
			set, text = syntax.Union(set, members), rest
			continue
		}
		low, rest, err := nextChar(text)
		high := low
		if err == nil && len(rest) > 1 && rest[0] == '-' {
			high, rest, err = nextChar(rest[1:])
		}
		if err != nil {
			return nil, err
		}
		if high < low {
			return nil, fmt.Errorf("the range %q-%q is empty", low, high)
		}
		set, text = append(set, syntax.Range{Low: int(low), High: int(high)}), rest
	}
	return syntax.Union(set), nil
}

func property(name string) (syntax.Set, error) {
	table := cmp.Or(unicode.Categories[name], unicode.Categories[unicode.CategoryAliases[name]],
		unicode.Scripts[name], unicode.Properties[name])
	if table == nil {
		return nil, fmt.Errorf("the Unicode property %s is not supported", name)
	}
	var set syntax.Set
	add := func(low, high, stride int) {
		if stride == 1 {
			set = append(set, syntax.Range{Low: low, High: high})
			return
		}
		for c := low; c <= high; c += stride {
			set = append(set, syntax.Range{Low: c, High: c})
		}
	}
	for _, r := range table.R16 {
		add(int(r.Lo), int(r.Hi), int(r.Stride))
	}
	for _, r := range table.R32 {
		add(int(r.Lo), int(r.Hi), int(r.Stride))
	}
	return syntax.Union(set), nil
}
