package sweep

import (
	"context"
	"slices"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// DrawnFor describes the engine that cases must suit. The older of two versions decides, since it lacks what came later.
func DrawnFor(target model.Info, reference oracle.Reference) model.Info {
	if reference != nil && !reference.Info().Dialect.AtLeast(target.Dialect) {
		target.Dialect = reference.Info().Dialect
	}
	return target
}

// excuses reports whether a crasher may explain what the target does. A bug that the reference has too explains
// no difference from it, unless it is flaky, or on another backend, where it can depend on the order of the rows.
func (s *sweep) excuses(f *corpus.File) bool {
	switch {
	case f.StandingOn(s.target) != corpus.Known:
		return false
	case s.Reference == nil || f.StandingOn(s.Reference.Info()) != corpus.Known:
		return true
	}
	return s.isSharedLuck(f) || !corpus.SameBackend(s.target.Label, s.Reference.Info().Label)
}

// isSharedLuck reports whether both servers have a flaky bug, which may then show on either alone.
func (s *sweep) isSharedLuck(f *corpus.File) bool {
	return s.Reference != nil && f.Finding != nil && f.Finding.Flaky && f.StandingOn(s.Reference.Info()) == corpus.Known
}

// confirmChange needs the difference on every fresh load, or a shared bug that takes luck would pass for one.
func (m *minimiser) confirmChange(ctx context.Context, c model.Case) (d *oracle.Divergence, err error) {
	for range confirmations {
		m.judge.Forget()
		report, err := m.judge.Case(ctx, c, m.Needed())
		if err != nil {
			return nil, err
		}
		if d = report.Shows(m.Symptom); d == nil {
			break
		}
	}
	return d, nil
}

// sameMark keeps a regression from being traded for a fix that a derived query happens to show.
func sameMark(a, b *oracle.Divergence) bool {
	return a.Change == nil || b.Change == nil || a.Change.Mark == b.Change.Mark
}

// noteChange records on which of two servers a case fails.
func noteChange(f *corpus.File, change *oracle.Change) {
	if change == nil || slices.Contains(f.FailsOn, change.Reference) {
		return
	}
	switch other := []string{change.Reference}; change.Mark {
	case oracle.Regression:
		f.PassesOn = other
	case oracle.Fix:
		f.FailsOn, f.PassesOn = other, f.FailsOn
	default:
	}
}
