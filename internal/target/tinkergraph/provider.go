package tinkergraph

import (
	"encoding/json"

	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// Two buffers with the same bytes are equal, which two arrays are not.
const buffer = "java.nio.ByteBuffer"

// Provider describes TinkerGraph. It refuses no valid query.
var Provider = &tinkerpop.Provider{
	Dialect: &tinkerpop.Dialect{
		Engine:  "tinkergraph",
		Package: "org.apache.tinkerpop.",
		Classes: []string{buffer},
		GivenID: func(schema *gremlin.Schema, e *gremlin.Element) (gremlin.Literal, bool) {
			return schema.IDLiteral(e), true
		},
		Blob: func(base64 string) tinkerpop.JSON {
			return tinkerpop.Call(buffer, "wrap", tinkerpop.Bytes(base64))
		},
		TextContains:       tinkerpop.Substring,
		CollectionContains: tinkerpop.HoldsItem,
	},
	Version: script(`[org.apache.tinkerpop.gremlin.util.Gremlin.version()]`),
	SchemaNames: script(
		`[Vertex, Edge].collectMany { kind -> g.graph.getIndexedKeys(kind).collect { 'index ' + kind.simpleName + ' ' + it } }`),
	Define: script(`def keys = new org.apache.tinkerpop.shaded.jackson.databind.ObjectMapper().readValue(schema, Map)
for (kind in [Vertex, Edge]) {
  g.graph.getIndexedKeys(kind).toList().each { g.graph.dropIndex(it, kind) }
  keys[kind.simpleName].each { g.graph.createIndex(it, kind) }
}
[]`),
	Describe:  describe,
	StringIDs: "gremlin.tinkergraph.vertexIdManager=ANY",
}

func script(source string) tinkerpop.Script {
	return tinkerpop.NewScript(source, tinkerpop.SetupTimeout)
}

func describe(schema *gremlin.Schema) (string, []string) {
	keys := map[string][]string{}
	var names []string
	for _, index := range schema.Indexes {
		kind := "Vertex"
		if schema.Label(index.Label).IsEdge() {
			kind = "Edge"
		}
		for _, key := range index.Keys {
			keys[kind], names = append(keys[kind], key), append(names, "index "+kind+" "+key)
		}
	}
	text, _ := json.Marshal(keys) // of strings only
	return string(text), names
}
