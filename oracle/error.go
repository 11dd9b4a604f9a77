package oracle

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// A hang or a death looks the same whatever its cause.
var untellingClasses = []string{"Timeout", "EngineDown", model.EngineStuck}

// planError: a valid query may be refused, but must not fail, in either mode.
func planError(t *trial) func() Verdict {
	pushed, unpushed := t.pushed(), t.unpushed()
	return func() Verdict {
		onPushed, onUnpushed := t.defect(pushed, Pushed), t.defect(unpushed, Unpushed)
		switch {
		case onPushed == nil:
			return Verdict{Divergence: onUnpushed}
		case onUnpushed != nil && onUnpushed.Symptom == onPushed.Symptom:
			return Verdict{Divergence: t.defect(pushed, Both)}
		}
		return Verdict{Divergence: onPushed}
	}
}

// defect returns the outcome's failure as a divergence, unless there is none or it is excused.
func (t *trial) defect(outcome *model.Outcome, execution string) *Divergence {
	f := outcome.Failure
	if f == nil || t.excuse(f) != "" {
		return nil
	}
	detail, _, _ := strings.Cut(f.Detail, "\n")
	const most = 300
	if letters := []rune(detail); len(letters) > most {
		detail = string(letters[:most]) + "..."
	}
	return &Divergence{
		Symptom: f.Signature(), Wrong: execution, Message: "fails " + execution + ": " + strings.TrimSuffix(f.Class+": "+detail, ": "),
		Telling: f.Message+f.Frame != "" && !slices.Contains(untellingClasses, f.Class),
	}
}

// IsHang reports whether the symptom is a timeout, or the death of the engine.
func IsHang(symptom string) bool {
	return slices.ContainsFunc(untellingClasses, func(class string) bool { return strings.HasPrefix(symptom, class) })
}

// firstFailure is the verdict of an oracle some of whose own executions did not answer.
func (t *trial) firstFailure(execution string, suspects []model.Query, outcomes ...*model.Outcome) (Verdict, bool) {
	for _, outcome := range outcomes {
		if d := t.defect(outcome, execution); d != nil {
			d.Suspects = suspects
			return Verdict{Divergence: d}, true
		}
	}
	return abstain(refused), slices.ContainsFunc(outcomes, func(o *model.Outcome) bool { return o.Failure != nil })
}
