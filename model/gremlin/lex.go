package gremlin

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/fuzzgen/fuzzgen/model"
)

// lexer reads a query from left to right. Its first error stops it: from then on it is at the end.
type lexer struct {
	text string
	at   int
	err  error
}

var (
	blankForm  = regexp.MustCompile(`^(?:\s+|//[^\n]*|/\*(?s:.*?)\*/)+`)
	nameForm   = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*`)
	numberForm = regexp.MustCompile(`^([-+]?(?:0[xX][0-9a-fA-F_]+|\d[\d_]*(\.\d[\d_]*)?([eE][-+]?\d+)?))([bBsSiIlLnNgGfFdDmM]?)`)
)

func (l *lexer) fail(format string, args ...any) {
	if l.err == nil {
		l.err = fmt.Errorf("at character %d of the query: %s", utf8.RuneCountInString(l.text[:l.at])+1, fmt.Sprintf(format, args...))
	}
	l.at = len(l.text)
}

// peek returns the next byte after blanks and comments, or 0 at the end.
func (l *lexer) peek() byte {
	if l.at < len(l.text) && (l.text[l.at] <= ' ' || l.text[l.at] == '/') {
		l.at += len(blankForm.FindString(l.text[l.at:]))
	}
	if l.at == len(l.text) {
		return 0
	}
	return l.text[l.at]
}

func (l *lexer) take(c byte) bool {
	if l.peek() != c {
		return false
	}
	l.at++
	return true
}

func (l *lexer) expect(c byte) {
	if !l.take(c) {
		l.fail("%q is needed here", c)
	}
}

func (l *lexer) name() string {
	l.peek()
	name := nameForm.FindString(l.text[l.at:])
	if l.at += len(name); name == "" {
		l.fail("a name is needed here")
	}
	return name
}

var escapes = map[byte]rune{'n': '\n', 'r': '\r', 't': '\t', 'b': '\b', 'f': '\f', '\\': '\\', '\'': '\'', '"': '"', '$': '$'}

func (l *lexer) quoted() Literal {
	quote := l.text[l.at]
	l.at++
	var units []uint16
	for l.at < len(l.text) && l.text[l.at] != quote {
		r, size := utf8.DecodeRuneInString(l.text[l.at:])
		if l.at += size; r != '\\' || l.at == len(l.text) {
			units = utf16.AppendRune(units, r)
		} else {
			units = append(units, l.escape())
		}
	}
	if l.at == len(l.text) {
		l.fail("the string is not closed")
		return Literal{}
	}
	l.at++
	return text(string(utf16.Decode(units)))
}

func (l *lexer) escape() uint16 {
	rest := l.text[l.at:]
	if r, ok := escapes[rest[0]]; ok {
		l.at++
		return uint16(r)
	}
	if rest[0] == 'u' && len(rest) > 4 {
		if unit, err := strconv.ParseUint(rest[1:5], 16, 16); err == nil {
			l.at += 5
			return uint16(unit)
		}
	}
	l.fail("unknown escape in a string")
	return 0
}

// decimal is the type of a fraction without a suffix, until the key beside it says which float it is.
const decimal Type = "decimal"

func (l *lexer) number() Literal {
	if rest, ok := strings.CutPrefix(l.text[l.at+1:], "Infinity"); ok && l.text[l.at] == '-' {
		l.at = len(l.text) - len(rest)
		return Literal{Type: Double, Value: model.FloatOf(math.Inf(-1))}
	}
	parts := numberForm.FindStringSubmatch(l.text[l.at:])
	if parts == nil {
		l.fail("an argument is needed here")
		return Literal{}
	}
	digits, suffix := strings.ReplaceAll(parts[1], "_", ""), strings.ToLower(parts[4])
	var literal Literal
	var err error
	if parts[2]+parts[3] != "" || strings.ContainsAny(suffix, "fdm") {
		literal, err = parseFraction(digits, suffix)
	} else {
		literal, err = parseInteger(digits, suffix)
	}
	if err != nil {
		l.fail("%s is out of range", parts[0])
		return Literal{}
	}
	l.at += len(parts[0])
	return literal
}

func parseFraction(digits, suffix string) (Literal, error) {
	if suffix == "f" {
		f, err := strconv.ParseFloat(digits, 32)
		return Literal{Type: Float, Value: model.SingleOf(float32(f))}, err
	}
	f, err := strconv.ParseFloat(digits, 64)
	if suffix == "d" {
		return Literal{Type: Double, Value: model.FloatOf(f)}, err
	}
	return Literal{Type: decimal, Value: model.FloatOf(f)}, err
}

func parseInteger(digits, suffix string) (Literal, error) {
	n, err := strconv.ParseInt(digits, 0, 64)
	if suffix == "b" && int64(int8(n)) == n {
		return Literal{Type: Byte, Value: model.IntOf(n)}, err
	}
	if suffix == "l" || int64(int32(n)) != n {
		return Literal{Type: Long, Value: model.IntOf(n)}, err
	}
	return Literal{Type: Int, Value: model.IntOf(n)}, err
}
