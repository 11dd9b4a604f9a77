package sweep

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// again is the judge's Again for the symptom in hand. Where a cache may decide, it takes the candidates one by one.
func (m *minimiser) again(ctx context.Context, cases []model.Case) (int, *oracle.Divergence, error) {
	if !m.cold && !m.IsWarm() {
		return m.judge.Again(ctx, cases, m.Divergence)
	}
	for i, c := range cases {
		if d, err := m.againAlone(ctx, c); d != nil {
			return i, d, nil
		} else if err != nil {
			return -1, nil, err
		}
	}
	return -1, nil, nil
}

func (m *minimiser) againAlone(ctx context.Context, c model.Case) (*oracle.Divergence, error) {
	if m.cold {
		m.judge.Forget()
	}
	if !m.IsWarm() {
		_, d, err := m.judge.Again(ctx, []model.Case{c}, m.Divergence)
		return d, err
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
	if !m.judge.Info().Caches || !m.MayDependOnCache() || len(m.Earlier) > 0 {
		return nil
	}
	plain := slices.DeleteFunc(slices.Clone(m.oracles), func(o oracle.Oracle) bool { return !o.IsDirect() && o.Name != "repeat" })
	for _, q := range append([]model.Query{m.Query}, m.Suspects...) {
		c := model.Case{Language: m.Language, Data: m.Data, Query: q}
		d, err := m.afresh(ctx, c, plain)
		if err != nil {
			return err
		}
		if d != nil {
			return m.adopt(ctx, c, d)
		}
	}
	if d, err := m.afresh(ctx, m.Case, m.Needed()); d != nil || err != nil {
		return err
	}
	// What shrinking made of it fails only through what other queries left behind.
	m.cold = true
	for _, c := range []model.Case{m.original, m.afterHistory()} {
		d, err := m.afresh(ctx, c, m.oracles)
		if err != nil {
			return err
		}
		if d != nil {
			return m.adopt(ctx, c, d)
		}
	}
	m.shrinker.Deadline = time.Time{} // nothing smaller is likely to fail on a fresh load either
	return nil
}

// afresh returns a divergence that the case has on a fresh load, with the symptom in hand if it can.
func (m *minimiser) afresh(ctx context.Context, c model.Case, oracles []oracle.Oracle) (*oracle.Divergence, error) {
	m.judge.Forget()
	report, err := m.judge.Case(ctx, c, oracles)
	if err != nil || len(report.Divergences()) == 0 {
		return nil, err
	}
	return cmp.Or(report.Shows(m.Symptom), report.Divergences()[0]), nil
}

// adopt goes on with a case that has just failed on a fresh load.
func (m *minimiser) adopt(ctx context.Context, c model.Case, d *oracle.Divergence) error {
	same := d.Symptom == m.Symptom
	m.Case, m.Divergence = c, d
	if len(c.Earlier) > 0 {
		// That is all that its identity needs, so the slow shrinking can wait until it is known to be new.
		m.original = c
		m.pin(ctx)
		return nil
	}
	_, warm, err := m.judge.Again(ctx, []model.Case{c}, d)
	if m.cold = m.cold || warm == nil && !d.IsWarm(); err != nil || same && !m.cold {
		return err
	}
	return m.shrinkQuery(ctx)
}

// afterHistory returns the original case with the queries that had run on its data.
func (m *minimiser) afterHistory() model.Case {
	c := m.original
	seen := map[string]bool{c.Query.String(): true}
	for _, q := range m.history {
		if seen[q.String()] {
			continue
		}
		// Parsing leaves only what a file can say.
		if earlier, err := c.Language.Parse(q.String(), c.Data); err == nil {
			seen[q.String()], c.Earlier = true, append(c.Earlier, earlier)
		}
	}
	return c
}
