package oracle

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
)

// Judge checks cases on one target. It owns what is loaded there, so one goroutine uses it at a time.
type Judge struct {
	Target model.Target
	// Reference, if set, leaves only the divergences that tell the target from it.
	Reference Reference
	// Witness adds Evidence to each report.
	Witness bool
	// Order is that of each model.Execution.
	Order int

	loaded   model.Dataset
	rejected *model.LoadError // why loaded is not really there
	history  []model.Query    // since the load, if the target has a cache
}

// Forget makes the next case load its dataset afresh.
func (j *Judge) Forget() {
	if j.loaded = nil; j.Reference != nil {
		j.Reference.Forget()
	}
}

// testifies reports whether the outcomes are for a comparison with another server.
func (j *Judge) testifies() bool { return j.Witness || j.Reference != nil }

// order leaves nothing to chance in a comparison, or two servers of one build would differ.
func (j *Judge) order() int {
	if j.testifies() {
		return 1
	}
	return j.Order
}

// Holds reports whether cases over the dataset need no load.
func (j *Judge) Holds(data model.Dataset) bool { return j.loaded == data }

func (j *Judge) load(ctx context.Context, data model.Dataset) error {
	if j.loaded == data {
		return nil
	}
	j.loaded, j.rejected, j.history = nil, nil, nil
	if err := j.Target.Load(ctx, data); err != nil && !errors.As(err, &j.rejected) {
		return err
	}
	j.loaded = data
	return nil
}

// Case checks one case.
func (j *Judge) Case(ctx context.Context, c model.Case, oracles []Oracle) (*Report, error) {
	reports, err := j.Cases(ctx, []model.Case{c}, oracles)
	if err != nil {
		return nil, err
	}
	return reports[0], nil
}

// Cases checks cases that share a dataset, in one batch.
func (j *Judge) Cases(ctx context.Context, cases []model.Case, oracles []Oracle) ([]*Report, error) {
	if j.Reference != nil {
		return j.compare(ctx, cases, oracles)
	}
	return j.alone(ctx, cases, oracles)
}

func (j *Judge) alone(ctx context.Context, cases []model.Case, oracles []Oracle) ([]*Report, error) {
	trials := make([]*trial, len(cases))
	judgements := make([][]func() Verdict, len(cases))
	for i, c := range cases {
		trials[i] = newTrial(c, j.Target.Info())
		trials[i].testifies = j.testifies()
		trials[i].pushed()
		for _, o := range oracles {
			judgements[i] = append(judgements[i], o.plan(trials[i]))
		}
	}
	if err := j.execute(ctx, trials...); err != nil {
		return nil, err
	}
	reports := make([]*Report, len(cases))
	for i, t := range trials {
		if reports[i] = t.report(oracles, judgements[i]); reports[i].Shows(wrongRanges) != nil {
			var err error
			if t.unordered, err = j.variesInOrder(ctx, t); err != nil {
				return nil, err
			}
			if t.unordered {
				reports[i] = t.report(oracles, judgements[i])
			}
		}
		for _, d := range reports[i].Divergences() {
			d.history = j.history
		}
	}
	return reports, nil
}

func (j *Judge) execute(ctx context.Context, trials ...*trial) error {
	if len(trials) == 0 {
		return nil
	}
	if err := j.load(ctx, trials[0].Data); err != nil {
		return err
	}
	var batch []model.Execution
	var into []*model.Outcome
	for _, t := range trials {
		batch, into = append(batch, t.executions...), append(into, t.outcomes...)
	}
	if j.rejected != nil {
		for _, outcome := range into {
			outcome.Failure = j.rejected.Failure
		}
		return nil
	}
	if err := j.runEarlier(ctx, trials); err != nil {
		return err
	}
	j.remember(batch)
	for i := range batch {
		batch[i].Order = j.order()
	}
	outcomes, err := j.Target.Run(ctx, batch)
	for i := range outcomes {
		*into[i] = outcomes[i]
	}
	return err
}

// aftermath is the time that an engine gets for what a query has set off in the background, such as mending an index.
const aftermath = 200 * time.Millisecond

func (j *Judge) runEarlier(ctx context.Context, trials []*trial) error {
	var batch []model.Execution
	for _, t := range trials {
		for _, q := range t.Earlier {
			batch = append(batch, model.Execution{Query: q})
		}
	}
	if len(batch) == 0 {
		return nil
	}
	_, err := j.Target.Run(ctx, batch)
	time.Sleep(aftermath)
	return err
}

func (j *Judge) remember(batch []model.Execution) {
	const most = 5000
	if !j.Target.Info().Caches {
		return
	}
	j.history = j.history[max(0, len(j.history)-most):]
	for _, e := range batch {
		if e == (model.Execution{Query: e.Query}) {
			j.history = append(j.history, e.Query)
		}
	}
}

func (t *trial) report(oracles []Oracle, judgements []func() Verdict) *Report {
	r := &Report{Case: t.Case, Rows: len(t.pushed().Result.Rows)}
	if at := slices.Index(t.executions, model.Execution{Query: t.Query, Explain: true}); at >= 0 {
		r.Plan = t.outcomes[at].Plan
	}
	if failure := t.pushed().Failure; failure != nil {
		r.Refusal = t.excuse(failure)
	}
	for i, judge := range judgements {
		silenced := oracles[i].follows && slices.ContainsFunc(r.Verdicts, func(v Verdict) bool { return v.Divergence != nil })
		if judge == nil || silenced && JudgesRows(oracles[i].Name) {
			continue
		}
		v := judge()
		if silenced && v.Divergence != nil {
			v = abstain(otherFault)
		}
		if v.Oracle = oracles[i].Name; v.Divergence != nil {
			v.Divergence.Oracle = v.Oracle
		}
		r.Verdicts = append(r.Verdicts, v)
	}
	if t.testifies {
		r.trial, r.Evidence = t, t.evidence(r.Verdicts)
	}
	return r
}

func (d *Divergence) follows() bool {
	return slices.ContainsFunc(All, func(o Oracle) bool { return o.Name == d.Oracle && o.follows })
}

// Needed returns as few oracles as give the divergence again, which makes shrinking cheap.
func (d *Divergence) Needed() []Oracle {
	names := []string{d.Oracle}
	switch {
	case d.Change != nil && (d.Change.JudgedBy == "" || d.Change.JudgedBy == "shape"):
		names = append(names, "shape")
	case d.Change != nil:
		names = []string{d.Change.JudgedBy}
	case d.Oracle == "pushdown" || d.Oracle == "evaluator":
		names = []string{"pushdown", "evaluator"}
	case d.follows():
		names = append(names, "error", "pushdown", "evaluator")
	}
	oracles, _ := Named(names...)
	return oracles
}
