// Package tinkerpop is what the Gremlin targets share: it runs traversals on a
// Gremlin Server, loads elements, sorts errors, and holds the lease on a graph.
//
// Traversals travel as GraphSON 3 bytecode, in batches, several batches in
// flight. A small class that the server compiles once (agent.groovy) runs each
// batch, and one constant script calls it: over a WebSocket or, where a
// HugeGraph exposes only its REST port, over HTTP.
package tinkerpop
