package ppl

import (
	"math"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// sample returns a value that the expression has in some row, and null if it finds none.
func (g *generator) sample(e *expr) (v model.Value) {
	if len(g.rows) == 0 || e == nil {
		return v
	}
	halted := attempt(func() {
		b := *g.binder
		b.step = &step{command: &command{}}
		bound := b.typed(e, &g.scope)
		for tries := 3; tries > 0 && v.Kind == model.Null; tries-- {
			v = bound.eval(g.run, model.Pick(g.Draw, g.rows))
		}
	})
	if halted != nil || v.Kind > model.String {
		return scalar.Null
	}
	return v
}

// near returns a literal that is v or a neighbour. Mixed lets an integer meet a fraction.
func (g *generator) near(v model.Value, class scalar.Class, mixed bool) *expr {
	shift := int64(oneOf(g, 0, 0, 0, 0, 1, -1))
	switch {
	case v.Kind == model.Null || v.Kind == model.Float && math.Abs(v.Float) > 1e9:
		return g.constant(class)
	case v.Kind == model.Float:
		// Beside a float, a literal that is not exact in binary compares differently in the index.
		return literal(model.FloatOf(math.Round(v.Float*4+float64(shift))/4 + 0))
	case v.Kind == model.Int && math.Abs(v.Number()) < 1e6 && mixed && g.Chance(0.08):
		return literal(model.FloatOf(v.Number() + 0.5))
	case v.Kind == model.Int && math.Abs(v.Number()) < 0x1p62:
		return literal(model.IntOf(v.Int + shift))
	case class&scalar.Temporal != 0:
		at, t, _ := scalar.ParseTime(v.Text)
		if moved := scalar.TimeOf(at.Add(time.Duration(shift)*oneOf(g, time.Second, time.Hour, 24*time.Hour)), t); moved.Kind == model.String {
			v = moved
		}
		if mixed && g.Chance(0.5) {
			return literal(v)
		}
		return call(string(t), literal(v))
	}
	return literal(v)
}

// constant draws a literal of a single class.
func (g *generator) constant(class scalar.Class) *expr {
	switch class {
	case scalar.Integer:
		if g.Chance(0.03) {
			return intLiteral(oneOf(g, math.MaxInt32, math.MinInt32+1, math.MaxInt32+1, 32768, 128))
		}
		return intLiteral(oneOf(g, -3, -1, 0, 1, 1, 2, 2, 3, 5, 10, 100))
	case scalar.Fraction:
		return literal(model.FloatOf(oneOf(g, -1.5, 0, 0.25, 0.5, 1, 2.5, 10)))
	case scalar.Truth:
		return literal(model.BoolOf(g.Chance(0.5)))
	case scalar.Stamp:
		return call("timestamp", textLiteral(oneOf(g, "2024-01-01 00:00:00", "2024-02-29 12:30:45")))
	case scalar.Day:
		return call("date", textLiteral(oneOf(g, "2024-01-01", "2023-12-31")))
	case scalar.Clock:
		return call("time", textLiteral(oneOf(g, "00:00:00", "12:30:45")))
	case scalar.Address:
		return call("cast", textLiteral(oneOf(g, "10.0.0.5", "::1")), word(string(index.IP)))
	case scalar.Items:
		return call("array", intLiteral(1), intLiteral(2))
	default:
		return textLiteral(oneOf(g, "a", "b", "", "x y", "Zz", "é"))
	}
}

var likeEscaper = strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`)

// hinted draws a pattern or the like that has a fair chance to match the text.
func (g *generator) hinted(hint scalar.Hint, text string) string {
	if hint == scalar.Network {
		addr, err := netip.ParseAddr(text)
		if err != nil {
			return "10.0.0.0/8"
		}
		return netip.PrefixFrom(addr, addr.BitLen()-oneOf(g, 0, 1, 3, 8, 24)).Masked().String()
	}
	runes := []rune(text)
	if len(runes) == 0 {
		runes = []rune{'a'}
	}
	from := g.IntN(len(runes))
	head, middle, tail := string(runes[:from+1]), string(runes[from:min(len(runes), from+1+g.IntN(2))]), string(runes[from:])
	switch hint {
	case scalar.LikePattern:
		escape := likeEscaper.Replace
		pattern := oneOf(g, escape(head)+"%", "%"+escape(middle)+"%", "%"+escape(tail), "_"+escape(string(runes[1:])), escape(text), "%", "_%_")
		if g.Chance(0.15) {
			return strings.ToUpper(pattern)
		}
		return pattern
	case scalar.Regexp:
		return oneOf(g, "^"+regexp.QuoteMeta(head), regexp.QuoteMeta(middle), regexp.QuoteMeta(tail)+"$", "[a-m]", `\d+`, "^.{"+strconv.Itoa(from+1)+"}")
	default:
		return middle
	}
}

// document draws an expression whose values are JSON texts.
func (g *generator) document() *expr {
	for _, row := range g.rows[:min(3, len(g.rows))] {
		for slot, v := range row {
			if f := &g.scope.fields[slot]; strings.HasPrefix(v.Text, "{") && usable(scalar.Text)(f) {
				return ref(f.name)
			}
		}
	}
	if g.Chance(0.5) {
		return textLiteral(oneOf(g, `{"a":1,"b":[2,3],"c":{"d":"x"}}`, `[1,2]`, `{"a":"x"}`))
	}
	return call("json_object", textLiteral("a"), g.expr(scalar.Integer|scalar.Text, 0))
}
