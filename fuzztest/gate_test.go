package fuzztest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/fuzztest"
)

// In a test, call fuzztest.Gate(t, options) instead.
func ExampleCheckGate() {
	report, passed, err := fuzztest.CheckGate(fuzztest.GateOptions{Grammar: "testdata/Tiny.g4"})
	if err != nil {
		panic(err)
	}
	advice, _, _ := strings.Cut(report, "To leave")
	fmt.Printf("passed: %v\n%s", passed, advice)
	// Output:
	// passed: false
	// frobnicateCommand is a new command, and is not declared
	//
	// Add to fuzzgen.yaml:
	//
	// commands:
	//   frobnicateCommand: {template: "frobnicate {field}"}
}

// failures stands in for a test that is meant to fail.
type failures struct {
	testing.TB
	text string
}

func (f *failures) Error(args ...any) { f.text += fmt.Sprint(args...) }

func TestGate(t *testing.T) {
	options, undeclared := fuzztest.GateOptions{Grammar: "testdata/Tiny.g4"}, &failures{TB: t}
	if fuzztest.Gate(undeclared, options); !strings.Contains(undeclared.text, "frobnicateCommand is a new command") {
		t.Errorf("the gate said %q", undeclared.text)
	}
	options.Manifest = filepath.Join(t.TempDir(), "fuzzgen.yaml")
	if err := os.WriteFile(options.Manifest, []byte(`commands: {frobnicateCommand: {template: "frobnicate {field}"}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	fuzztest.Gate(t, options)
}
