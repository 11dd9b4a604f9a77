// Package manifest reads fuzzgen.yaml, in which a command or step is declared without Go: how it is
// written, what it does to fields and order, what it pushes down and when it may be refused.
//
// The package knows no language. It parses, expands and matches templates and evaluates conditions;
// a language supplies the fields, values and types.
package manifest
