package corpus

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// Family is what triage has found the forms of a bug to have in common. A minimal case keeps whatever
// happens to show the bug, such as some function of a field, and only one who knows the cause can tell that apart.
type Family struct {
	Traits     []string `yaml:"traits,flow"`
	AnySymptom bool     `yaml:"any_symptom,omitempty"` // of the same kind: an error, a wrong answer or a wrong plan
}

// AllTraits returns the traits that a family may name: those of the case, and its particulars.
func AllTraits(c model.Case) []string {
	traits := Traits(c)
	if q, ok := c.Query.(model.Particular); ok {
		traits = append(traits, q.Particulars()...)
	}
	slices.Sort(traits)
	return slices.Compact(traits)
}

// CheckFamily refuses a family that the file itself is not in.
func (f *File) CheckFamily() error {
	if f.Finding == nil {
		return fmt.Errorf("%s has no finding, and so no symptom for a family; fuzzgen shrink gives it one", f.ID())
	}
	own := AllTraits(f.Case)
	for _, trait := range f.Family.Traits {
		if !slices.Contains(own, trait) {
			return fmt.Errorf("%s has no trait %q; it has: %s", f.ID(), trait, strings.Join(own, ", "))
		}
	}
	return nil
}

// HasForm reports whether another finding is in the file's family. Only a minimal one can be, since any other may have the traits by chance.
func (f *File) HasForm(other *File) bool {
	if f.Family == nil || f.Finding == nil || other.Finding.Incomplete || other.Finding.Flaky || other.Finding.Change == oracle.Fix {
		return false
	}
	ours, theirs := Identify(f.Case, f.Finding), Identify(other.Case, other.Finding)
	alike := f.Finding.Symptom == other.Finding.Symptom && ours.Harm == theirs.Harm
	if f.Family.AnySymptom {
		alike = oracle.KindOf(f.Finding.Symptom, f.Finding.Difference) == oracle.KindOf(other.Finding.Symptom, other.Finding.Difference)
	}
	return alike && !ours.hasOtherCure(theirs) && Identity{Trigger: f.Family.Traits}.TriggeredBy(AllTraits(other.Case))
}
