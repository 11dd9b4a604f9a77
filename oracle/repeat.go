package oracle

import "github.com/fuzzgen/fuzzgen/model"

const (
	secondTime    = "the second time"
	inTransaction = "in a transaction with uncommitted vertices"
)

// IsWarm reports whether the answer went wrong only once the engine had seen the query.
func (d *Divergence) IsWarm() bool { return d.Symptom == wrongAnswer(secondTime) }

// IsInTransaction reports whether it took writes that were not committed.
func (d *Divergence) IsInTransaction() bool { return d.Wrong == inTransaction }

// MayDependOnCache reports whether the same fault can have another symptom, or none, when other queries have run before.
func (d *Divergence) MayDependOnCache() bool {
	return d.Change == nil && !d.Telling && !IsHang(d.Symptom) && (d.Symptom == wrongAnswer(Pushed) || d.follows())
}

// planRepeat: a cache must not change the answer, a transaction must see its own writes, and a rollback must undo them.
func planRepeat(t *trial) func() Verdict {
	var checks []func() Verdict
	if t.target.Caches {
		checks = append(checks, t.agrees(secondTime, t.run(model.Execution{Query: t.Query, Repeat: 1})))
	}
	if transactor, ok := t.Query.(model.Transactor); ok && t.target.Transactions {
		if q, ok := transactor.InTransaction(); ok {
			checks = append(checks, t.seesOwnWrites(q))
		}
	}
	if len(checks) == 0 {
		return nil
	}
	return func() Verdict { return worst(checks, refused) }
}

// agrees holds another execution of the case's query against the plain one.
func (t *trial) agrees(execution string, other *model.Outcome) func() Verdict {
	plain := t.pushed()
	return func() Verdict {
		if plain.Failure != nil {
			return abstain(refused)
		}
		if v, failed := t.firstFailure(execution, nil, other); failed {
			return v
		}
		diff, unknown := t.compare(plain, other)
		if diff == nil {
			return abstain(unknown)
		}
		if t.isRight(other) {
			return Verdict{Divergence: wrong("the first time", diff)}
		}
		return Verdict{Divergence: wrong(execution, diff)}
	}
}

func (t *trial) seesOwnWrites(q model.Query) func() Verdict {
	inside := newTrial(model.Case{Query: q}, t.target)
	plain, outcome := t.pushed(), t.run(model.Execution{Query: q})
	return func() Verdict {
		if plain.Failure != nil {
			return abstain(refused)
		}
		if v, failed := inside.firstFailure(inTransaction, nil, outcome); failed {
			return v
		}
		answer, err := inside.answer()
		if err != nil {
			return abstain(err.Error())
		}
		if diff := answer.Diff(outcome.Result); diff != nil {
			return Verdict{Divergence: wrong(inTransaction, diff)}
		}
		return Verdict{}
	}
}
