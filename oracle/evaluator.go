package oracle

import "github.com/fuzzgen/fuzzgen/model"

// planEvaluator: each mode must give an answer that fuzzgen's own evaluation allows.
func planEvaluator(t *trial) func() Verdict {
	pushed, unpushed := t.pushed(), t.unpushed()
	return func() Verdict {
		if _, err := t.answer(); err != nil {
			return abstain(err.Error())
		}
		if pushed.Failure != nil && unpushed.Failure != nil {
			return abstain(refused)
		}
		return Verdict{Divergence: t.evaluate(pushed, unpushed)}
	}
}

// evaluate says which of the two outcomes is wrong. It returns nil if neither is, or if it cannot know.
func (t *trial) evaluate(pushed, unpushed *model.Outcome) *Divergence {
	switch onPushed, onUnpushed := t.departure(pushed), t.departure(unpushed); {
	case onPushed != nil && onUnpushed != nil:
		// A fault in plain execution shows with pushdown too, or not, as the planner happens to push.
		d := wrong(Both, onUnpushed)
		d.Symptom = wrong(Unpushed, onUnpushed).Symptom
		return d
	case onUnpushed != nil:
		return wrong(Unpushed, onUnpushed)
	case onPushed != nil:
		d := wrong(Pushed, onPushed)
		d.Alone = unpushed.Failure != nil
		return d
	}
	return nil
}
