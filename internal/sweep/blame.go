package sweep

import (
	"context"
	"slices"

	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// Each blame moves a minimal query to a plainer form of its bug, with another symptom, and reports whether it did.

// blameChecked gives all the oracles a sentence of the grammar that has shrunk to a query which the model knows.
func (m *minimiser) blameChecked(ctx context.Context) (bool, error) {
	if !model.IsUnchecked(m.Query) || m.shrinker.Incomplete {
		return false, nil
	}
	q, err := m.Language.Parse(m.Query.String(), m.Data)
	if err != nil || model.IsUnchecked(q) {
		return false, nil
	}
	c := m.Case
	c.Query = q
	report, err := m.judge.Case(ctx, c, m.oracles)
	if err != nil || len(report.Divergences()) == 0 || !sameMark(report.Divergences()[0], m.Divergence) {
		return false, err
	}
	m.Case, m.Divergence = c, report.Divergences()[0]
	return true, nil
}

// blameInput moves from a minimal query that fails to a part of it that already has a wrong column.
// Each command that reads such a column fails in a way of its own, and all those have one cause.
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
		if all := report.Divergences(); len(all) > 0 && all[0].Difference.Kind == model.OtherColumns {
			m.Case, m.Divergence = report.Case, all[0]
			return true, nil
		}
	}
	return false, err
}

// blamePlain moves to a simpler query that is wrong without pushdown, if the blame on pushdown is in doubt and there is one.
func (m *minimiser) blamePlain(ctx context.Context) (bool, error) {
	if !m.MayBePlain(m.Query) || m.cold || m.shrinker.Incomplete {
		return false, nil
	}
	var cases []model.Case
	for q := range gen.Neighbours(m.Query) {
		cases = append(cases, model.Case{Language: m.Language, Data: m.Data, Query: q})
	}
	reports, err := m.judge.Cases(ctx, cases, m.Needed())
	for _, report := range reports {
		if d := report.Shows(oracle.PlainFault); d != nil {
			m.Case, m.Divergence = report.Case, d
			return true, err
		}
	}
	return false, err
}

// blameCommitted moves to the data that a transaction sees, if the query is wrong on that without any transaction.
func (m *minimiser) blameCommitted(ctx context.Context) (bool, error) {
	transactor, ok := m.Query.(model.Transactor)
	if !ok || !m.IsInTransaction() || m.Change != nil || m.shrinker.Incomplete {
		return false, nil
	}
	c := model.Case{Language: m.Language}
	if c.Data, c.Query, ok = transactor.Committed(); !ok {
		return false, nil
	}
	report, err := m.judge.Case(ctx, c, direct(m.oracles))
	if err != nil || len(report.Divergences()) == 0 {
		return false, err
	}
	m.Case, m.Divergence = c, report.Divergences()[0]
	return true, nil
}

func direct(oracles []oracle.Oracle) []oracle.Oracle {
	return slices.DeleteFunc(slices.Clone(oracles), func(o oracle.Oracle) bool { return !o.IsDirect() })
}

func (m *minimiser) blameSuspect(ctx context.Context) (bool, error) {
	h := &hit{Case: m.Case, Divergence: m.Divergence}
	err := blameSuspects(ctx, m.judge, m.oracles, []*hit{h})
	blamed := h.Divergence != m.Divergence
	m.Case, m.Divergence = h.Case, h.Divergence
	return blamed, err
}

// blameSuspects moves each hit to a derived query that is wrong by itself, since that is the plainer form of the bug.
// The hits share a dataset.
func blameSuspects(ctx context.Context, judge *oracle.Judge, oracles []oracle.Oracle, hits []*hit) error {
	var cases []model.Case
	var of []*hit
	for _, h := range hits {
		for _, q := range h.Suspects {
			cases, of = append(cases, model.Case{Language: h.Language, Data: h.Data, Query: q}), append(of, h)
		}
	}
	if len(cases) == 0 {
		return nil
	}
	reports, err := judge.Cases(ctx, cases, direct(oracles))
	for i, report := range reports {
		if divergences := report.Divergences(); len(divergences) > 0 && len(of[i].Suspects) > 0 && sameMark(divergences[0], of[i].Divergence) {
			*of[i] = *newHit(report.Case, divergences[0], of[i].at)
		}
	}
	return err
}
