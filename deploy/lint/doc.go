// Package lint checks the files in deploy. It is a module of its own, so that fuzzgen's users do not depend on its linters.
package lint
