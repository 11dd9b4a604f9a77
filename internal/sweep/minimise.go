package sweep

import (
	"context"
	"time"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

const (
	shrinkTime     = 45 * time.Second // for one finding
	longShrinkTime = 3 * time.Minute  // in a long sweep, or for one file
	confirmations  = 3
	luckyTries     = 12 // for a fault that needs luck, as one in sample() does
)

// minimiser shrinks one divergence on a target, pinned to its symptom.
type minimiser struct {
	model.Case
	*oracle.Divergence
	judge     *oracle.Judge
	oracles   []oracle.Oracle
	deadline  time.Time
	shrinker  *gen.Shrinker
	original  model.Case
	history   []model.Query // before the original
	restarted bool          // with the symptom that the original has on a fresh load
	cold      bool          // what is in a cache decides whether it fails, so each try takes a fresh load
}

// Shrink returns the minimal form of a case's most telling divergence, or nil if it has none.
func Shrink(ctx context.Context, judge *oracle.Judge, c model.Case, oracles []oracle.Oracle) (*corpus.File, error) {
	report, err := judge.Case(ctx, c, oracles)
	if err != nil || len(report.Divergences()) == 0 {
		return nil, err
	}
	d := report.Divergences()[0]
	if d.Oracle == "expect" {
		// A person's answer is to this case alone, so nothing can say whether a smaller one fails.
		f := fileOf(c, d, judge.Target.Info())
		f.Finding.Incomplete = true
		return f, nil
	}
	m := minimiser{judge: judge, oracles: oracles, deadline: time.Now().Add(longShrinkTime), Case: c, Divergence: d}
	return m.run(ctx)
}

func (m *minimiser) run(ctx context.Context) (*corpus.File, error) {
	if err := m.shrinkQuery(ctx); err != nil {
		return nil, err
	}
	if err := m.settle(ctx); err != nil {
		return nil, err
	}
	return m.finish(ctx)
}

// shrinkQuery goes as far as it can on the loaded data.
func (m *minimiser) shrinkQuery(ctx context.Context) error {
	if _, err := m.blameSuspect(ctx); err != nil {
		return err
	}
	if m.original, m.history = m.Case, m.History(); m.Change != nil && m.Change.Final {
		m.deadline = time.Time{}
	}
	m.pin(ctx)
	m.Case = m.shrinker.Query(m.Case)
	if m.shrinker.Err != nil {
		return m.shrinker.Err
	}
	for _, blame := range []func(context.Context) (bool, error){m.blameChecked, m.blameSuspect, m.blameInput, m.blamePlain, m.blameCommitted} {
		if blamed, err := blame(ctx); err != nil {
			return err
		} else if blamed {
			return m.shrinkQuery(ctx)
		}
	}
	return nil
}

// pin starts a search for smaller cases with the symptom in hand.
func (m *minimiser) pin(ctx context.Context) {
	m.cold = m.cold || len(m.Earlier) > 0
	m.shrinker = &gen.Shrinker{Deadline: m.deadline, Reloads: m.cold, FirstFailing: func(cases []model.Case) (int, error) {
		first, d, err := m.again(ctx, cases)
		if d != nil {
			m.Divergence = d
		}
		return first, err
	}}
}

// finish returns nil for a difference from a reference that turns out to be luck.
func (m *minimiser) finish(ctx context.Context) (*corpus.File, error) {
	f, err := m.conclude(ctx)
	if f == nil || err != nil || m.Change == nil || oracle.IsHang(m.Symptom) {
		return f, err
	}
	if !f.Finding.Flaky && f.Query.Contract().Fixed == model.FixedRows {
		return f, nil
	}
	if shared, err := m.judge.IsShared(ctx, f.Case, m.Divergence, luckyTries); shared || err != nil {
		return nil, err
	}
	return f, nil
}

// conclude shrinks the data too, and confirms the result on a fresh load. If that does not
// reproduce, it falls back on the original, and if that does not either, the finding is flaky.
func (m *minimiser) conclude(ctx context.Context) (*corpus.File, error) {
	minimal := m.shrinker.Case(m.Case)
	if m.shrinker.Err != nil {
		return nil, m.shrinker.Err
	}
	for i, c := range []model.Case{minimal, m.original} {
		d, err := m.confirm(ctx, c)
		if err != nil {
			return nil, err
		}
		if d != nil {
			f := fileOf(c, d, m.judge.Target.Info())
			f.Finding.Incomplete = m.shrinker.Incomplete || i > 0
			return f, diagnose(ctx, m.judge, f, d)
		}
	}
	// What earlier queries left in a cache can make one bug look like another.
	m.judge.Forget()
	report, err := m.judge.Case(ctx, m.original, m.oracles)
	if err != nil {
		return nil, err
	}
	if others := report.Divergences(); len(others) > 0 && others[0].Symptom != m.Symptom && !m.restarted {
		m.Case, m.Divergence, m.restarted = m.original, others[0], true
		return m.run(ctx)
	}
	f := fileOf(minimal, m.Divergence, m.judge.Target.Info())
	f.Finding.Flaky = true
	return f, nil
}

func (m *minimiser) confirm(ctx context.Context, c model.Case) (*oracle.Divergence, error) {
	if m.Change != nil {
		return m.confirmChange(ctx, c)
	}
	for range confirmations {
		m.judge.Forget()
		report, err := m.judge.Case(ctx, c, m.Needed())
		if err != nil {
			return nil, err
		}
		if d := report.Shows(m.Symptom); d != nil {
			return d, nil
		}
	}
	return nil, nil
}

func fileOf(c model.Case, d *oracle.Divergence, target model.Info) *corpus.File {
	f := &corpus.File{Case: c, About: corpus.About{FailsOn: []string{target.Label}}, Finding: corpus.FindingOf(d)}
	noteChange(f, d.Change)
	return f
}

func diagnose(ctx context.Context, judge *oracle.Judge, f *corpus.File, d *oracle.Divergence) error {
	diagnosis, err := judge.Diagnose(ctx, f.Case, d)
	if diagnosis.Expect != nil {
		f.Expect = diagnosis.Expect
	}
	f.Finding.Cure, f.Finding.Plan, f.Finding.UnpushedPlan = diagnosis.Cure, diagnosis.Plan, diagnosis.UnpushedPlan
	if steps := f.Query.Steps(); !f.Finding.Incomplete {
		// No shorter prefix of a minimal query fails, so the executions first part at its last step.
		f.Finding.Culprit = steps[len(steps)-1]
	}
	return err
}
