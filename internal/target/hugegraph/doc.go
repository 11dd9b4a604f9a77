// Package hugegraph is the target for Apache HugeGraph. It manages the schema
// and lists elements through the REST API, and runs traversals as bytecode.
package hugegraph
