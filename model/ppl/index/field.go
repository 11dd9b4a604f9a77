package index

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// Type is a PPL type, as a response's schema names it.
type Type string

// The types that a mapping can give a field.
const (
	Tinyint   Type = "tinyint"
	Smallint  Type = "smallint"
	Int       Type = "int"
	Bigint    Type = "bigint"
	Float     Type = "float"
	Double    Type = "double"
	String    Type = "string"
	Boolean   Type = "boolean"
	Timestamp Type = "timestamp"
	Date      Type = "date"
	Time      Type = "time"
	IP        Type = "ip"
	Struct    Type = "struct"
	Array     Type = "array"
	GeoPoint  Type = "geo_point"
	Binary    Type = "binary"
	Unknown   Type = "unknown"
)

// unseenMappings are the mapping types whose fields PPL leaves out.
var unseenMappings = strings.Fields(`completion date_range derived double_range flat_object float_range geo_shape
	icu_collation_keyword integer_range ip_range join knn_vector long_range murmur3 percolator rank_feature rank_features
	search_as_you_type semantic sparse_vector token_count unsigned_long version wildcard xy_point xy_shape`)

var typeOfMapping = map[string]Type{
	"byte": Tinyint, "short": Smallint, "integer": Int, "long": Bigint,
	"float": Float, "half_float": Float, "double": Double, "scaled_float": Double,
	"keyword": String, "constant_keyword": String, "text": String, "match_only_text": String,
	"boolean": Boolean, "date": Timestamp, "date_nanos": Timestamp, "ip": IP,
	"object": Struct, "nested": Array, "geo_point": GeoPoint, "binary": Binary,
	"alias": Unknown,
}

// Field is one field that PPL sees in an index. An alias is described as its target is.
type Field struct {
	Path    string // "n" or "o.x"
	Mapping string // "integer", "text", "object"
	Type    Type
	Keyword string // the name of a text field's keyword sub-field
	Format  string // of a date
	AliasOf string // the path of an alias's target
	Nested  string // the path of the enclosing nested field

	Nullable bool // some document has no value
	Unique   bool // every document has a value of its own
	Multi    bool // some document has several values
	Extreme  bool // some number is so large that twice it is beyond its type
	Empty    bool // some text is empty
	Wide     bool // some text is not ASCII
	Negative bool // some number is below zero, or some date before 1970
	Huge     bool // some integer is beyond 2^53, where aggregations round
	// Inexact says why the indexed value may differ from the one in the document.
	// Pushdown reads the first and the plugin the second, so only selecting such a field has one right answer.
	Inexact string

	longest int // ignore_above, or 0
}

// IsText reports whether the field is analysed.
func (f Field) IsText() bool { return f.Mapping == "text" || f.Mapping == "match_only_text" }

// readFields lists the fields of a mapping by path, and the paths that PPL does not see.
func readFields(mappings model.Value) (fields []Field, hidden []string, err error) {
	var walk func(parent model.Value, prefix, nested string) error
	walk = func(parent model.Value, prefix, nested string) error {
		properties := get(parent, "properties")
		if properties.Kind != model.Map && properties.Kind != model.Null {
			return fmt.Errorf("%sproperties must map names to fields", prefix)
		}
		for name, spec := range entries(properties) {
			path := prefix + name
			if spec.Kind != model.Map {
				return fmt.Errorf("field %s must be a mapping such as {type: keyword}", path)
			}
			field := newField(path, nested, spec)
			if field.Type == "" && !slices.Contains(unseenMappings, field.Mapping) {
				return fmt.Errorf("field %s has the unknown type %q", path, field.Mapping)
			}
			if field.Type == "" {
				hidden = append(hidden, path)
				continue
			}
			fields = append(fields, field)
			within := nested
			if field.Type == Array {
				within = path
			}
			if err := walk(spec, path+".", within); err != nil {
				return err
			}
		}
		return nil
	}
	if err := walk(mappings, "", ""); err != nil {
		return nil, nil, err
	}
	slices.SortFunc(fields, func(a, b Field) int { return strings.Compare(a.Path, b.Path) })
	return fields, hidden, resolveAliases(fields)
}

func newField(path, nested string, spec model.Value) Field {
	f := Field{Path: path, Nested: nested, Mapping: cmp.Or(get(spec, "type").Text, "object")}
	f.Type, f.Inexact = typeOfMapping[f.Mapping], inexactness(f.Mapping, spec)
	f.longest = int(get(spec, "ignore_above").Int)
	switch {
	case f.Mapping == "alias":
		f.AliasOf = get(spec, "path").Text
	case f.Type == Timestamp:
		f.Format = get(spec, "format").Text
		f.Type = dateType(f.Format)
	case f.IsText():
		for name, sub := range entries(get(spec, "fields")) {
			if get(sub, "type").Text == "keyword" && f.Keyword == "" {
				f.Keyword, f.longest = name, int(get(sub, "ignore_above").Int)
				f.Inexact = cmp.Or(f.Inexact, inexactness("keyword", sub))
			}
		}
	}
	return f
}

func inexactness(mapping string, spec model.Value) string {
	if mapping == "half_float" || mapping == "scaled_float" || mapping == "constant_keyword" {
		return mapping
	}
	for _, option := range []string{"null_value", "normalizer"} {
		if get(spec, option).Kind != model.Null {
			return option
		}
	}
	for _, option := range []string{"doc_values", "index", "enabled"} {
		if isFalse(get(spec, option)) {
			return option + ": false"
		}
	}
	return ""
}

func isFalse(v model.Value) bool { return v.Kind == model.Bool && v.Int == 0 || v.Text == "false" }

func resolveAliases(fields []Field) error {
	for i, alias := range fields {
		if alias.Mapping != "alias" {
			continue
		}
		at, ok := position(fields, alias.AliasOf)
		if !ok || fields[at].AliasOf != "" {
			return fmt.Errorf("alias %s points at %q, which is not a concrete field", alias.Path, alias.AliasOf)
		}
		fields[i] = fields[at]
		fields[i].Path, fields[i].AliasOf = alias.Path, alias.AliasOf
	}
	return nil
}

func position(fields []Field, path string) (int, bool) {
	return slices.BinarySearchFunc(fields, path, func(f Field, path string) int { return strings.Compare(f.Path, path) })
}
