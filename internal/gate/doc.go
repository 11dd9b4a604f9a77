// Package gate holds fuzzgen's declarations against an engine's own grammar. It fails on a command that
// nobody has declared and on a declaration that is not true. For a sweep, it counts what the cases
// reached of the grammar, and derives the cases that no declaration covers.
package gate
