package corpus

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// Identity tells the causes of findings apart.
type Identity struct {
	Symptom string
	Telling bool     // the symptom says much, so a part of the trigger is enough
	Fails   bool     // the symptom is an error
	Harm    string   // the kind of difference, as far as it is the same in every form of a bug
	Traits  []string // of the case, sorted
	Trigger []string // those of the traits that the bug needs
	Cure    string   // the strategy whose removal cures it, if that is known
	OfCure  bool     // the trigger is how that strategy rewrites the query
	Damage  bool     // the trigger leaves stored data or a computed value wrong, so any symptom but an error may follow
}

// FindingOf records a divergence.
func FindingOf(d *oracle.Divergence) *Finding {
	f := &Finding{Oracle: d.Oracle, Symptom: d.Symptom, Telling: d.Telling, Message: d.Message, Wrong: d.Wrong}
	if d.Difference != nil {
		f.Difference, f.Missing, f.Extra = d.Difference.Kind, recorded(d.Difference.Missing), recorded(d.Difference.Extra)
	}
	if d.Change != nil {
		f.Change, f.Reference = d.Change.Mark, d.Change.Reference
	}
	return f
}

// Identify returns the identity of what a case showed. The trigger is not stored but
// computed, so that files from any release are told apart by the same traits.
func Identify(c model.Case, f *Finding) Identity {
	id := Identity{Symptom: f.Symptom, Telling: f.Telling, Fails: f.Oracle == "error", Traits: Traits(c), Cure: f.Cure}
	id.Trigger = id.Traits
	if f.Difference == model.OtherColumns && f.Telling {
		// One fault turns each type into another, and two faults can confuse the same pair.
		id.Symptom, id.Telling = "a column has another type", false
	}
	// Only a minimal case shows what a bug needs, and one that takes much data is about that.
	if q, ok := c.Query.(model.Focuser); ok && !f.Telling && !f.Incomplete && !f.Flaky && c.Data.Size() <= LargeDataset {
		id.Trigger, id.OfCure = q.Focus(f.Cure, f.Difference)
		damager, ok := q.(model.Damager)
		id.Damage = ok && damager.Damages(id.Trigger)
	}
	if len(c.Earlier) > 0 && !f.Telling {
		// The fault is in what a cache keeps, and nearly any query may be the one to read that.
		return Identity{Symptom: "wrong answer after another query"}
	}
	// A negation or a count turns missing, extra and changed rows into one another.
	// A query that was rewritten wrongly can give anything.
	if !id.OfCure && (f.Difference == model.RepeatedRows || f.Difference == model.OtherOrder || f.Difference == model.OtherColumns) {
		id.Harm = f.Difference
	}
	return id
}

// LargeDataset is a size. A fault that needs more data than this is about a batch, a page or a limit.
const LargeDataset = 60

// Traits returns the traits of a case's query and of its data, sorted.
func Traits(c model.Case) []string {
	traits := slices.Clone(c.Query.Traits())
	if c.Data.Size() > LargeDataset {
		traits = append(traits, "large")
	}
	slices.Sort(traits)
	return traits
}

// TriggeredBy reports whether the traits include all of the trigger.
func (id Identity) TriggeredBy(traits []string) bool {
	return !slices.ContainsFunc(id.Trigger, func(trait string) bool { return !slices.Contains(traits, trait) })
}

// Covers reports whether the cause that id stands for would explain other.
func (id Identity) Covers(other Identity) bool {
	shared := 0
	for _, trait := range id.Trigger {
		if slices.Contains(other.Traits, trait) {
			shared++
		}
	}
	switch {
	case id.Damage && !other.Telling && !other.Fails && !other.OfCure:
		return shared == len(id.Trigger)
	case id.Symptom != other.Symptom:
		return false
	case id.Telling:
		// Two bugs can end in one error. That their cases have nothing in common gives them away.
		return shared > 0 || len(id.Trigger) == 0 || len(other.Traits) == 0
	case id.hasOtherCure(other):
		return false
	}
	return (id.OfCure || id.Harm == other.Harm) && shared == len(id.Trigger)
}

func (id Identity) hasOtherCure(other Identity) bool {
	return (id.OfCure || other.OfCure) && id.Cure != other.Cure && id.Cure != "" && other.Cure != ""
}

// Faults returns the divergences that count against the file: those of its own query, and the one that it was saved for.
func (f *File) Faults(report *oracle.Report) []*oracle.Divergence {
	return slices.DeleteFunc(report.Divergences(), func(d *oracle.Divergence) bool {
		return d.Elsewhere && (f.Finding == nil || f.Finding.Symptom != d.Symptom)
	})
}

var wordForm = regexp.MustCompile(`[a-z0-9]+`)

// Name is a file name for the identity: a few of its words, and a hash of all.
func (id Identity) Name() string {
	parts, about := []string{id.Symptom}, id.Symptom
	if !id.Telling {
		parts = append(append(parts, id.Harm), id.Trigger...)
		about = strings.Fields(id.Symptom)[0] + " " + strings.Join(id.Trigger, " ")
	}
	if id.Damage {
		parts = id.Trigger
	}
	about = strings.ReplaceAll(strings.ToLower(about), "exception", "")
	hash := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return fmt.Sprintf("%.48s-%x", strings.Join(wordForm.FindAllString(about, 6), "-"), hash[:3])
}
