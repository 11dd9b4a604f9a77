package oracle

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// Unexpected is the symptom of an answer that is not the one in the case file.
const Unexpected = "not as expected"

// planExpect: the answer must be the one that the case file declares.
func planExpect(t *trial) func() Verdict {
	if t.Expect == nil {
		return nil
	}
	pushed, unpushed, explained := t.pushed(), t.unpushed(), &model.Outcome{}
	if t.Expect.Pushes != nil {
		explained = t.run(model.Execution{Query: t.Query, Explain: true})
	}
	return func() Verdict {
		for i, outcome := range []*model.Outcome{pushed, unpushed} {
			if outcome.Failure != nil {
				continue
			}
			if diff := t.Expect.Diff(outcome.Result, t.Query.Contract()); diff != nil {
				d := wrong([]string{Pushed, Unpushed}[i], diff)
				d.Symptom = Unexpected
				return Verdict{Divergence: d}
			}
		}
		if pushed.Failure != nil {
			return abstain(refused)
		}
		if explained.Plan == nil {
			return Verdict{}
		}
		lost := slices.DeleteFunc(slices.Clone(*t.Expect.Pushes), func(token string) bool {
			return slices.ContainsFunc(explained.Plan.Scans, func(scan model.Scan) bool {
				return slices.ContainsFunc(scan.Pushed, func(push model.Push) bool { return push.Token == token })
			})
		})
		return Verdict{Divergence: pushDivergence(lost, nil)}
	}
}
