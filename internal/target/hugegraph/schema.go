package hugegraph

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// A kind of schema element, as the REST API names it.
type kind string

const (
	propertyKeys kind = "propertykeys"
	vertexLabels kind = "vertexlabels"
	edgeLabels   kind = "edgelabels"
	indexLabels  kind = "indexlabels"
)

// Each kind refers only to those before it.
var kinds = []kind{propertyKeys, vertexLabels, edgeLabels, indexLabels}

// A declaration is one schema element.
type declaration struct {
	kind kind
	name string
	body string // what creates it
	deep string // its body and those of all that it refers to
}

// owned is in each schema element that fuzzgen creates.
type owned struct {
	Name     string   `json:"name"`
	UserData userData `json:"user_data"`
}

type userData struct {
	Fuzzgen string `json:"fuzzgen"`
}

func own(name string) owned { return owned{name, userData{"schema"}} }

type propertyKey struct {
	owned
	DataType    string `json:"data_type"`
	Cardinality string `json:"cardinality"`
}

type label struct {
	owned
	Properties []string `json:"properties"`
	Nullable   []string `json:"nullable_keys"`
	LabelIndex bool     `json:"enable_label_index"`

	IDStrategy  string   `json:"id_strategy,omitempty"`
	PrimaryKeys []string `json:"primary_keys,omitempty"`

	Source    string   `json:"source_label,omitempty"`
	Target    string   `json:"target_label,omitempty"`
	Frequency string   `json:"frequency,omitempty"`
	SortKeys  []string `json:"sort_keys,omitempty"`
}

type indexLabel struct {
	owned
	BaseType  string   `json:"base_type"`
	BaseValue string   `json:"base_value"`
	IndexType string   `json:"index_type"`
	Fields    []string `json:"fields"`
	Rebuild   bool     `json:"rebuild"` // false, as there are no elements yet
}

var idStrategies = map[gremlin.IDStrategy]string{
	"":                    "CUSTOMIZE_STRING",
	gremlin.StringIDs:     "CUSTOMIZE_STRING",
	gremlin.NumberIDs:     "CUSTOMIZE_NUMBER",
	gremlin.UUIDIDs:       "CUSTOMIZE_UUID",
	gremlin.PrimaryKeyIDs: "PRIMARY_KEY",
	gremlin.AutomaticIDs:  "AUTOMATIC",
}

// declare lists a schema's elements in the order of their creation. The list is never nil.
func declare(schema *gremlin.Schema) []declaration {
	all := []declaration{}
	keys, labels := map[string]string{}, map[string]string{}
	add := func(k kind, name string, body any, refersTo ...string) string {
		text, _ := json.Marshal(body) // of plain structs
		all = append(all, declaration{k, name, string(text), string(text) + strings.Join(refersTo, "")})
		return all[len(all)-1].deep
	}
	for _, key := range schema.Keys {
		keys[key.Name] = add(propertyKeys, key.Name, keyBody(key))
	}
	for _, l := range slices.Concat(schema.VertexLabels, schema.EdgeLabels) {
		k, refersTo := vertexLabels, []string{}
		if l.IsEdge() {
			k, refersTo = edgeLabels, []string{labels[l.From], labels[l.To]}
		}
		for _, key := range l.Keys {
			refersTo = append(refersTo, keys[key])
		}
		labels[l.Name] = add(k, l.Name, labelBody(&l), refersTo...)
	}
	for i, index := range schema.Indexes {
		body := indexLabel{owned: own(fmt.Sprint("fuzzgen_index", i)), BaseType: "VERTEX_LABEL", BaseValue: index.Label,
			IndexType: strings.ToUpper(string(index.Type)), Fields: index.Keys}
		if schema.Label(index.Label).IsEdge() {
			body.BaseType = "EDGE_LABEL"
		}
		add(indexLabels, body.Name, body, labels[index.Label])
	}
	return all
}

func keyBody(key gremlin.Key) propertyKey {
	collection, item := key.Type.Split()
	body := propertyKey{own(key.Name), strings.ToUpper(string(item)), strings.ToUpper(collection)}
	if item == gremlin.String {
		body.DataType = "TEXT"
	}
	if collection == "" {
		body.Cardinality = "SINGLE"
	}
	return body
}

func labelBody(l *gremlin.Label) label {
	body := label{owned: own(l.Name), Properties: append([]string{}, l.Keys...), Nullable: []string{}, LabelIndex: !l.NoLabelIndex}
	for _, key := range l.Keys {
		if !slices.Contains(l.Required(), key) {
			body.Nullable = append(body.Nullable, key)
		}
	}
	if !l.IsEdge() {
		body.IDStrategy, body.PrimaryKeys = idStrategies[l.IDs], l.PrimaryKeys
		return body
	}
	body.Source, body.Target, body.SortKeys, body.Frequency = l.From, l.To, l.SortKeys, "SINGLE"
	if len(l.SortKeys) > 0 {
		body.Frequency = "MULTIPLE"
	}
	return body
}
