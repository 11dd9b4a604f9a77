// Package corpus is what fuzzgen keeps: case files, the identity of a finding, and the known bugs.
package corpus
