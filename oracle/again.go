package oracle

import (
	"context"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// Again returns the divergence that a case has with the symptom of d, or nil. Most of the cases that
// a shrinker tries have none, and one execution is usually enough to tell.
func (j *Judge) Again(ctx context.Context, c model.Case, d *Divergence) (*Divergence, error) {
	fault, faulty := *d, j
	if d.Change != nil {
		fault.Oracle = d.Change.JudgedBy
		if symptom, fixed := strings.CutPrefix(d.Symptom, fixedPrefix); fixed {
			fault.Symptom = symptom
			faulty, _ = j.Reference.(*Judge)
		}
	}
	// An execution before the others would warm a cache for them.
	if faulty != nil && !faulty.Info().Caches {
		t := newTrial(c, faulty.Info())
		if shows := t.screen(&fault); shows != nil {
			if err := faulty.execute(ctx, t); err != nil || !shows() {
				return nil, err
			}
		}
	}
	report, err := j.Case(ctx, c, d.Needed())
	if err != nil {
		return nil, err
	}
	return report.Shows(d.Symptom), nil
}

// screen asks for the one execution that was at fault, and returns whether it still is. It returns nil if that takes several.
func (t *trial) screen(d *Divergence) func() bool {
	same := func(other *Divergence) bool { return other != nil && other.Symptom == d.Symptom }
	blamed := model.Execution{Query: t.Query, Unpushed: d.Wrong != Pushed}
	switch {
	case d.Oracle == "shape":
		if judge := planShape(t); judge != nil {
			return func() bool { return same(judge().Divergence) }
		}
	case d.Oracle == "error":
		outcome := t.run(blamed)
		return func() bool { return same(t.defect(outcome, d.Wrong)) }
	case (d.Oracle == "pushdown" || d.Oracle == "evaluator") && d.Wrong != "":
		if answer, err := t.answer(); err == nil {
			outcome := t.run(blamed)
			return func() bool { return outcome.Failure == nil && answer.Diff(outcome.Result) != nil }
		}
	}
	return nil
}
