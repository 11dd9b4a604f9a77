package fuzztest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/catalog"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// ReplayOptions say which crashers to replay, and where. They match the flags of fuzzgen replay.
// Credentials go in the URL, or in FUZZGEN_USER and FUZZGEN_PASSWORD.
type ReplayOptions struct {
	Target string        // a URL, or an engine to start, such as "janusgraph"; "hugegraph" if empty
	Wait   time.Duration // for the URL to come up
	Start  string        // a shell command that runs the engine of the URL

	Crashers    string // your folder of crashers; "crashers" if empty and there is one
	SkipBuiltIn bool   // replay only that folder
	Manifest    string // "fuzzgen.yaml" if empty and there is one
	// Strict also fails a crasher that does not fail on a target that its fails_on names, or that cannot be checked.
	Strict bool

	GraphSpace, Graph, Label, CAFile string
	SharedCluster                    bool
}

// Outcome is how the replay of a crasher went.
type Outcome = sweep.Outcome

// Only Regressed is a failure, unless the options are strict.
const (
	StillFails    = sweep.StillFails
	NoLongerFails = sweep.NoLongerFails
	Passes        = sweep.Passes
	Regressed     = sweep.Regressed
	NotChecked    = sweep.NotChecked
	// Spared is a known bug that was not run, because it would harm the engine.
	Spared = sweep.Spared
	// NotSeen is a known bug that is marked as flaky, and did not show this time.
	NotSeen = sweep.NotSeen
)

// Result is the replay of one crasher.
type Result struct {
	ID      string
	Outcome Outcome
	Message string
	Failed  bool
}

// Replay runs each crasher that is about the target as a subtest, named by its ID. A known bug that
// still fails passes the test. It fails on a regression, and if nothing could be replayed.
func Replay(t *testing.T, options ReplayOptions) {
	t.Helper()
	r, err := openReplay(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := r.judge.Target.Close(); err != nil {
			t.Error("cleaning up:", err)
		}
	})
	var results []Result
	for _, f := range r.files {
		t.Run(f.ID(), func(t *testing.T) {
			var result Result
			if result, err = r.replay(t.Context(), f); err != nil {
				t.Fatal(err)
			}
			report := t.Logf
			if results = append(results, result); result.Failed {
				report = t.Errorf
			} else if !isChecked(result) {
				report = t.Skipf
			}
			report("%s: %s\n%s\n%s", f.Path, result.Outcome, f.Query, result.Message)
		})
		if err != nil {
			t.FailNow() // the engine is gone, and each further crasher would wait for it
		}
	}
	// With no results, go test -run has left every subtest out.
	if len(results) > 0 && !slices.ContainsFunc(results, isChecked) {
		t.Error(r.nothingReplayed())
	}
}

// ReplayAll is Replay for a program that is not a test. An error means that it could not check.
func ReplayAll(ctx context.Context, options ReplayOptions) (results []Result, err error) {
	r, err := openReplay(ctx, options)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, r.judge.Target.Close()) }()
	for _, f := range r.files {
		result, err := r.replay(ctx, f)
		if err != nil {
			return results, err
		}
		results = append(results, result)
	}
	if !slices.ContainsFunc(results, isChecked) {
		return results, r.nothingReplayed()
	}
	return results, nil
}

func isChecked(r Result) bool { return r.Outcome.IsChecked() }

type replayer struct {
	judge  *oracle.Judge
	files  []*corpus.File
	strict bool
}

func (o ReplayOptions) crashers() ([]*corpus.File, error) {
	languages, err := catalog.Languages(o.Manifest)
	if err != nil {
		return nil, err
	}
	files, err := catalog.Crashers(languages, o.Crashers)
	return slices.DeleteFunc(files, func(f *corpus.File) bool { return f.BuiltIn && o.SkipBuiltIn }), err
}

func openReplay(ctx context.Context, o ReplayOptions) (*replayer, error) {
	files, err := o.crashers()
	if err != nil {
		return nil, err
	}
	opened, err := target.Open(ctx, target.Options{
		Target: o.Target, Wait: o.Wait, Start: o.Start, GraphSpace: o.GraphSpace, Graph: o.Graph, Label: o.Label,
		CAFile: o.CAFile, SharedCluster: o.SharedCluster,
	})
	if err != nil {
		return nil, err
	}
	files = slices.DeleteFunc(files, func(f *corpus.File) bool { return f.StandingOn(opened.Info()) == corpus.Unrelated })
	r := &replayer{judge: &oracle.Judge{Target: opened}, files: files, strict: o.Strict}
	if len(files) == 0 {
		return nil, errors.Join(r.nothingReplayed(), opened.Close())
	}
	return r, nil
}

func (r *replayer) nothingReplayed() error {
	return fmt.Errorf("no crasher could be replayed on %s", r.judge.Target.Info().Label)
}

func (r *replayer) replay(ctx context.Context, f *corpus.File) (Result, error) {
	outcome, message, err := sweep.Replay(ctx, r.judge, f)
	stale := outcome == NoLongerFails && slices.Contains(f.FailsOn, r.judge.Target.Info().Label)
	return Result{ID: f.ID(), Outcome: outcome, Message: message, Failed: outcome == Regressed || r.strict && (stale || outcome == NotChecked)}, err
}
