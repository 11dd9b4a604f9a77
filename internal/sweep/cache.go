package sweep

import (
	"context"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// again returns the divergence that a candidate has with the symptom in hand, or nil.
func (m *minimiser) again(ctx context.Context, c model.Case) (*oracle.Divergence, error) {
	if m.cold {
		m.judge.Forget()
	}
	if !m.IsWarm() {
		return m.judge.Again(ctx, c, m.Divergence)
	}
	report, err := m.judge.Case(ctx, c, m.Needed())
	if err == nil && report.Shows(m.Symptom) == nil && slices.ContainsFunc(report.Divergences(), (*oracle.Divergence).MayDependOnCache) {
		// An earlier candidate may have warmed the cache, so that the first answer was wrong already.
		m.judge.Forget()
		report, err = m.judge.Case(ctx, c, m.Needed())
	}
	if err != nil {
		return nil, err
	}
	return report.Shows(m.Symptom), nil
}

// settle takes the state of an engine's cache out of a finding. A fault that shows only with a cold cache, or only
// with a warm one, slips past the plain query and is caught by whichever oracle next runs one like it.
// So the finding becomes the first of the query and its suspects that is wrong by itself on a fresh load.
func (m *minimiser) settle(ctx context.Context) error {
	if !m.judge.Info().Caches || !m.MayDependOnCache() {
		return nil
	}
	plain := slices.DeleteFunc(slices.Clone(m.oracles), func(o oracle.Oracle) bool { return !o.IsDirect() && o.Name != "repeat" })
	for _, q := range append([]model.Query{m.Query}, m.Suspects...) {
		c := model.Case{Language: m.Language, Data: m.Data, Query: q}
		m.judge.Forget()
		report, err := m.judge.Case(ctx, c, plain)
		if err != nil {
			return err
		}
		if len(report.Divergences()) == 0 {
			continue
		}
		d := report.Shows(m.Symptom)
		changed := d == nil
		if changed {
			d = report.Divergences()[0]
		}
		m.Case, m.Divergence = c, d
		warm, err := m.judge.Again(ctx, c, d)
		if m.cold = warm == nil && !d.IsWarm(); err != nil || !m.cold && !changed {
			return err
		}
		return m.shrinkQuery(ctx)
	}
	return nil
}
