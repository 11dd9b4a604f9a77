package gremlin

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
)

// String prints t as a whole query.
func (t Traversal) String() string { return string(t.appendSteps(append(make([]byte, 0, 128), 'g'))) }

func (t Traversal) appendTo(out []byte) []byte {
	if len(t) == 0 {
		return append(out, "__.identity()"...)
	}
	return t.appendSteps(append(out, "__"...))
}

func (t Traversal) appendSteps(out []byte) []byte {
	for step := range t.Instructions() {
		out = appendCall(append(out, '.'), step.Name, step.Args)
	}
	return out
}

func appendCall[T Arg](out []byte, name string, args []T) []byte {
	return append(appendArgs(append(append(out, name...), '('), args), ')')
}

func appendArgs[T Arg](out []byte, args []T) []byte {
	for i, arg := range args {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = arg.appendTo(out)
	}
	return out
}

func (t Token) appendTo(out []byte) []byte {
	return append(append(append(out, t.Enum...), '.'), t.Name...)
}

func (p *Pred) appendTo(out []byte) []byte {
	switch p.Op {
	case "not":
		return appendCall(out, "P.not", p.Parts)
	case "and", "or":
		return appendCall(append(p.Parts[0].appendTo(out), '.'), p.Op, p.Parts[1:])
	}
	return appendCall(out, p.Op, p.Args)
}

func (l Literal) appendTo(out []byte) []byte {
	switch l.Type {
	case String:
		return appendQuoted(out, l.Value.Text)
	case Date:
		return append(appendQuoted(append(out, "datetime("...), l.Value.Text), ')')
	case UUID:
		return append(appendQuoted(append(out, "UUID("...), l.Value.Text), ')')
	case List:
		return append(appendArgs(append(out, '['), l.Items), ']')
	case Long:
		return append(l.Value.AppendText(out), 'L')
	case Byte:
		return append(l.Value.AppendText(out), 'b')
	case Float, Double:
		return l.appendFloat(out)
	default:
		return l.Value.AppendText(out)
	}
}

func (l Literal) appendFloat(out []byte) []byte {
	switch f := l.Value.Float; {
	case math.IsNaN(f):
		return append(out, "NaN"...)
	case math.IsInf(f, 1):
		return append(out, "Infinity"...)
	case math.IsInf(f, -1):
		return append(out, "-Infinity"...)
	}
	digits := l.Value.String()
	if out = append(out, digits...); !strings.ContainsAny(digits, ".e") {
		out = append(out, ".0"...)
	}
	return append(out, l.Type[0])
}

// appendQuoted uses single quotes, inside which Groovy interpolates nothing.
func appendQuoted(out []byte, s string) []byte {
	out = append(out, '\'')
	for _, r := range s {
		switch {
		case r == '\'' || r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n' || r == '\r' || r == '\t':
			out = append(out, strings.Trim(strconv.QuoteRune(r), "'")...)
		case unicode.IsPrint(r):
			out = append(out, string(r)...)
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				out = fmt.Appendf(out, `\u%04x`, unit)
			}
		}
	}
	return append(out, '\'')
}
