package oracle

import (
	"context"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// Again returns the first of the cases that has a divergence with the symptom of d, and that divergence; or -1 and nil.
// They share a dataset. Most that a shrinker tries have none, and one execution of each is usually enough to tell.
func (j *Judge) Again(ctx context.Context, cases []model.Case, d *Divergence) (int, *Divergence, error) {
	fault, faulty := *d, j
	if d.Change != nil {
		fault.Oracle = d.Change.JudgedBy
		symptom, fixed := strings.CutPrefix(d.Symptom, FixedPrefix)
		if fault.Symptom = symptom; fixed || d.Change.sign.onReference {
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
		report, err := j.recheck(ctx, cases[i], d)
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

// IsShared reports whether the server that passed a case shows the other's fault too, given so many tries.
// One that takes luck, as a fault beside a random sample does, would else pass for a difference.
func (j *Judge) IsShared(ctx context.Context, c model.Case, d *Divergence, tries int) (bool, error) {
	symptom, fixed := strings.CutPrefix(d.Symptom, FixedPrefix)
	passed, isLive := j.Reference.(*Judge)
	if fixed {
		passed, isLive = j, true
	}
	if !isLive || d.Change.JudgedBy == "" {
		return false, nil
	}
	oracles := (&Divergence{Oracle: d.Change.JudgedBy}).Needed()
	for range tries {
		if passed.Info().Caches {
			passed.loaded = nil
		}
		reports, err := passed.alone(ctx, []model.Case{c}, oracles)
		if err != nil || reports[0].Shows(symptom) != nil {
			return err == nil, err
		}
	}
	return false, nil
}

// recheck judges a case by no more than the divergence needs. Two plans differ whatever the rows are.
func (j *Judge) recheck(ctx context.Context, c model.Case, d *Divergence) (*Report, error) {
	if d.Change == nil || !strings.Contains(d.Symptom, pushdownOf) || j.Reference.IsRecord() {
		return j.Case(ctx, c, d.Needed())
	}
	reports, err := j.compareBy(ctx, []model.Case{c}, d.Needed())
	if err != nil {
		return nil, err
	}
	return reports[0], nil
}

// sign is what one of two servers shows by itself, in every case that has a change which no oracle judged.
type sign struct {
	onReference bool
	push        string // its plan has this token
	ending      string // or its execution ends so
}

func (v Verdict) with(s sign) Verdict {
	v.Divergence.Change.sign = s
	return v
}

// screen judges the one execution that was at fault. It has no judge if that takes several.
type screen struct {
	judge    func() *Divergence
	isEnough bool // the other mode could not change the symptom
}

func (t *trial) screen(d *Divergence) screen {
	shownIf := func(holds func() bool) screen {
		return screen{judge: func() *Divergence {
			if holds() {
				return d
			}
			return nil
		}}
	}
	switch {
	case d.Change != nil && d.Change.sign.push != "":
		explained := t.explained()
		return shownIf(func() bool {
			return explained.Plan != nil && slices.Contains(pushedWork(explained.Plan), d.Change.sign.push)
		})
	case d.Change != nil && d.Change.sign.ending != "":
		t.pushed()
		return shownIf(func() bool { return t.outcome().ending() == d.Change.sign.ending })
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
