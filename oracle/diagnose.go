package oracle

import (
	"context"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// Diagnosis is what more can be learnt about a divergence by running its case in other ways.
type Diagnosis struct {
	Cure         string // the first strategy whose removal alone cures it
	Plan         string
	UnpushedPlan string
	Expect       *model.Expect // the right answer, if the evaluator knows it
}

// Diagnose explains a case's divergence.
func (j *Judge) Diagnose(ctx context.Context, c model.Case, d *Divergence) (Diagnosis, error) {
	var diagnosis Diagnosis
	t := newTrial(c, j.Target.Info())
	if answer, err := t.answer(); err == nil {
		diagnosis.Expect = answer.Expect()
	}
	if IsHang(d.Symptom) {
		return diagnosis, nil // each further execution would cost a timeout
	}
	plan, unpushedPlan := t.run(model.Execution{Query: c.Query, Explain: true}), t.run(model.Execution{Query: c.Query, Explain: true, Unpushed: true})
	right, control := t.unpushed(), t.run(model.Execution{Query: c.Query, Repeat: 1})
	var without []*model.Outcome
	for i := 0; d.Wrong == Pushed && i < len(t.target.Strategies); i++ {
		without = append(without, t.run(model.Execution{Query: c.Query, Without: t.target.Strategies[i]}))
	}
	if err := j.execute(ctx, t); err != nil {
		return diagnosis, err
	}
	diagnosis.Plan, diagnosis.UnpushedPlan = planText(plan), planText(unpushedPlan)
	isRight := func(outcome *model.Outcome) bool { return t.matches(right, outcome) }
	// A bug that a warm cache hides would seem to be cured by anything.
	if cured := slices.IndexFunc(without, isRight); cured >= 0 && !isRight(control) {
		diagnosis.Cure = t.target.Strategies[cured]
	}
	return diagnosis, nil
}

func (t *trial) matches(want, got *model.Outcome) bool {
	if want.Failure != nil || got.Failure != nil {
		return false
	}
	diff, _ := t.compare(want, got)
	return diff == nil
}

// Cures reports, for cases that share a dataset, whether each is right without the strategy at its position.
// Where the target has no such strategy, nothing speaks against it.
func (j *Judge) Cures(ctx context.Context, cases []model.Case, strategies []string) ([]bool, error) {
	cured := make([]bool, len(cases))
	var trials []*trial
	var judgements []func()
	for i, c := range cases {
		if cured[i] = !slices.Contains(j.Info().Strategies, strategies[i]); cured[i] {
			continue
		}
		t := newTrial(c, j.Info())
		right, without := t.unpushed(), t.run(model.Execution{Query: c.Query, Without: strategies[i]})
		trials, judgements = append(trials, t), append(judgements, func() { cured[i] = t.matches(right, without) })
	}
	if err := j.execute(ctx, trials...); err != nil {
		return nil, err
	}
	for _, judge := range judgements {
		judge()
	}
	return cured, nil
}

func planText(outcome *model.Outcome) string {
	if outcome.Plan == nil {
		return ""
	}
	return outcome.Plan.Text
}
