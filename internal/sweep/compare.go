package sweep

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// drawnFor describes the engine that cases must suit. The older of two versions decides, since it lacks what came later.
func (s *sweep) drawnFor() model.Info {
	info := s.target
	if s.Reference != nil && !s.Reference.Info().Dialect.AtLeast(info.Dialect) {
		info.Dialect = s.Reference.Info().Dialect
	}
	return info
}

// excuses reports whether a crasher may explain what the target does. A bug that the reference has too explains no difference from it.
func (s *sweep) excuses(f *corpus.File) bool {
	return f.StandingOn(s.target) == corpus.Known && (s.Reference == nil || f.StandingOn(s.Reference.Info()) != corpus.Known)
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
