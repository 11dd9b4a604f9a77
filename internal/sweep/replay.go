package sweep

import (
	"context"
	"slices"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// Outcome is how the replay of a crasher went.
type Outcome string

// Only Regressed fails a build.
const (
	StillFails    Outcome = "still fails"
	NoLongerFails Outcome = "no longer fails"
	Passes        Outcome = "passes"
	Regressed     Outcome = "REGRESSED"
	NotChecked    Outcome = "not checked"
	Spared        Outcome = "not run"  // it would harm the engine
	NotSeen       Outcome = "not seen" // it is flaky, so that says nothing
)

// IsChecked reports whether the outcome says anything about the engine.
func (o Outcome) IsChecked() bool { return o != NotChecked && o != Spared && o != NotSeen }

// Replay runs a crasher that is about the judge's target, and says what it saw.
func Replay(ctx context.Context, judge *oracle.Judge, f *corpus.File) (outcome Outcome, message string, err error) {
	mustPass := f.StandingOn(judge.Target.Info()) == corpus.MustPass
	if !mustPass && f.Finding != nil && f.Finding.Symptom == model.EngineStuck {
		return Spared, "it would hold a worker until the engine is restarted; `fuzzgen check` runs it", nil
	}
	var report *oracle.Report
	// A bug that needs luck, or one order of the strategies, gets more than one chance before it is called fixed.
	defer func() { judge.Order = 0 }()
	for try := 0; try == 0 || try < luckyTries && !mustPass; try++ {
		if judge.Order = try; judge.Info().Caches {
			judge.Forget() // an earlier try may have left the right answer in a cache
		}
		if report, err = judge.Case(ctx, f.Case, oracle.All); err != nil {
			return NotChecked, "", err
		}
		switch d := shownAgain(f, report); {
		case d != nil && mustPass:
			return Regressed, d.Message, nil
		case d != nil:
			return StillFails, d.Message, nil
		}
	}
	switch others := report.Own(); {
	case len(others) > 0 && !mustPass:
		return StillFails, "in another way: " + others[0].Message, nil
	case len(others) > 0 && !report.Compared():
		return NotChecked, others[0].Message, nil
	case report.Refusal != "" && mustPass && f.Status != corpus.Fixed:
		return NotChecked, "refused: " + report.Refusal, nil
	case mustPass:
		return Passes, "", nil
	case f.Finding != nil && f.Finding.Flaky:
		return NotSeen, "it is flaky, so it may fail again", nil
	case report.Refusal != "":
		return NoLongerFails, "it is refused now: " + report.Refusal, nil
	}
	return NoLongerFails, "", nil
}

// shownAgain returns the divergence that is the crasher's own bug, and not another that shares its case.
func shownAgain(f *corpus.File, report *oracle.Report) *oracle.Divergence {
	divergences := f.Faults(report)
	at := slices.IndexFunc(divergences, func(d *oracle.Divergence) bool {
		return f.Finding == nil || d.Symptom == f.Finding.Symptom || d.Symptom == oracle.Unexpected
	})
	if at < 0 {
		return nil
	}
	return divergences[at]
}
