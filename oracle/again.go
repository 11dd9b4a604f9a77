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
		if screen, isEnough := t.screen(&fault); screen != nil {
			if err := faulty.execute(ctx, t); err != nil {
				return nil, err
			}
			if seen := screen(); seen == nil || seen.Symptom != fault.Symptom {
				return nil, nil
			} else if isEnough && j.Reference == nil {
				seen.Oracle = d.Oracle
				return seen, nil
			}
		}
	}
	report, err := j.Case(ctx, c, d.Needed())
	if err != nil {
		return nil, err
	}
	if all := report.Divergences(); d.Alone && len(all) > 0 && all[0].Wrong == Both && all[0].Difference != nil {
		return all[0], nil
	}
	return report.Shows(d.Symptom), nil
}

// screen asks for the one execution that was at fault, and returns how to judge it, or nil if that takes several.
// That is enough unless the other mode could change the symptom.
func (t *trial) screen(d *Divergence) (judge func() *Divergence, isEnough bool) {
	switch {
	case d.Oracle == "shape":
		if shape := planShape(t); shape != nil {
			return func() *Divergence { return shape().Divergence }, false
		}
	case d.Oracle == "error":
		outcome := t.run(model.Execution{Query: t.Query, Unpushed: d.Wrong == Unpushed})
		return func() *Divergence { return t.defect(outcome, d.Wrong) }, d.Wrong != Unpushed
	case (d.Oracle == "pushdown" || d.Oracle == "evaluator") && d.Wrong != "":
		if _, err := t.answer(); err != nil {
			break
		}
		mode := Unpushed
		if d.Wrong == Pushed {
			mode = Pushed
		}
		outcome := t.run(model.Execution{Query: t.Query, Unpushed: mode == Unpushed})
		return func() *Divergence {
			if diff := t.departure(outcome); diff != nil {
				return wrong(mode, diff)
			}
			return nil
		}, mode == Unpushed
	}
	return nil, false
}
