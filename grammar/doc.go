// Package grammar loads an ANTLR 4 grammar at run time, with no JVM and no generated code. It parses
// text with it, tells which rules and alternatives the text took, and derives sentences from it.
//
// A grammar comes from .g4 files, from .interp files (loose or in a jar), or from OpenSearch's
// _grammar endpoint. Actions, semantic predicates, rule arguments and lexer modes are refused.
package grammar
