// Package plan reads the physical plan in OpenSearch's explain output: each
// index scan, and the operations that were pushed into it.
package plan
