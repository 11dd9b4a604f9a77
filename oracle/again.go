package oracle

import (
	"context"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// Again returns the first of the cases that has a divergence with the symptom of d, and that divergence; or -1 and nil.
// They share a dataset. Most that a shrinker tries have none, and one execution of each is usually enough to tell.
func (j *Judge) Again(ctx context.Context, cases []model.Case, d *Divergence) (int, *Divergence, error) {
	fault, faulty := *d, j
	if d.Change != nil {
		fault.Oracle = d.Change.JudgedBy
		if symptom, fixed := strings.CutPrefix(d.Symptom, fixedPrefix); fixed {
			fault.Symptom = symptom
			faulty, _ = j.Reference.(*Judge)
		}
	}
	screens := make([]screen, len(cases))
	// An execution before the others would warm a cache for them.
	if faulty != nil && !faulty.Info().Caches {
		var trials []*trial
		for i, c := range cases {
			t := newTrial(c, faulty.Info())
			if screens[i] = t.screen(&fault); screens[i].judge != nil {
				trials = append(trials, t)
			}
		}
		if err := faulty.execute(ctx, trials...); err != nil {
			return -1, nil, err
		}
	}
	for i, s := range screens {
		if s.judge != nil {
			if seen := s.judge(); seen == nil || seen.Symptom != fault.Symptom {
				continue
			} else if s.isEnough && j.Reference == nil {
				seen.Oracle = d.Oracle
				return i, seen, nil
			}
		}
		report, err := j.Case(ctx, cases[i], d.Needed())
		if err != nil {
			return -1, nil, err
		}
		if all := report.Divergences(); d.Alone && len(all) > 0 && all[0].Wrong == Both && all[0].Difference != nil {
			return i, all[0], nil
		}
		if seen := report.Shows(d.Symptom); seen != nil {
			return i, seen, nil
		}
	}
	return -1, nil, nil
}

// screen judges the one execution that was at fault. It has no judge if that takes several.
type screen struct {
	judge    func() *Divergence
	isEnough bool // the other mode could not change the symptom
}

func (t *trial) screen(d *Divergence) screen {
	switch {
	case d.Oracle == "shape":
		if shape := planShape(t); shape != nil {
			return screen{func() *Divergence { return shape().Divergence }, false}
		}
	case d.Oracle == "error":
		outcome := t.run(model.Execution{Query: t.Query, Unpushed: d.Wrong == Unpushed})
		return screen{func() *Divergence { return t.defect(outcome, d.Wrong) }, d.Wrong != Unpushed}
	case (d.Oracle == "pushdown" || d.Oracle == "evaluator") && d.Wrong != "":
		if _, err := t.answer(); err != nil {
			break
		}
		mode := Unpushed
		if d.Wrong == Pushed {
			mode = Pushed
		}
		outcome := t.run(model.Execution{Query: t.Query, Unpushed: mode == Unpushed})
		return screen{func() *Divergence {
			if diff := t.departure(outcome); diff != nil {
				return wrong(mode, diff)
			}
			return nil
		}, mode == Unpushed}
	}
	return screen{}
}
