package gremlin

import (
	"maps"
	"slices"

	"github.com/goccy/go-yaml"

	"github.com/fuzzgen/fuzzgen/model"
)

// oneLine marshals as a flow mapping whose keys keep their order.
type oneLine []model.Value

func (l oneLine) MarshalYAML() ([]byte, error) {
	return model.Value{Kind: model.Map, Items: l}.MarshalYAML()
}

func (l oneLine) with(key string, value model.Value) oneLine {
	if value.Kind == model.String && value.Text == "" || value.Kind >= model.List && len(value.Items) == 0 {
		return l
	}
	return append(l, model.StringOf(key), value)
}

func names(list []string) model.Value {
	values := make([]model.Value, len(list))
	for i, name := range list {
		values[i] = model.StringOf(name)
	}
	return model.ListOf(values...)
}

// MarshalYAML writes each part of the graph on a line of its own.
func (g *Graph) MarshalYAML() (any, error) {
	var keys oneLine
	for _, key := range g.Keys {
		keys = keys.with(key.Name, model.StringOf(string(key.Type)))
	}
	file := yaml.MapSlice{{Key: "keys", Value: keys}}
	for _, section := range []struct {
		name   string
		labels []Label
	}{{"vertex_labels", g.VertexLabels}, {"edge_labels", g.EdgeLabels}} {
		var entries yaml.MapSlice
		for _, label := range section.labels {
			entries = append(entries, yaml.MapItem{Key: label.Name, Value: label.line()})
		}
		if len(entries) > 0 {
			file = append(file, yaml.MapItem{Key: section.name, Value: entries})
		}
	}
	file = appendLines(file, "indexes", g.Indexes, func(i Index) oneLine {
		return oneLine{}.with("label", model.StringOf(i.Label)).with("keys", names(i.Keys)).with("type", model.StringOf(string(i.Type)))
	})
	for _, section := range []struct {
		name     string
		elements []Element
	}{{"vertices", g.Vertices}, {"edges", g.Edges}} {
		file = appendLines(file, section.name, section.elements, func(e Element) oneLine { return e.appendTo(nil) })
	}
	return appendLines(file, "writes", g.Writes, func(w Write) oneLine {
		if w.Op != Add {
			w.Label, w.From, w.To = "", "", ""
		}
		return w.appendTo(oneLine{}.with("op", model.StringOf(string(w.Op))))
	}), nil
}

func appendLines[T any](file yaml.MapSlice, name string, items []T, line func(T) oneLine) yaml.MapSlice {
	if len(items) == 0 {
		return file
	}
	lines := make([]oneLine, len(items))
	for i, item := range items {
		lines[i] = line(item)
	}
	return append(file, yaml.MapItem{Key: name, Value: lines})
}

func (l *Label) line() yaml.BytesMarshaler {
	if l.IDs == StringIDs && !l.NoLabelIndex {
		return names(l.Keys)
	}
	line := oneLine{}.with("from", model.StringOf(l.From)).with("to", model.StringOf(l.To)).with("keys", names(l.Keys)).
		with("sort_keys", names(l.SortKeys)).with("ids", model.StringOf(string(l.IDs))).with("primary_keys", names(l.PrimaryKeys))
	if l.NoLabelIndex {
		line = line.with("label_index", model.BoolOf(false))
	}
	return line
}

func (e *Element) appendTo(line oneLine) oneLine {
	var properties []model.Value
	for _, key := range slices.Sorted(maps.Keys(e.Properties)) {
		properties = append(properties, model.StringOf(key), e.Properties[key])
	}
	return line.with("id", model.StringOf(string(e.ID))).with("label", model.StringOf(e.Label)).
		with("from", model.StringOf(string(e.From))).with("to", model.StringOf(string(e.To))).
		with("properties", model.MapOf(properties...))
}
