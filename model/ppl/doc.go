// Package ppl is the Piped Processing Language of OpenSearch: it parses, prints,
// generates, reduces and evaluates pipelines.
//
// A pipeline is a list of commands, all of one syntactic shape. Binding a command
// to the scope before it checks it, gives the scope after it, and yields the
// function that evaluates it. Each command has one file, with one declaration.
// Those that a template can say are in commands.yaml.
package ppl
