package index

import (
	"encoding/json"
	"iter"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// Mappings, settings and documents are trees of model.Value, which nothing here changes in place.

func get(v model.Value, key string) model.Value {
	child, _ := v.Get(key)
	return child
}

func entries(v model.Value) iter.Seq2[string, model.Value] {
	return func(yield func(string, model.Value) bool) {
		for i := 0; v.Kind == model.Map && i < len(v.Items); i += 2 {
			key := v.Items[i].Text
			if v.Items[i].Kind != model.String {
				key = v.Items[i].String()
			}
			if !yield(key, v.Items[i+1]) {
				return
			}
		}
	}
}

// with sets a key of a map.
func with(v model.Value, key string, child model.Value) model.Value {
	return model.MapOf(append(without(v, key).Items, model.StringOf(key), child)...)
}

func without(v model.Value, key string) model.Value {
	rest := model.Value{Kind: model.Map}
	for name, child := range entries(v) {
		if name != key {
			rest.Items = append(rest.Items, model.StringOf(name), child)
		}
	}
	return rest
}

// edit applies change to the value at a path, inside lists too. A null from change removes the key.
func edit(v model.Value, path []string, change func(model.Value) model.Value) model.Value {
	switch {
	case len(path) == 0:
		return change(v)
	case v.Kind == model.List:
		items := slices.Clone(v.Items)
		for i := range items {
			items[i] = edit(items[i], path, change)
		}
		return model.ListOf(items...)
	}
	child := edit(get(v, path[0]), path[1:], change)
	switch {
	case child.Kind != model.Null:
		return with(v, path[0], child)
	case v.Kind == model.Map:
		return without(v, path[0])
	}
	return v
}

func to(v model.Value) func(model.Value) model.Value {
	return func(model.Value) model.Value { return v }
}

// specPath is where a mapping describes a field.
func specPath(path string) []string {
	var keys []string
	for name := range strings.SplitSeq(path, ".") {
		keys = append(keys, "properties", name)
	}
	return keys
}

// expandDots spells a field named a.b as b inside a, as OpenSearch does.
func expandDots(parent model.Value) model.Value {
	for name, spec := range entries(get(parent, "properties")) {
		if strings.Contains(name, ".") {
			parent = edit(parent, []string{"properties", name}, to(model.Value{}))
		}
		parent = edit(parent, specPath(name), to(expandDots(spec)))
	}
	return parent
}

// AppendJSON appends a mapping, settings or a document as JSON.
func AppendJSON(out []byte, v model.Value) []byte {
	switch v.Kind {
	case model.String:
		quoted, _ := json.Marshal(v.Text) // a string always marshals
		return append(out, quoted...)
	case model.Float:
		number, _ := v.MarshalYAML() // keeps the point of 2.0, and never fails
		return append(out, number...)
	case model.List:
		out = append(out, '[')
		for i, item := range v.Items {
			if i > 0 {
				out = append(out, ',')
			}
			out = AppendJSON(out, item)
		}
		return append(out, ']')
	case model.Map:
		out = append(out, '{')
		empty := len(out)
		for key, item := range entries(v) {
			if len(out) > empty {
				out = append(out, ',')
			}
			out = AppendJSON(append(AppendJSON(out, model.StringOf(key)), ':'), item)
		}
		return append(out, '}')
	default:
		return v.AppendText(out)
	}
}
