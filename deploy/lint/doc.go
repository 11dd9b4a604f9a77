// Package lint checks the workflows in deploy. It is a module of its own, so that fuzzgen's users do not depend on its linter.
package lint
