// Package janusgraph is the target for JanusGraph under Gremlin Server.
//
// A secondary index becomes a composite one; range, shard and search indexes
// become mixed ones; and the sort keys of an edge label become a vertex-centric index.
package janusgraph
