// Package tinkerpop is what the Gremlin targets share: it runs traversals on a
// Gremlin Server, loads elements, sorts errors, and holds the lease on a graph.
//
// Traversals travel as GraphSON 3 bytecode, in batches, several batches in
// flight. One constant script, which the server compiles once, runs each batch
// (agent.groovy). It travels over a WebSocket or, where a HugeGraph exposes
// only its REST port, over HTTP.
package tinkerpop
