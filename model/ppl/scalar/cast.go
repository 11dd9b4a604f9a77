package scalar

import (
	"math"
	"regexp"
	"strconv"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

var casts = []*Func{
	cast(Plain, str, func(c Call) model.Value { return ToText(c.Args[0]) }, "string"),
	toInteger(Number|Truth, integer, "int", "integer"), toInteger(Number|Truth, long, "long"),
	toFraction(Number, double, "double"), toFraction(Number, index.Float, "float"),
	cast(Integer|Truth, boolean, func(c Call) model.Value { return model.BoolOf(c.Args[0].Number() != 0 || IsTrue(c.Args[0])) }, "boolean"),
	toTime(Dated, index.Date), toTime(Stamp|Clock, index.Time), toTime(Stamp, index.Timestamp), typedOnly(toTime(Day, index.Timestamp)),
	cast(Address, index.IP, func(c Call) model.Value { return c.Args[0] }, "ip"),
	// A string that is no number may make these fail, so they are not generated.
	typedOnly(toInteger(Text, integer, "int", "integer")), typedOnly(toInteger(Text, long, "long")),
	typedOnly(toFraction(Text, double, "double")), typedOnly(toFraction(Text, index.Float, "float")),
	{Name: "tonumber", Params: of(Text), Result: double, Vague: true, eval: toFraction(Text, double, "").eval},
	{Name: "tostring", Params: of(Fraction | Text | Temporal), Result: str, eval: func(c Call) model.Value { return ToText(c.Args[0]) }},
	{Name: "tostring", Family: "cast", Since: "3.4", Params: of(Integer | Truth), Result: str, eval: func(c Call) model.Value { return ToText(c.Args[0]) }},
}

func typedOnly(f *Func) *Func {
	f.Family = ""
	return f
}

func cast(from Class, to Type, eval func(Call) model.Value, names ...string) *Func {
	return &Func{Name: "cast", Family: "cast", Params: []Param{{Class: from}, words(names...)}, Result: to, Grows: Number.Has(to), eval: eval}
}

var plainNumber = regexp.MustCompile(`^-?\d+(\.\d+)?$`)

func toInteger(from Class, to Type, names ...string) *Func {
	return cast(from, to, func(c Call) model.Value {
		v := c.Args[0]
		switch v.Kind {
		case model.String:
			n, err := strconv.ParseInt(v.Text, 10, 64)
			if err != nil {
				return Unknown
			}
			v = model.IntOf(n)
		case model.Bool:
			v = model.IntOf(v.Int)
		default:
		}
		if math.Abs(v.Number()) > Limit(to) {
			return Unknown
		}
		if v.Kind == model.Float {
			return model.IntOf(int64(v.Float))
		}
		return v
	}, names...)
}

func toFraction(from Class, to Type, name string) *Func {
	return cast(from, to, func(c Call) model.Value {
		if c.Args[0].IsNumber() {
			return Widen(c.Args[0], to)
		}
		x, err := strconv.ParseFloat(c.text(0), 64)
		if err != nil || !plainNumber.MatchString(c.text(0)) {
			return Unknown
		}
		return fraction(x, 0, false, to)
	}, name)
}

func toTime(from Class, to Type) *Func {
	return cast(from, to, func(c Call) model.Value { return TimeOf(c.time(0), to) }, string(to))
}
