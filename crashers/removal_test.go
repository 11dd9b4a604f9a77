package crashers_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/enginetest"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

var removalTarget = flag.String("target", "tinkergraph", "the engine or URL on which to remove each bug in turn")

// This is TestNoCrasherHidesAnotherBug through the whole of a sweep's triage, in which shrinking could also slip into another bug.
func TestASweepReportsEachRemovedBug(t *testing.T) {
	engine := enginetest.Open(t, *removalTarget)
	files, removed := builtIn(t), 0
	for _, f := range files {
		if f.SameAs != "" || !slices.Contains(f.FailsOn, engine.Info().Label) || f.Finding.Symptom == model.EngineStuck {
			continue
		}
		removed++
		t.Run(f.ID(), func(t *testing.T) {
			others := slices.DeleteFunc(slices.Clone(files), func(other *corpus.File) bool { return other.Bug() == f.ID() })
			drawn := f.Case
			drawn.Expect = nil
			summary, err := sweep.Run(t.Context(), engine, sweep.Options{
				Language: f.Language, Oracles: oracle.All, Cases: 1, Known: others, Out: t.TempDir(),
				Rounds: func(yield func([]model.Case, error) bool) { yield([]model.Case{drawn}, nil) },
			})
			if err != nil {
				t.Fatal(err)
			}
			if len(summary.Findings) == 0 {
				t.Skip("it does not show in this server's order of the strategies")
			}
			if !slices.ContainsFunc(summary.Findings, (*sweep.Entry).IsNew) {
				t.Errorf("%s is not reported as new", f.Query)
				for _, e := range summary.Findings {
					t.Logf("it is taken for %s", e.ID)
				}
			}
		})
	}
	if removed == 0 {
		t.Errorf("no crasher fails on %s", engine.Info().Label)
	}
}
