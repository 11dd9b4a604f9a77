// Package export turns a case file into what an engine's maintainers can use without fuzzgen:
// a curl script, a test for their repository, or the text of an issue.
package export
