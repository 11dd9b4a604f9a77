package oracle

import "github.com/fuzzgen/fuzzgen/model"

// planPushdown: the answer must not depend on pushdown, or on an engine's strategies.
func planPushdown(t *trial) func() Verdict {
	pushed, unpushed := t.pushed(), t.unpushed()
	return func() Verdict {
		if pushed.Failure != nil || unpushed.Failure != nil {
			return abstain(refused)
		}
		if t.fellBack() {
			return abstain(fellBack)
		}
		diff, unknown := t.compare(unpushed, pushed)
		if diff == nil {
			return abstain(unknown)
		}
		if d := t.evaluate(pushed, unpushed); d != nil {
			return Verdict{Divergence: d}
		}
		// Nothing says which side is wrong. It is nearly always the optimised one, so the two share a symptom.
		return Verdict{Divergence: &Divergence{
			Symptom: wrongAnswer(Pushed), Difference: diff, Message: "with pushdown, compared to without: " + diff.String(),
		}}
	}
}

// PlainFault is the symptom of an answer that is wrong without pushdown, whatever it is with it.
var PlainFault = wrongAnswer(Unpushed)

// MayBePlain reports whether pushdown may have been blamed by a guess, or by luck where the query has several right answers.
func (d *Divergence) MayBePlain(q model.Query) bool {
	return d.Change == nil && d.Symptom == wrongAnswer(Pushed) && (d.Wrong == "" || q.Contract().Fixed != model.FixedRows)
}

func wrongAnswer(execution string) string { return "wrong answer " + execution }

// fellBack reports whether a plan that another oracle asked for shows that pushdown played no part.
func (t *trial) fellBack() bool {
	for _, outcome := range t.outcomes {
		if outcome.Plan != nil && outcome.Plan.Fallback {
			return true
		}
	}
	return false
}

func wrong(execution string, diff *model.Difference) *Divergence {
	d := &Divergence{Symptom: wrongAnswer(execution), Wrong: execution, Difference: diff, Message: "wrong " + execution + ": " + diff.String()}
	if diff.Retyped != "" {
		// The mode does not matter to a type.
		d.Symptom, d.Telling = "a column has type "+diff.Retyped, true
	}
	return d
}
