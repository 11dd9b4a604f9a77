// Package enginetest gives tests real engines, which end with the test. With -short it skips the test.
package enginetest

import (
	"io"
	"testing"

	"github.com/fuzzgen/fuzzgen/internal/engine"
	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/model"
)

// Need skips a short test.
func Need(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs a real engine")
	}
}

// Start starts an engine, such as "tinkergraph" or "hugegraph@1.5.0".
func Start(t testing.TB, name string) *engine.Process {
	t.Helper()
	Need(t)
	spec, err := engine.Parse(name)
	check(t, err)
	process, err := engine.Start(t.Context(), spec, io.Discard)
	check(t, err)
	t.Cleanup(func() { check(t, process.Stop()) })
	return process
}

// Open connects to a URL, or starts an engine and connects to that.
func Open(t testing.TB, name string) model.Target {
	t.Helper()
	return OpenWith(t, target.Options{Target: name})
}

// OpenWith is Open with options.
func OpenWith(t testing.TB, options target.Options) model.Target {
	t.Helper()
	Need(t)
	opened, err := target.Open(t.Context(), options)
	check(t, err)
	t.Cleanup(func() { check(t, opened.Close()) })
	return opened
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
