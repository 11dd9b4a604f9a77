package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/fuzzgen/fuzzgen/internal/enginetest"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"fuzzgen": main}) }

var scriptCommands = map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "same-sweep": sameSweep}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/script", Cmds: scriptCommands})
}

// These scripts share a TinkerGraph at $URL, one after the other.
func TestScriptsOnAnEngine(t *testing.T) {
	url := enginetest.Start(t, "tinkergraph@3.8.0").URL()
	var turn sync.Mutex
	testscript.Run(t, testscript.Params{Dir: "testdata/engine", Cmds: scriptCommands, Setup: func(env *testscript.Env) error {
		turn.Lock()
		env.Defer(turn.Unlock)
		env.Setenv("URL", url)
		return nil
	}})
}

// exits runs fuzzgen: "exits CODE ARG...". The code "0|1" is for a run that may or may not find something.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec("fuzzgen", args[1:]...)
	code := 0
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] && (args[0] != "0|1" || code > 1) {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// sameSweep compares the counts and the findings in two output folders.
func sameSweep(ts *testscript.TestScript, _ bool, args []string) {
	type outcome struct {
		sweep.Counts
		Pairs      map[string]int
		FieldTypes map[string]map[string]int
		Findings   map[string]bool
	}
	read := func(dir string) outcome {
		text, err := os.ReadFile(ts.MkAbs(dir + "/summary.json"))
		ts.Check(err)
		var s sweep.Summary
		ts.Check(json.Unmarshal(text, &s))
		s.NonEmpty = 0 // sample() leaves it to chance
		o := outcome{s.Counts, s.Pairs, s.FieldTypes, map[string]bool{}}
		for _, e := range s.Findings {
			o.Findings[e.ID] = true
		}
		if len(o.Findings) == 0 {
			ts.Fatalf("%s has no findings to compare", dir)
		}
		return o
	}
	if diff := cmp.Diff(read(args[0]), read(args[1])); diff != "" {
		ts.Fatalf("the sweeps differ:\n%s", diff)
	}
}
