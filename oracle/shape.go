package oracle

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// planShape: the plan must push down what the declarations say, and nothing else.
func planShape(t *trial) func() Verdict {
	predictor, ok := t.Query.(model.PushPredictor)
	if !ok {
		return nil
	}
	explained := t.run(model.Execution{Query: t.Query, Explain: true})
	return func() Verdict {
		switch {
		case explained.Plan == nil:
			return abstain(refused)
		case explained.Plan.Fallback:
			return abstain(fellBack)
		}
		lost, gained, err := predictor.DiffPushes(t.target, explained.Plan)
		if err != nil {
			return abstain(err.Error())
		}
		return Verdict{Divergence: pushDivergence(lost, gained)}
	}
}

const (
	pushdownOf   = " pushdown of "
	lostPushdown = "lost" + pushdownOf
)

// pushDivergence takes its symptom from one token, since one lost push often takes others with it.
func pushDivergence(lost, gained []string) *Divergence {
	var parts []string
	d := &Divergence{}
	if len(gained) > 0 {
		d.Symptom, parts = "undeclared"+pushdownOf+gained[0], []string{"pushed but not declared: " + strings.Join(gained, ", ")}
	}
	if len(lost) > 0 {
		d.Symptom, parts = lostPushdown+lost[0], slices.Insert(parts, 0, "not pushed: "+strings.Join(lost, ", "))
	}
	if d.Message = strings.Join(parts, "; "); d.Message == "" {
		return nil
	}
	return d
}
