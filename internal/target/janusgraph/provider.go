package janusgraph

import (
	"cmp"
	_ "embed"
	"encoding/hex"
	"encoding/json"
	"reflect"
	"regexp"
	"slices"

	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

var (
	//go:embed define.groovy
	defineSource string
	//go:embed names.groovy
	namesSource string
)

const textClass = "org.janusgraph.core.attribute.Text"

// Provider describes JanusGraph.
var Provider = &tinkerpop.Provider{
	Dialect: &tinkerpop.Dialect{
		Engine:  "janusgraph",
		Package: "org.janusgraph.",
		Refusals: []tinkerpop.Refusal{
			tinkerpop.Refuse("JanusGraphException", "Could not find a suitable index to answer graph query and graph scans are disabled", "scans are disabled"),
		},
		Classes: []string{textClass},
		GivenID: givenID,
		MadeID:  func(_ *gremlin.Label, text string) gremlin.Literal { return tinkerpop.TextID(text) },
		Blob:    tinkerpop.Bytes,
		TextContains: func(word tinkerpop.JSON) tinkerpop.JSON {
			return tinkerpop.Call(textClass, "textContains", word)
		},
		CollectionContains: tinkerpop.HoldsItem,
	},
	Version:     tinkerpop.NewScript(`[org.janusgraph.core.JanusGraph.version()]`, tinkerpop.SetupTimeout),
	SchemaNames: tinkerpop.NewScript(namesSource, tinkerpop.SetupTimeout),
	Define:      tinkerpop.NewScript(defineSource, tinkerpop.SetupTimeout),
	Describe:    describe,
	StringIDs:   "graph.set-vertex-id=true and graph.allow-custom-vid-types=true",
	SchemaLife:  1000, // Lucene keeps a folder and a descriptor for each mixed index
}

// JanusGraph takes printable ASCII without the hyphen, which separates the parts of an edge's id.
var usableID = regexp.MustCompile(`^[ -,.-~]+$`)

func givenID(schema *gremlin.Schema, e *gremlin.Element) (gremlin.Literal, bool) {
	id := schema.IDLiteral(e)
	if id.Type != gremlin.String || !usableID.MatchString(id.Value.Text) {
		id = tinkerpop.TextID(tinkerpop.StandIn + hex.EncodeToString([]byte(e.ID))) // hex keeps the order
	}
	return id, !e.IsEdge()
}

// description is what define.groovy reads.
type description struct {
	Keys         []key
	VertexLabels []string
	EdgeLabels   []gremlin.Label
	Indexes      []index
}

type key struct{ Name, Class string }

type index struct {
	gremlin.Index
	OnEdges, Composite, Text bool
}

var classes = map[gremlin.Type]string{
	gremlin.String: "java.lang.String", gremlin.Boolean: "java.lang.Boolean",
	gremlin.Byte: "java.lang.Byte", gremlin.Int: "java.lang.Integer", gremlin.Long: "java.lang.Long",
	gremlin.Float: "java.lang.Float", gremlin.Double: "java.lang.Double",
	gremlin.Date: "java.util.Date", gremlin.UUID: "java.util.UUID", gremlin.Blob: "[B",
}

func describe(schema *gremlin.Schema) (string, []string) {
	d := description{EdgeLabels: schema.EdgeLabels}
	var names []string
	named := func(name string) string {
		names = append(names, "schema element "+name)
		return name
	}
	for _, k := range schema.Keys {
		d.Keys = append(d.Keys, key{named(k.Name), cmp.Or(classes[k.Type], "java.lang.Object")})
	}
	for _, label := range schema.VertexLabels {
		d.VertexLabels = append(d.VertexLabels, named(label.Name))
	}
	for _, label := range schema.EdgeLabels {
		named(label.Name)
	}
	for _, i := range schema.Indexes {
		made := index{i, schema.Label(i.Label).IsEdge(), i.Type == gremlin.Secondary, i.Type == gremlin.Search}
		if isOnEveryLabel(schema, i) {
			made.Label = ""
		}
		if !slices.ContainsFunc(d.Indexes, func(other index) bool { return reflect.DeepEqual(other, made) }) {
			d.Indexes = append(d.Indexes, made)
		}
	}
	text, _ := json.Marshal(d) // of plain structs
	return string(text), names
}

// isOnEveryLabel reports whether each label that could have the index has it. JanusGraph's users then
// make one index for the whole graph, which also serves queries that name no label.
func isOnEveryLabel(schema *gremlin.Schema, i gremlin.Index) bool {
	labels := schema.VertexLabels
	if schema.Label(i.Label).IsEdge() {
		labels = schema.EdgeLabels
	}
	return !slices.ContainsFunc(labels, func(l gremlin.Label) bool {
		lacksKey := slices.ContainsFunc(i.Keys, func(key string) bool { return !slices.Contains(l.Keys, key) })
		return !lacksKey && !slices.ContainsFunc(schema.Indexes, func(other gremlin.Index) bool {
			return other.Label == l.Name && other.Type == i.Type && slices.Equal(other.Keys, i.Keys)
		})
	})
}
