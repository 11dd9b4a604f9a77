// Package suite is the fixed HugeGraph suite, whose cases, reports and classes pair with those of
// hugegraph-oracle-suite. The cases are data in cases/, run by the shared target and judged by the
// shared oracles. It also measures lookups on a large graph, and a cluster with a frozen store.
package suite
