// Package index is the dataset of a PPL case: OpenSearch indexes with their
// mappings, settings and documents. It reads and writes them, types their
// values as PPL does, generates them, and simplifies them for shrinking.
package index
