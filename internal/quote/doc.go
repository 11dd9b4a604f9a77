// Package quote keeps text from queries, data and engines inert in a terminal, a shell and Markdown.
package quote
