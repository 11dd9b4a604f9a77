// Package opensearch is the target for PPL: an OpenSearch cluster with the SQL
// plugin. It loads indexes under its own prefix, switches pushdown for each
// batch, sorts errors into refusal, defect and infrastructure, and leaves the
// cluster as it found it.
package opensearch
