package gremlin

import (
	"encoding/base64"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
)

// Type is the type of a property or a literal. A collection is "list<int>" or
// "set<string>", and is one property value, not several properties.
type Type string

// As a model.Value, a Date is a string in DateLayout, a UUID is in lower case and a Blob is in base64.
const (
	String  Type = "string"
	Int     Type = "int"
	Long    Type = "long"
	Double  Type = "double"
	Float   Type = "float"
	Byte    Type = "byte"
	Boolean Type = "boolean"
	Date    Type = "date"
	UUID    Type = "uuid"
	Blob    Type = "blob"
)

var scalarTypes = []Type{String, Int, Long, Double, Float, Byte, Boolean, Date, UUID, Blob}

// DateLayout spells a date in UTC so that strings order as times do.
const DateLayout = "2006-01-02T15:04:05.000Z"

// DateOf returns a time as a value.
func DateOf(t time.Time) model.Value { return model.StringOf(t.UTC().Format(DateLayout)) }

// Split returns "list", "set" or "", and the type of the items.
func (t Type) Split() (collection string, item Type) {
	collection, rest, ok := strings.Cut(string(t), "<")
	if !ok {
		return "", t
	}
	return collection, Type(strings.TrimSuffix(rest, ">"))
}

func (t Type) isCollection() bool { return strings.HasSuffix(string(t), ">") }

func (t Type) isValid() bool {
	collection, item := t.Split()
	return slices.Contains(scalarTypes, item) &&
		(collection == "" || t.isCollection() && (collection == "list" || collection == "set"))
}

func (t Type) isInteger() bool { return t == Int || t == Long || t == Byte }

func (t Type) isNumber() bool { return t.isInteger() || t == Float || t == Double }

// isOrdered reports whether lt and order() mean the same for the type everywhere.
func (t Type) isOrdered() bool { return t.isNumber() || t == String || t == Date || t == Boolean }

func (t Type) bounds() (low, high int64) {
	switch t {
	case Byte:
		return math.MinInt8, math.MaxInt8
	case Int:
		return math.MinInt32, math.MaxInt32
	default:
		return math.MinInt64, math.MaxInt64
	}
}

var uuidForm = regexp.MustCompile(`^(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)

// Convert returns v in the canonical form of the type.
func (t Type) Convert(v model.Value) (model.Value, error) {
	if t.isCollection() && v.Kind == model.List {
		return t.convertItems(v.Items)
	}
	low, high := t.bounds()
	switch {
	case t.isInteger() && v.Kind == model.Int && low <= v.Int && v.Int <= high,
		t == Boolean && v.Kind == model.Bool,
		t == String && v.Kind == model.String:
		return v, nil
	case t == Double && v.IsNumber():
		return model.FloatOf(v.Number()), nil
	case t == Float && v.IsNumber():
		return model.SingleOf(float32(v.Number())), nil
	case t == UUID && uuidForm.MatchString(v.Text):
		return model.StringOf(strings.ToLower(v.Text)), nil
	case t == Blob && v.Kind == model.String:
		if _, err := base64.StdEncoding.DecodeString(v.Text); err == nil {
			return v, nil
		}
	case t == Date && v.Kind == model.String:
		for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime, time.DateOnly} {
			if parsed, err := time.Parse(layout, v.Text); err == nil {
				return DateOf(parsed), nil
			}
		}
	}
	return v, fmt.Errorf("%s is not of type %s", v, t)
}

func (t Type) convertItems(items []model.Value) (model.Value, error) {
	collection, itemType := t.Split()
	var converted []model.Value
	for _, item := range items {
		item, err := itemType.Convert(item)
		if err != nil {
			return item, err
		}
		converted = append(converted, item)
	}
	if collection == "set" {
		return SetOf(converted), nil
	}
	return model.ListOf(converted...), nil
}

// SetOf returns a set as a value: the sorted list of its distinct items.
func SetOf(items []model.Value) model.Value {
	sorted := slices.SortedFunc(slices.Values(items), model.Compare)
	return model.ListOf(slices.CompactFunc(sorted, func(a, b model.Value) bool { return model.Compare(a, b) == 0 })...)
}
