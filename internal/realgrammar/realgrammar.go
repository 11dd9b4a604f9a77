// Package realgrammar finds the engines' own grammars for tests. None is copied into this repository.
package realgrammar

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// GremlinVersions are the releases whose grammars come from Maven.
var GremlinVersions = []string{"3.5.8", "3.7.4", "3.8.0"}

// Gremlin returns the path of a release's sources jar, which holds its .interp files.
func Gremlin(tb testing.TB, version string) string {
	tb.Helper()
	return Jar(tb, "org.apache.tinkerpop", "gremlin-language", version, "sources")
}

// Checkouts returns the roots of the OpenSearch SQL and TinkerPop checkouts that FUZZGEN_CHECKOUTS lists, as PATH would.
func Checkouts() []string { return filepath.SplitList(os.Getenv("FUZZGEN_CHECKOUTS")) }

// Jar returns the path of a jar, from the local Maven repository or through Maven.
// It skips the test if the jar must be fetched, and there is no Maven or -short is set.
func Jar(tb testing.TB, group, artifact, version string, classifier ...string) string {
	tb.Helper()
	name := strings.Join(slices.Concat([]string{artifact, version}, classifier), "-") + ".jar"
	home, _ := os.UserHomeDir() // without one, Maven fetches the jar
	local := filepath.Join(home, ".m2", "repository", strings.ReplaceAll(group, ".", "/"), artifact, version, name)
	if _, err := os.Stat(local); err == nil {
		return local
	}
	if _, err := exec.LookPath("mvn"); err != nil || testing.Short() {
		tb.Skipf("%s needs Maven, and is not fetched with -short", name)
	}
	dir := tb.TempDir()
	coordinates := strings.Join(slices.Concat([]string{group, artifact, version, "jar"}, classifier), ":")
	mvn := exec.CommandContext(tb.Context(), "mvn", "-B", "-q", "dependency:copy", "-Dartifact="+coordinates, "-DoutputDirectory="+dir)
	if out, err := mvn.CombinedOutput(); err != nil {
		tb.Fatalf("fetching %s: %v\n%s", coordinates, err, out)
	}
	return filepath.Join(dir, name)
}
