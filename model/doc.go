// Package model holds what every language and engine share: cases, values,
// results and their comparison, and the interfaces that a language and a
// target provide.
package model
