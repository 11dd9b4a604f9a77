package fuzztest_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/internal/enginetest"
)

func TestMain(m *testing.M) {
	// An example cannot skip itself, and this one starts an engine.
	if flag.Parse(); testing.Short() && flag.Lookup("test.skip").Value.String() == "" {
		_ = flag.Set("test.skip", "^ExampleReplayAll$")
	}
	m.Run()
}

const foreignTest = `package foreign

import (
	"os"
	"testing"

	"github.com/fuzzgen/fuzzgen/fuzztest"
)

func replay(t *testing.T, dir string, strict bool) {
	fuzztest.Replay(t, fuzztest.ReplayOptions{Target: os.Getenv("ENGINE"), Crashers: dir, SkipBuiltIn: true, Strict: strict})
}

func TestKnown(t *testing.T)     { replay(t, "known", false) }
func TestStrict(t *testing.T)    { replay(t, "known", true) }
func TestRegressed(t *testing.T) { replay(t, "regressed", false) }
func TestUnrelated(t *testing.T) { replay(t, "unrelated", false) }
`

func TestReplayFromAnotherModule(t *testing.T) {
	if testing.Short() {
		t.Skip("starts a real engine")
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	root, err := filepath.Abs("..")
	must(err)
	process := enginetest.Start(t, "tinkergraph@3.8.0")

	crasher := func(about string, count int) string {
		return fmt.Sprintf("language: gremlin\n%s\ngraph: {vertex_labels: {p: []}, vertices: [{id: a, label: p}]}\nquery: g.V()\nexpect: {count: %d}\n", about, count)
	}
	dir := t.TempDir()
	for name, text := range map[string]string{
		"go.mod": "module foreign\n\ngo 1.26.0\n", "foreign_test.go": foreignTest,
		"go.work":               fmt.Sprintf("go 1.26.0\n\nuse .\nuse %q\n", root),
		"known/open.yaml":       crasher("fails_on: [tinkergraph-3.8]", 2),
		"known/mended.yaml":     crasher("fails_on: [tinkergraph-3.8]", 1),
		"regressed/back.yaml":   crasher("status: fixed", 2),
		"unrelated/others.yaml": crasher("fails_on: [hugegraph-1.7]", 2),
	} {
		must(os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o755))
		must(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	test := exec.CommandContext(t.Context(), "go", "test", "-v", "-vet=off")
	test.Dir, test.Env = dir, append(os.Environ(), "ENGINE="+process.URL(), "GOFLAGS=", "GOWORK="+filepath.Join(dir, "go.work"))
	out, _ := test.CombinedOutput()
	for _, want := range []string{
		"--- PASS: TestKnown/open", "--- PASS: TestKnown/mended", "--- PASS: TestStrict/open", "--- FAIL: TestStrict/mended",
		"--- FAIL: TestRegressed/back", "--- FAIL: TestUnrelated", "no crasher could be replayed on tinkergraph-3.8",
	} {
		if !strings.Contains(string(out), want) {
			t.Errorf("the output lacks %q:\n%s", want, out)
		}
	}
}
