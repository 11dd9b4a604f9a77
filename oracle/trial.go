package oracle

import (
	"sync"

	"github.com/fuzzgen/fuzzgen/model"
)

// trial is one case on its way through the oracles, which share its executions.
type trial struct {
	model.Case
	target     model.Info
	executions []model.Execution
	outcomes   []*model.Outcome
	testifies  bool // its outcome is for a comparison
	unordered  bool // the engine was seen to give its rows in several orders
	answer     func() (*model.Answer, error)
	diffs      map[*model.Outcome]*model.Difference // from the answer
}

const errNoEvaluator = model.Abstention("the language has no evaluator")

func newTrial(c model.Case, target model.Info) *trial {
	return &trial{Case: c, target: target, answer: sync.OnceValues(func() (*model.Answer, error) {
		if evaluator, ok := c.Query.(model.Evaluator); ok {
			return evaluator.Evaluate(target)
		}
		return nil, errNoEvaluator
	})}
}

// run asks for an execution. The outcome is there by the time that the oracle judges.
func (t *trial) run(e model.Execution) *model.Outcome {
	for i, other := range t.executions {
		if other == e {
			return t.outcomes[i]
		}
	}
	t.executions, t.outcomes = append(t.executions, e), append(t.outcomes, &model.Outcome{})
	return t.outcomes[len(t.outcomes)-1]
}

func (t *trial) pushed() *model.Outcome { return t.run(model.Execution{Query: t.Query}) }

func (t *trial) unpushed() *model.Outcome {
	return t.run(model.Execution{Query: t.Query, Unpushed: true})
}

// excuse returns why a failure is not the engine's fault, or "".
func (t *trial) excuse(f *model.Failure) string {
	if f.Refusal != "" {
		return f.Refusal
	}
	if q, ok := t.Query.(model.Refuser); ok {
		if reason, ok := q.Refuses(f.Detail, t.target.Dialect); ok {
			return reason
		}
	}
	if f.Rejected && model.IsUnchecked(t.Query) {
		return "the query may not be valid"
	}
	if answer, err := t.answer(); err == nil && answer.MayFail != nil && answer.MayFail(f) {
		return rightError
	}
	return ""
}

// departure returns how a result departs from the evaluator's answer. Several oracles ask that of the same outcome.
func (t *trial) departure(outcome *model.Outcome) *model.Difference {
	answer, err := t.answer()
	if err != nil || outcome.Failure != nil {
		return nil
	}
	diff, known := t.diffs[outcome]
	if !known {
		if t.diffs == nil {
			t.diffs = map[*model.Outcome]*model.Difference{}
		}
		diff = answer.Diff(outcome.Result)
		t.diffs[outcome] = diff
	}
	return diff
}

// isRight reports whether the evaluator knows the outcome to be a right answer.
func (t *trial) isRight(outcome *model.Outcome) bool {
	_, err := t.answer()
	return err == nil && outcome.Failure == nil && t.departure(outcome) == nil
}

// compare tells two results of the case's query apart, unless both may be right. If it cannot know, it says why.
func (t *trial) compare(want, got *model.Outcome) (diff *model.Difference, unknown string) {
	if _, err := t.answer(); err == nil {
		wantDiff, gotDiff := t.departure(want), t.departure(got)
		switch {
		case wantDiff == nil && gotDiff == nil:
			// The evaluator may leave a column's type open, which must still not depend on the execution.
			return model.Contract{Fixed: model.FixedNothing}.Diff(want.Result, got.Result), ""
		case wantDiff == nil:
			return gotDiff, ""
		case gotDiff == nil:
			return wantDiff, ""
		}
	}
	contract := t.Query.Contract()
	if diff = contract.Diff(want.Result, got.Result); diff == nil && contract.Fixed == model.FixedNothing {
		return nil, contract.Reason
	}
	return diff, ""
}
