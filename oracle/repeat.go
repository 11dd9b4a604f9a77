package oracle

import "github.com/fuzzgen/fuzzgen/model"

const secondTime = "the second time"

// planRepeat: a cache must not change the answer.
func planRepeat(t *trial) func() Verdict {
	if !t.target.Caches {
		return nil
	}
	first, second := t.pushed(), t.run(model.Execution{Query: t.Query, Repeat: 1})
	return func() Verdict {
		if first.Failure != nil {
			return abstain(refused)
		}
		if v, failed := t.firstFailure(secondTime, nil, second); failed {
			return v
		}
		diff, unknown := t.compare(first.Result, second.Result)
		if diff == nil {
			return abstain(unknown)
		}
		if answer, err := t.answer(); err == nil && answer.Diff(second.Result) == nil {
			return Verdict{Divergence: wrong("the first time", diff)}
		}
		return Verdict{Divergence: wrong(secondTime, diff)}
	}
}
