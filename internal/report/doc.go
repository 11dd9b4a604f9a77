// Package report shows a sweep to people and to programs.
package report
