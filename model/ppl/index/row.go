package index

import (
	"cmp"
	"fmt"
	"math"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/fuzzgen/fuzzgen/model"
)

var integerBits = map[Type]int{Tinyint: 8, Smallint: 16, Int: 32, Bigint: 64}

const largestExact = 1 << 53

// readRow types a document, and notes in the fields what its values say about them.
func (ix *Index) readRow(doc model.Value) ([]model.Value, error) {
	if doc.Kind != model.Map {
		return nil, fmt.Errorf("a document must map field names to values, not be %v", doc)
	}
	typed, err := ix.readObject("", doc)
	if err != nil {
		return nil, err
	}
	row := make([]model.Value, len(ix.Fields))
	for i := range ix.Fields {
		f := &ix.Fields[i]
		row[i] = f.find(typed, cmp.Or(f.AliasOf, f.Path))
		f.note(row[i])
	}
	return row, nil
}

// find follows a path. In a list of objects, PPL reads the first.
func (f *Field) find(v model.Value, path string) model.Value {
	if path == "" {
		return v
	}
	if v.Kind == model.List && len(v.Items) > 0 {
		f.Multi = f.Multi || len(v.Items) > 1
		v = v.Items[0]
	}
	name, rest, _ := strings.Cut(path, ".")
	return f.find(get(v, name), rest)
}

func (f *Field) note(v model.Value) {
	f.Nullable = f.Nullable || v.Kind == model.Null
	f.Multi = f.Multi || v.Kind == model.List && f.Type != Array
	if bits, ok := integerBits[f.Type]; ok && v.Kind == model.Int {
		f.Extreme = f.Extreme || max(v.Int, ^v.Int) >= 1<<(bits-2)
	}
	f.Extreme = f.Extreme || v.Kind == model.Float && math.Abs(v.Float) > math.MaxInt64
	if f.Type == String && v.Kind == model.String {
		f.Empty, f.Wide = f.Empty || v.Text == "", f.Wide || utf8.RuneCountInString(v.Text) < len(v.Text)
	}
	f.Negative = f.Negative || v.IsNumber() && v.Number() < 0 || (f.Type == Timestamp || f.Type == Date) && v.Kind == model.String && v.Text < "1970"
	f.Huge = f.Huge || v.Kind == model.Int && (v.Int > largestExact || v.Int < -largestExact)
	switch {
	case f.Inexact != "":
	case f.Multi:
		f.Inexact = "several values in one document"
	case v.Kind == model.Unknown:
		f.Inexact = "a value that fuzzgen cannot read"
	case f.longest > 0 && len(v.Text) > f.longest:
		f.Inexact = "a value longer than ignore_above"
	case v.Kind == model.Float && v.Float == 0 && math.Signbit(v.Float):
		f.Inexact = "a negative zero"
	case f.Type == Timestamp && len(v.Text) > len("2006-01-02 15:04:05.000"):
		f.Inexact = "a time finer than a millisecond"
	}
}

func (ix *Index) readObject(prefix string, object model.Value) (model.Value, error) {
	typed := model.Value{Kind: model.Map, Items: make([]model.Value, 0, len(object.Items))}
	for name, raw := range entries(object) {
		path := prefix + name
		f, ok := ix.Field(path)
		switch {
		case slices.Contains(ix.hidden, path):
			continue
		case !ok:
			return typed, fmt.Errorf("field %s is not in the mappings", path)
		case f.AliasOf != "":
			return typed, fmt.Errorf("field %s is an alias; give the value to %s", path, f.AliasOf)
		}
		v, err := ix.readValue(f, raw)
		if err != nil {
			return typed, err
		}
		// A response leaves a null out of an object.
		if strings.Contains(name, ".") {
			typed = edit(typed, strings.Split(name, "."), to(v))
		} else if v.Kind != model.Null {
			typed.Items = append(typed.Items, model.StringOf(name), v)
		}
	}
	return model.MapOf(typed.Items...), nil
}

func (ix *Index) readValue(f Field, raw model.Value) (model.Value, error) {
	switch {
	case raw.Kind == model.Null:
		return raw, nil
	case f.Type == GeoPoint || f.Type == Unknown:
		return model.Value{Kind: model.Unknown}, nil
	case raw.Kind == model.List:
		items := make([]model.Value, len(raw.Items))
		if f.Type == Array {
			f.Type = Struct
		}
		for i, item := range raw.Items {
			var err error
			if items[i], err = ix.readValue(f, item); err != nil {
				return raw, err
			}
		}
		return model.ListOf(items...), nil
	case raw.Kind == model.Map && f.Type == Array:
		return ix.readValue(f, model.ListOf(raw))
	case raw.Kind == model.Map && f.Type == Struct:
		return ix.readObject(f.Path+".", raw)
	}
	if v, ok := readScalar(f, raw); ok {
		return v, nil
	}
	return raw, fmt.Errorf("field %s has type %s, and cannot hold %v", f.Path, strings.TrimSpace(f.Mapping+" "+f.Format), raw)
}

// readScalar also takes a number or a boolean in quotes, and the reverse, as OpenSearch does.
func readScalar(f Field, raw model.Value) (model.Value, bool) {
	text := raw.Text
	if raw.Kind != model.String {
		text = string(AppendJSON(nil, raw))
	}
	switch f.Type {
	case Tinyint, Smallint, Int, Bigint:
		n, err := strconv.ParseInt(text, 10, integerBits[f.Type])
		return model.IntOf(n), err == nil
	case Float:
		x, err := strconv.ParseFloat(text, 32)
		return model.SingleOf(float32(x)), err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
	case Double:
		x, err := strconv.ParseFloat(text, 64)
		return model.FloatOf(x), err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
	case Boolean:
		return model.BoolOf(text == "true"), text == "true" || text == "false"
	case Timestamp, Date, Time:
		t, ok := parseDate(f.Format, raw)
		return model.StringOf(t.Format(Layouts[f.Type])), ok
	case IP:
		address, err := netip.ParseAddr(text)
		return model.StringOf(address.Unmap().String()), err == nil
	case String, Binary:
		return model.StringOf(text), raw.Kind != model.Map
	default:
		return raw, false
	}
}

func isUnique(column []model.Value) bool {
	slices.SortFunc(column, model.Compare)
	for i, v := range column {
		if v.Kind == model.Null || v.Kind > model.String || i > 0 && model.Compare(column[i-1], v) == 0 {
			return false
		}
	}
	return true
}
