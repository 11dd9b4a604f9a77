package hugegraph

import (
	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// Dialect describes HugeGraph's Gremlin.
func Dialect() *tinkerpop.Dialect { return dialect }

// SchemaRequest is one element of a schema, with its paths under that of the graph.
type SchemaRequest struct{ CreatePath, Body, DeletePath string }

// SchemaRequests lists a schema's elements in the order of their creation.
func SchemaRequests(schema *gremlin.Schema) []SchemaRequest {
	var requests []SchemaRequest
	for _, d := range declare(schema) {
		requests = append(requests, SchemaRequest{rest{}.schemaPath(d.kind, ""), d.body, rest{}.schemaPath(d.kind, d.name)})
	}
	return requests
}
