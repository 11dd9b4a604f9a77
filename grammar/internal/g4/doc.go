// Package g4 compiles ANTLR 4 grammar files into rule trees. What only generated code could run
// (actions, predicates, rule arguments) and lexer modes are refused by name, with file and line.
package g4
