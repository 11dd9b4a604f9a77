package index

import (
	"errors"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"github.com/fuzzgen/fuzzgen/model"
)

// Decode reads the indexes key of a case file.
func Decode(node ast.Node) (*Dataset, error) {
	indexes, ok := node.(*ast.MappingNode)
	if !ok || len(indexes.Values) == 0 {
		return nil, model.ErrorAt(node, "indexes must map each name to its mappings and docs")
	}
	data := &Dataset{}
	for _, entry := range indexes.Values {
		ix, err := decodeIndex(entry)
		if err != nil {
			return nil, err
		}
		data.Indexes = append(data.Indexes, ix)
	}
	slices.SortFunc(data.Indexes, func(a, b *Index) int { return strings.Compare(a.Name, b.Name) })
	return data, nil
}

func decodeIndex(entry *ast.MappingValueNode) (*Index, error) {
	name := entry.Key.GetToken().Value
	parts, ok := entry.Value.(*ast.MappingNode)
	if !ok {
		return nil, model.ErrorAt(entry.Key, "index %s needs mappings and docs", name)
	}
	var source Source
	var docs []ast.Node
	for _, part := range parts.Values {
		var value model.Value
		if err := value.UnmarshalYAML(part.Value); err != nil {
			return nil, err
		}
		list, isList := part.Value.(*ast.SequenceNode)
		switch key := part.Key.GetToken().Value; {
		case key == "settings" && value.Kind == model.Map:
			source.Settings = flatten(value)
		case key == "mappings" && get(value, "properties").Kind == model.Map:
			source.Mappings = expandDots(value)
		case key == "docs" && isList:
			source.Docs, docs = value.Items, list.Values
		default:
			return nil, model.ErrorAt(part.Key,
				"index %s: bad key %q; want mappings (with properties), docs (a list) or settings (a mapping)", name, key)
		}
	}
	if schema, err := New(name, Source{Mappings: source.Mappings}); err == nil {
		for i, doc := range docs {
			if err := source.Docs[i].UnmarshalYAML(schema.asWritten(doc, "")); err != nil {
				return nil, err
			}
		}
	}
	ix, err := New(name, source)
	if inDoc, ok := errors.AsType[*docError](err); ok {
		return nil, model.ErrorAt(docs[inDoc.doc], "index %s: %v", name, err)
	} else if err != nil {
		return nil, model.ErrorAt(entry.Key, "index %s: %v", name, err)
	}
	return ix, nil
}

// asWritten makes a text of each number that stands for one, so that 1.10 does not turn into 1.1.
func (ix *Index) asWritten(node ast.Node, path string) ast.Node {
	switch node := node.(type) {
	case *ast.MappingNode:
		changed := *node
		changed.Values = slices.Clone(node.Values)
		for i, original := range node.Values {
			entry := *original
			entry.Value = ix.asWritten(entry.Value, strings.TrimPrefix(path+"."+entry.Key.GetToken().Value, "."))
			changed.Values[i] = &entry
		}
		return &changed
	case *ast.SequenceNode:
		changed := *node
		changed.Values = slices.Clone(node.Values)
		for i, item := range node.Values {
			changed.Values[i] = ix.asWritten(item, path)
		}
		return &changed
	case *ast.IntegerNode, *ast.FloatNode:
		if f, ok := ix.Field(path); ok && f.Type == String {
			return model.AsText(node)
		}
	}
	return node
}

// MarshalYAML writes a line for each top-level field and each document.
func (d *Dataset) MarshalYAML() (any, error) {
	var indexes yaml.MapSlice
	for _, ix := range d.Indexes {
		var parts yaml.MapSlice
		if len(ix.Settings.Items) > 0 {
			parts = append(parts, yaml.MapItem{Key: "settings", Value: ix.Settings})
		}
		mappings := block(without(ix.Mappings, "properties"))
		mappings = append(mappings, yaml.MapItem{Key: "properties", Value: block(get(ix.Mappings, "properties"))})
		parts = append(parts, yaml.MapItem{Key: "mappings", Value: mappings}, yaml.MapItem{Key: "docs", Value: ix.Docs})
		indexes = append(indexes, yaml.MapItem{Key: ix.Name, Value: parts})
	}
	return indexes, nil
}

func block(v model.Value) yaml.MapSlice {
	var lines yaml.MapSlice
	for key, child := range entries(v) {
		lines = append(lines, yaml.MapItem{Key: key, Value: child})
	}
	return lines
}
