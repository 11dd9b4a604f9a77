// Package oracle decides whether an engine got a case right. Each oracle is one
// file and does no I/O: it asks for executions, and later judges their outcomes.
// A Judge runs them on a target, for every command that checks a case.
package oracle
