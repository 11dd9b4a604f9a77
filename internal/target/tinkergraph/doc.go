// Package tinkergraph is the target for TinkerGraph under Gremlin Server.
// Its only schema is the set of indexed keys, so every kind of index becomes one on each of its keys.
package tinkergraph
