package index

import (
	"errors"
	"fmt"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/input"
)

// Mapping is a user's own indexes, without documents.
type Mapping struct {
	sources []Source
}

var logicalNames = []string{"t", "u", "v"}

// ParseMapping reads a mapping, the body that creates an index, or the reply to GET _mapping or
// GET /index. Of a reply it takes the first three indexes.
func ParseMapping(text []byte) (*Mapping, error) {
	var root model.Value
	node, err := input.YAML(text)
	if err == nil {
		err = root.UnmarshalYAML(node)
	}
	if err != nil {
		return nil, err
	}
	var bodies []model.Value
	switch {
	case get(root, "properties").Kind == model.Map:
		bodies = append(bodies, with(model.Value{}, "mappings", root))
	case get(root, "mappings").Kind == model.Map:
		bodies = append(bodies, root)
	default:
		for name, body := range entries(root) {
			if !strings.HasPrefix(name, ".") {
				bodies = append(bodies, body)
			}
		}
	}
	m := &Mapping{}
	for _, body := range bodies {
		source := portable(body)
		if source.Mappings.Kind == model.Null || len(m.sources) == len(logicalNames) {
			continue
		}
		ix, err := New("t", source)
		if err != nil {
			return nil, fmt.Errorf("bad mapping: %w", err)
		}
		if len(ix.Fields) > 0 {
			m.sources = append(m.sources, source)
		}
	}
	if len(m.sources) == 0 {
		return nil, errors.New(`no fields found; want {"properties": ...}, {"mappings": ...} or the reply to GET _mapping`)
	}
	return m, nil
}

// portable keeps what a query can see of an index, and leaves what ties it to its cluster.
func portable(body model.Value) Source {
	var source Source
	hasAnalysis := false
	for key, value := range entries(flatten(get(body, "settings"))) {
		if isSafeSetting(key) && !strings.HasPrefix(key, "number_of_") {
			source.Settings = with(source.Settings, key, value)
			hasAnalysis = hasAnalysis || isWithin(key, "analysis")
		}
	}
	if properties, ok := get(body, "mappings").Get("properties"); ok {
		source.Mappings = expandDots(with(model.Value{}, "properties", properties))
	}
	if !hasAnalysis {
		source.Mappings = withoutAnalysers(source.Mappings)
	}
	return source
}

// withoutAnalysers drops references to definitions that GET _mapping does not carry.
func withoutAnalysers(v model.Value) model.Value {
	for key, child := range entries(v) {
		if child.Kind == model.Map {
			v = with(v, key, withoutAnalysers(child))
		} else if strings.HasSuffix(key, "analyzer") || key == "normalizer" {
			v = without(v, key)
		}
	}
	return v
}

// Draw generates documents for the mapping's indexes, which it names t, u and v.
func (m *Mapping) Draw(d *model.Draw) *Dataset {
	data := &Dataset{}
	for i, source := range m.sources {
		if d.Chance(0.25) {
			source.Settings = with(source.Settings, "number_of_shards", model.IntOf(int64(d.Between(2, 3))))
		}
		data.Indexes = append(data.Indexes, fill(d, logicalNames[i], source, d.Between(4, 20)))
	}
	return data
}
