package sweep

import (
	"context"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// blameInput moves from a minimal query that fails to a part of it that is already wrong.
// Each command that reads a value of the wrong type fails in a way of its own, and all those have one cause.
func (m *minimiser) blameInput(ctx context.Context) (bool, error) {
	q, ok := m.Query.(model.Staged)
	evaluator := slices.IndexFunc(m.oracles, func(o oracle.Oracle) bool { return o.Name == "evaluator" })
	if !ok || evaluator < 0 || m.Difference != nil || m.Change != nil || m.shrinker.Incomplete {
		return false, nil
	}
	var cases []model.Case
	for _, input := range q.Inputs() {
		cases = append(cases, model.Case{Language: m.Language, Data: m.Data, Query: input})
	}
	reports, err := m.judge.Cases(ctx, cases, m.oracles[evaluator:evaluator+1])
	for _, report := range reports {
		if all := report.Divergences(); len(all) > 0 {
			m.Case, m.Divergence = report.Case, all[0]
			return true, nil
		}
	}
	return false, err
}
