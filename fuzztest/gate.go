package fuzztest

import (
	"testing"

	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/internal/gate"
	"github.com/fuzzgen/fuzzgen/model/manifest"
)

// GateOptions say what Gate checks.
type GateOptions struct {
	// Grammar is the root of a checkout, a folder, a .g4 or .interp file, or a sources jar.
	Grammar string
	// Manifest is the path of the declarations; by default fuzzgen.yaml, if there is one.
	Manifest string
	// Strict also fails the gate on new functions and options.
	Strict bool
}

// Gate does what `fuzzgen gate` does. It fails the test if the grammar has a command that is not
// declared, or if a declaration is not true, and gives the line to add to the manifest.
func Gate(tb testing.TB, options GateOptions) {
	tb.Helper()
	report, passed, err := CheckGate(options)
	switch {
	case err != nil:
		tb.Fatal(err)
	case passed:
		tb.Log("\n" + report)
	default:
		tb.Error("\n" + report)
	}
}

// CheckGate is Gate outside a test. The error is for a grammar or manifest that cannot be read.
func CheckGate(options GateOptions) (report string, passed bool, err error) {
	m, err := manifest.Load(options.Manifest)
	if err != nil {
		return "", false, err
	}
	g, err := grammar.Load(options.Grammar)
	if err != nil {
		return "", false, err
	}
	verdict, err := gate.Check(g, m)
	if err != nil {
		return "", false, err
	}
	return verdict.Text(options.Strict), !verdict.Failed(options.Strict), nil
}
