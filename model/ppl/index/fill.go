package index

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
)

// Values stay clear of what pushdown may legitimately change: fractions are exact in binary, times
// stop at milliseconds, strings are short and inside the Basic Multilingual Plane, and no zero is negative.
var (
	vocabularies = [][]string{
		{"a", "b", "c", "d"},
		{"a", "b", "c", "A", "B", "ab", "abc", ""},
		{"red oak", "red oat", "Red", "redo", "elm", "b z", "c a", "oak red"},
		{"1", "2", "10", "-3", "2.5", "007", "x1"},
		{"ann@example.com", "bob@example.org", "GET /a 200", "PUT /b/c 404", "k=1 v=2", "a-b-c"},
		{"é", "Éa", "ß", "日本", "日", "я", "z", "e"},
		{"a%", "a_b", "a*", "a?b", `a\b`, "it's", `"q"`, " a ", "a.b", "a,b", "null", "(a)", "$1", "ab"},
	}
	jsonTexts = []string{
		`{"a":1}`, `{"a":2,"b":"x"}`, `{"b":"y"}`, `{"a":{"c":3}}`, `{"a":[1,2]}`, `{"a":null}`, `[1,2]`, `{}`, "not json",
	}
	addresses = []string{
		"10.0.0.1", "10.0.0.9", "10.0.0.10", "10.0.1.0", "192.168.1.1", "0.0.0.0", "255.255.255.255", "::1", "2001:db8::1",
	}
	// Each is the edge of a day, and of a week, month, year or epoch.
	anchors = []time.Time{
		time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC),
		time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC),
		time.Date(2024, 3, 1, 0, 0, 0, 0, time.UTC),
		time.Date(2023, 10, 1, 0, 0, 0, 0, time.UTC),
		time.Date(1970, 1, 1, 0, 0, 0, 0, time.UTC),
	}
	strides = []time.Duration{
		250 * time.Millisecond, 20 * time.Second, 25 * time.Minute, 6 * time.Hour, 12 * time.Hour, 24 * time.Hour, 17 * 24 * time.Hour,
	}
)

// column gives a field's value in the given document.
type column func(doc int) model.Value

// fill generates the documents of a valid source.
func fill(d *model.Draw, name string, source Source, docs int) *Index {
	f := filler{Draw: d, fields: must(New(name, source)).Fields, docs: docs}
	document := f.object("")
	source.Docs = make([]model.Value, docs)
	for i := range docs {
		source.Docs[i] = document(i)
	}
	return must(New(name, source))
}

type filler struct {
	*model.Draw
	fields []Field
	docs   int
}

func (f filler) object(prefix string) column {
	type member struct {
		name    model.Value
		value   column
		missing float64
	}
	var members []member
	for _, field := range f.fields {
		name, isBelow := strings.CutPrefix(field.Path, prefix)
		if !isBelow || strings.Contains(name, ".") || field.AliasOf != "" {
			continue
		}
		m := member{model.StringOf(name), f.column(field), model.Pick(f.Draw, []float64{0, 0, 0.15, 0.15, 0.15, 0.3, 0.3, 0.6})}
		if field.Path == "id" {
			m.missing = 0
		}
		if m.value != nil {
			members = append(members, m)
		}
	}
	return func(doc int) model.Value {
		pairs := make([]model.Value, 0, 2*len(members))
		for _, m := range members {
			if !f.Chance(m.missing) {
				pairs = append(pairs, m.name, m.value(doc))
			} else if f.Chance(0.25) {
				pairs = append(pairs, m.name, model.Value{})
			}
		}
		return model.MapOf(pairs...)
	}
}

// column returns nil for a field that stays empty.
func (f filler) column(field Field) column {
	switch {
	case field.Mapping == "constant_keyword":
		return nil
	case field.Type == Struct:
		return f.object(field.Path + ".")
	case field.Type == Array:
		return f.list(f.object(field.Path+"."), model.Pick(f.Draw, []int{1, 3}))
	case field.Path == "id" && integerBits[field.Type] >= integerBits[Int]:
		order := f.Perm(f.docs)
		return func(doc int) model.Value { return model.IntOf(int64(order[doc] + 1)) }
	}
	draw := f.scalars(field)
	if draw == nil {
		return nil
	}
	// A small pool makes ties and groups.
	pool := make([]model.Value, model.Pick(f.Draw, []int{2, 3, 4, 6, f.docs + 1}))
	for i := range pool {
		pool[i] = draw()
	}
	pick := func(int) model.Value { return model.Pick(f.Draw, pool) }
	if field.Path == "tags" {
		return f.list(pick, 3)
	}
	return pick
}

func (f filler) list(item column, most int) column {
	return func(doc int) model.Value {
		items := make([]model.Value, f.Between(1, most))
		for i := range items {
			items[i] = item(doc)
		}
		return model.ListOf(items...)
	}
}

func (f filler) scalars(field Field) func() model.Value {
	switch field.Type {
	case Tinyint, Smallint, Int, Bigint:
		return f.integers(integerBits[field.Type])
	case Float, Double:
		return f.fractions(field)
	case Boolean:
		return func() model.Value { return model.BoolOf(f.Chance(0.5)) }
	case IP:
		return func() model.Value { return model.StringOf(model.Pick(f.Draw, addresses)) }
	case Timestamp, Date, Time:
		return f.dates(field)
	case String:
		return f.strings(field)
	default:
		return nil
	}
}

func (f filler) integers(bits int) func() model.Value {
	largest := int64(math.MaxInt64 >> (64 - bits))
	edges := []int64{largest, -largest - 1, largest - 1}
	if bits == 64 {
		edges = []int64{math.MaxInt32 + 1, math.MinInt32 - 1, 1 << 36}
		if f.Chance(0.3) {
			edges = []int64{largestExact + 1, largestExact + 2, largest, -largest}
		}
	}
	atEdge := model.Pick(f.Draw, []float64{0, 0, 0, 0, 0, 0, 0, 0.3})
	reach := int(min(largest, int64(model.Pick(f.Draw, []int{3, 6, 12, 100 + f.docs}))))
	return func() model.Value {
		if f.Chance(atEdge) {
			return model.IntOf(model.Pick(f.Draw, edges))
		}
		return model.IntOf(int64(f.Between(-reach/2, reach)))
	}
}

func (f filler) fractions(field Field) func() model.Value {
	largest := map[string]float64{"float": 0x1p127, "double": 0x1p1023}[field.Mapping]
	atEdge := model.Pick(f.Draw, []float64{0, 0, 0, 0, 0, 0, 0, 0.3})
	reach := model.Pick(f.Draw, []int{8, 20, 400})
	return func() model.Value {
		if largest > 0 && f.Chance(atEdge) {
			return model.FloatOf(model.Pick(f.Draw, []float64{largest, -largest, 0x1p70}))
		}
		return model.FloatOf(float64(f.Between(-reach/2, reach)) / 4)
	}
}

func (f filler) dates(field Field) func() model.Value {
	anchor, stride := model.Pick(f.Draw, anchors), model.Pick(f.Draw, strides)
	if field.Type == Date {
		stride = max(stride, 24*time.Hour)
	}
	// date_nanos cannot hold a time before 1970, and a small epoch reads as a year.
	if field.Mapping == "date_nanos" || strings.HasPrefix(field.Format, "epoch") {
		anchor = anchors[0]
	}
	return func() model.Value {
		return spellDate(field.Format, anchor.Add(time.Duration(f.Between(-3, 8))*stride))
	}
}

func (f filler) strings(field Field) func() model.Value {
	words := model.Pick(f.Draw, vocabularies)
	switch {
	case field.Path == "js":
		words = jsonTexts
	case field.IsText() && f.Chance(0.5):
		words = vocabularies[2]
	case f.Chance(0.3):
		words = vocabularies[0]
	}
	return func() model.Value {
		word := model.Pick(f.Draw, words)
		if f.docs >= manyDocs && field.Path != "js" {
			word = fmt.Sprint(word, f.IntN(f.docs))
		}
		return model.StringOf(word)
	}
}
