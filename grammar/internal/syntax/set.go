package syntax

import (
	"cmp"
	"slices"
	"unicode"
)

// EOF is the symbol for the end of input, among characters and among tokens.
const EOF = -1

// Range includes both ends.
type Range struct{ Low, High int }

// Set is a set of characters or token types, as sorted ranges that do not touch.
type Set []Range

// One returns the set of one symbol.
func One(symbol int) Set { return Set{{symbol, symbol}} }

// Union merges ranges given in any order.
func Union(sets ...Set) Set {
	all := slices.Concat(sets...)
	slices.SortFunc(all, func(a, b Range) int { return cmp.Compare(a.Low, b.Low) })
	merged := all[:0]
	for _, r := range all {
		if last := len(merged) - 1; last >= 0 && r.Low <= merged[last].High+1 {
			merged[last].High = max(merged[last].High, r.High)
		} else {
			merged = append(merged, r)
		}
	}
	return merged
}

// Has reports whether the symbol is in the set.
func (s Set) Has(symbol int) bool {
	for _, r := range s {
		if symbol <= r.High {
			return r.Low <= symbol
		}
	}
	return false
}

// Single returns the set's member, if it has exactly one.
func (s Set) Single() (int, bool) {
	if len(s) != 1 || s[0].Low != s[0].High {
		return 0, false
	}
	return s[0].Low, true
}

// Members lists the symbols in order.
func (s Set) Members() []int {
	var members []int
	for _, r := range s {
		for symbol := r.Low; symbol <= r.High; symbol++ {
			members = append(members, symbol)
		}
	}
	return members
}

// Complement returns the symbols of all that are not in the set.
func (s Set) Complement(all Range) Set {
	var rest Set
	next := all.Low
	for _, r := range s {
		if high := min(r.Low-1, all.High); next <= high {
			rest = append(rest, Range{next, high})
		}
		next = max(next, r.High+1)
	}
	if next <= all.High {
		rest = append(rest, Range{next, all.High})
	}
	return rest
}

// Characters is every symbol that a lexer can read.
var Characters = Range{0, unicode.MaxRune}

// BothCases adds the other case of each letter.
func (s Set) BothCases() Set {
	var others Set
	for _, r := range s {
		for _, cased := range unicode.CaseRanges {
			if int(cased.Lo) > r.High {
				break
			}
			for c := max(r.Low, int(cased.Lo)); c <= min(r.High, int(cased.Hi)); c++ {
				lower, upper := int(unicode.ToLower(rune(c))), int(unicode.ToUpper(rune(c)))
				others = append(others, Range{lower, lower}, Range{upper, upper})
			}
		}
	}
	return Union(s, others)
}
