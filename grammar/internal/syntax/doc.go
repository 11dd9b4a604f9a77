// Package syntax is the one form that every source of a grammar is read into: a tree for each rule,
// with left recursion already rewritten as ANTLR rewrites it.
package syntax
