package oracle

import (
	"context"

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
	if d.isHang() {
		return diagnosis, nil // each further execution would cost a timeout
	}
	plan, unpushedPlan := t.run(model.Execution{Query: c.Query, Explain: true}), t.run(model.Execution{Query: c.Query, Explain: true, Unpushed: true})
	right := t.unpushed()
	var without []*model.Outcome
	for i := 0; d.Wrong == Pushed && i < len(t.target.Strategies); i++ {
		without = append(without, t.run(model.Execution{Query: c.Query, Without: t.target.Strategies[i]}))
	}
	if err := j.execute(ctx, t); err != nil {
		return diagnosis, err
	}
	diagnosis.Plan, diagnosis.UnpushedPlan = planText(plan), planText(unpushedPlan)
	for i, outcome := range without {
		if outcome.Failure != nil || right.Failure != nil {
			continue
		}
		if diff, _ := t.compare(right.Result, outcome.Result); diff == nil {
			diagnosis.Cure = t.target.Strategies[i]
			break
		}
	}
	return diagnosis, nil
}

func planText(outcome *model.Outcome) string {
	if outcome.Plan == nil {
		return ""
	}
	return outcome.Plan.Text
}
