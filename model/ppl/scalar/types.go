package scalar

import (
	"math"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// Type is the type of a column, as the server names it.
type Type = index.Type

// The types of arguments that are never columns.
const (
	WordType     Type = "word" // a keyword, such as the unit of an interval
	IntervalType Type = "interval"
	NullType     Type = "null" // a missing field inside coalesce
)

// Class is a set of types.
type Class uint16

// Each type belongs to exactly one of the classes up to Other.
const (
	Integer Class = 1 << iota
	Fraction
	Text
	Truth
	Stamp
	Day
	Clock
	Address
	Items
	Interval
	Word
	Other

	Number   = Integer | Fraction
	Dated    = Stamp | Day
	Temporal = Dated | Clock
	Ordered  = Number | Text | Temporal | Address
	Plain    = Ordered | Truth
	Any      = Plain | Items | Other
)

// ClassOf returns the smallest class that holds the type.
func ClassOf(t Type) Class {
	switch t {
	case index.Tinyint, index.Smallint, index.Int, index.Bigint:
		return Integer
	case index.Float, index.Double:
		return Fraction
	case index.String:
		return Text
	case index.Boolean:
		return Truth
	case index.Timestamp:
		return Stamp
	case index.Date:
		return Day
	case index.Time:
		return Clock
	case index.IP:
		return Address
	case index.Array:
		return Items
	case IntervalType:
		return Interval
	case WordType:
		return Word
	default:
		return Other
	}
}

// Has reports whether the type is in the class.
func (c Class) Has(t Type) bool { return c&ClassOf(t) != 0 }

var widths = []Type{index.Tinyint, index.Smallint, index.Int, index.Bigint, index.Float, index.Double}

// Common returns the type to which both convert without a cast.
func Common(a, b Type) (Type, bool) {
	switch {
	case a == b || b == NullType:
		return a, true
	case a == NullType:
		return b, true
	case Number.Has(a) && Number.Has(b):
		return widths[max(slices.Index(widths, a), slices.Index(widths, b))], true
	}
	return "", false
}

// Limit returns the largest magnitude that a numeric type holds.
func Limit(t Type) float64 {
	switch t {
	case index.Tinyint:
		return math.MaxInt8
	case index.Smallint:
		return math.MaxInt16
	case index.Int:
		return math.MaxInt32
	case index.Bigint:
		return math.Nextafter(0x1p63, 0)
	case index.Float:
		return math.MaxFloat32
	default:
		return math.MaxFloat64
	}
}

// Null and Unknown are the values of those kinds.
var (
	Null    = model.Value{}
	Unknown = model.Value{Kind: model.Unknown}
)

// IsOpen reports whether v stands for several values.
func IsOpen(v model.Value) bool { return v.Kind >= model.OneOf }

// IsTrue reports whether v is the boolean true.
func IsTrue(v model.Value) bool { return v.Kind == model.Bool && v.Int != 0 }

// OneOf returns a value that is any of the options, which must not be empty.
func OneOf(options ...model.Value) model.Value {
	options = slices.SortedFunc(slices.Values(options), model.Compare)
	options = slices.CompactFunc(options, func(a, b model.Value) bool { return model.Compare(a, b) == 0 })
	if len(options) == 1 {
		return options[0]
	}
	return model.Value{Kind: model.OneOf, Items: options}
}

// Compare orders two values of a type exactly, with null first.
func Compare(a, b model.Value, t Type) int {
	if t == index.IP && a.Kind == model.String && b.Kind == model.String {
		x, _ := netip.ParseAddr(a.Text) // values of the type are canonical
		y, _ := netip.ParseAddr(b.Text)
		return netip.AddrFrom16(x.As16()).Compare(netip.AddrFrom16(y.As16()))
	}
	return model.Compare(a, b)
}

// Widen converts a number to a type that Common gave.
func Widen(v model.Value, t Type) model.Value {
	if !v.IsNumber() || !Fraction.Has(t) {
		return v
	}
	return fraction(v.Number(), slackOf(v), v.Kind == model.Int && math.Abs(v.Number()) >= exactLimit, t)
}

// Coerce reads a string literal as a value of the class, as PPL does beside a date or an address.
func Coerce(text string, want Class) (model.Value, Type, bool) {
	if want&Address != 0 {
		if addr, err := netip.ParseAddr(text); err == nil {
			return model.StringOf(addr.Unmap().String()), index.IP, true
		}
	}
	at, own, ok := ParseTime(text)
	switch {
	case ok && want.Has(own):
		return TimeOf(at, own), own, true
	case ok && own == index.Date && want&Stamp != 0:
		return TimeOf(at, index.Timestamp), index.Timestamp, true
	}
	return Null, "", false
}

// ToText converts as a cast to string does.
func ToText(v model.Value) model.Value {
	switch {
	case v.Slack > 0:
	case v.Kind == model.Null || v.Kind == model.String:
		return v
	case v.Kind == model.Bool:
		return model.StringOf(strings.ToUpper(v.String()))
	case v.Kind == model.Int:
		return model.StringOf(v.String())
	case v.Kind == model.Float && (v.Float == 0 || math.Abs(v.Float) >= 1e-3 && math.Abs(v.Float) < 1e7):
		// Outside this range Java prints an exponent.
		bits := 64
		if v.Single {
			bits = 32
		}
		text := strconv.FormatFloat(v.Float, 'f', -1, bits)
		if !strings.Contains(text, ".") {
			text += ".0"
		}
		return model.StringOf(text)
	}
	return Unknown
}
