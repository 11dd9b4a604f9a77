// Package gen composes a language's declarations into rounds of cases, and
// shrinks a case against a function that says whether it still fails.
package gen
