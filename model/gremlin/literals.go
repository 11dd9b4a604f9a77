package gremlin

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
)

// proseKey holds words for text search. No word is part of another, so that matching words and matching substrings agree.
const proseKey = "text"

var (
	words         = []string{"gold", "silver", "mining", "trade", "harbour", "quartz"}
	plainWordForm = regexp.MustCompile(`^[a-z]{3,}$`)

	// boundaries are the round numbers by which engines batch, cache and page.
	boundaries = []int{64, 100, 500, 500, 1000}

	// Each letter comes first, last and in the middle.
	commonStrings = []string{"a", "b", "c", "ab", "abc", "B", "ba", "cab", "bca"}
	// Separators, escapes, digits that look like numbers, and the places where UTF-8 and UTF-16 orders part.
	rareStrings = []string{"", " ", "a ", "a b", "a!b", "a`", "a:b", "a>b", "a'\"\\", "$a", "a\nb", "1", "10", "-1", "é", "北京", "～", "😀"}
	// Where variable-length and order-preserving encodings change their width or sign.
	rareIntegers = []int64{
		63, 64, 127, -128, 128, 255, 256, 4095, 4096, -4096, 65536, math.MaxInt32, math.MinInt32,
		1 << 32, 1<<53 + 1, math.MaxInt64, math.MinInt64,
	}
	rareFloats = []float64{0.1, -0.1, 1e-7, 1e10, -1e10, 16777217, 1e30, -1e30}
)

// literal draws a value of the type: mostly from a few, so that there are ties, and sometimes an extreme.
func (g *generator) literal(t Type) Literal {
	if t == "" {
		t = Int
	}
	value, _ := t.Convert(drawValue(g.Draw, t))
	return Literal{Type: t, Value: value}
}

func drawValue(d *model.Draw, t Type) model.Value {
	rare := d.Chance(0.12)
	switch collection, item := t.Split(); {
	case collection != "":
		items := make([]model.Value, d.Between(1, 3))
		for i := range items {
			items[i] = drawValue(d, item)
		}
		return model.ListOf(items...)
	case t.isInteger() && rare:
		low, high := t.bounds()
		return model.IntOf(min(max(model.Pick(d, rareIntegers), low), high))
	case t.isInteger():
		return model.IntOf(int64(d.Between(-2, 5)))
	case t.isNumber() && rare:
		return model.FloatOf(model.Pick(d, rareFloats))
	case t.isNumber():
		return model.FloatOf(float64(d.Between(-3, 6)) / 2)
	case t == Boolean:
		return model.BoolOf(d.Chance(0.5))
	case t == Date && rare:
		return DateOf(time.UnixMilli(model.Pick(d, []int64{0, -1, -86_400_000, 1, 4_102_444_800_000})))
	case t == Date:
		return DateOf(time.Date(2020, 1, d.Between(1, 5), 0, 0, 0, 0, time.UTC))
	case t == UUID:
		return model.StringOf(uuid(d.Between(1, 5)))
	case t == Blob:
		return model.StringOf(model.Pick(d, []string{"AA==", "AQI=", "/w=="}))
	case rare:
		return model.StringOf(model.Pick(d, rareStrings))
	}
	return model.StringOf(model.Pick(d, commonStrings))
}

func uuid(n int) string { return fmt.Sprintf("%08x-0000-4000-8000-%012x", uint32(n)*0x3779b97f, n) }

func drawProse(d *model.Draw) model.Value {
	var chosen []string
	for range d.Between(1, 3) {
		chosen = append(chosen, model.Pick(d, words))
	}
	return model.StringOf(strings.Join(chosen, " "))
}

// constant draws something to compare a key with: n's value, one that the key ever had, or a neighbour.
func (g *generator) constant(key string, n *node) Literal {
	_, t := g.schema.TypeOf(key).Split()
	value, ok := n.Properties[key]
	if ever := g.values[key]; len(ever) > 0 && (!ok || g.Chance(0.2)) {
		value, ok = model.Pick(g.Draw, ever), true
	}
	if value.Kind == model.List {
		if ok = len(value.Items) > 0; ok {
			value = model.Pick(g.Draw, value.Items)
		}
	}
	if !ok {
		return g.near(g.literal(t))
	}
	return g.near(Literal{Type: t, Value: value})
}

func (g *generator) near(l Literal) Literal {
	low, high := l.Type.bounds()
	switch {
	case !l.Type.isValid() || l.Type == Blob:
		l = g.literal(Int)
	case g.Chance(0.75):
	case l.Type.isInteger() && low < l.Value.Int && l.Value.Int < high && g.Chance(0.6):
		l.Value.Int += int64(2*g.IntN(2) - 1)
	default:
		l = g.literal(l.Type)
	}
	return g.spellable(l)
}

// spellable widens a byte where the dialect has no way to write one.
func (d dialect) spellable(l Literal) Literal {
	if l.Type == Byte && !d.spellsBytes {
		l.Type = Int
	}
	return l
}
