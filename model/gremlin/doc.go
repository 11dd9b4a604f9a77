// Package gremlin is the Gremlin language: graphs, traversals and their scope,
// and one file for each family of steps, which draws and evaluates it.
package gremlin
