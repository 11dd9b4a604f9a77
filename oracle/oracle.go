package oracle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// Oracle is one way to tell that an engine is wrong.
type Oracle struct {
	Name string
	// plan asks the trial for executions, and returns how to judge them, or nil if the oracle does not apply.
	plan func(t *trial) func() Verdict
	// follows is set if the oracle trusts the query's plain answer, and so must be silent where that is wrong.
	follows bool
}

// All lists the oracles, the most telling first.
var All = []Oracle{
	{Name: "error", plan: planError},
	{Name: "pushdown", plan: planPushdown},
	{Name: "evaluator", plan: planEvaluator},
	{Name: "paging", plan: planPaging, follows: true},
	{Name: "partition", plan: planPartition, follows: true},
	{Name: "repeat", plan: planRepeat, follows: true},
	{Name: "rest", plan: planREST, follows: true},
	{Name: "shape", plan: planShape, follows: true},
	{Name: "expect", plan: planExpect},
	{Name: "reference", plan: planReference},
}

// IsDirect reports whether the oracle judges the query's own rows or errors, and not those of queries derived from it.
func (o Oracle) IsDirect() bool { return !o.follows }

// Named returns the oracles with those names, or all if there are none.
func Named(names ...string) ([]Oracle, error) {
	var known []string
	for _, o := range All {
		known = append(known, o.Name)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("there is no oracle %q; there are %s", name, strings.Join(known, ", "))
		}
	}
	return slices.DeleteFunc(slices.Clone(All), func(o Oracle) bool { return len(names) > 0 && !slices.Contains(names, o.Name) }), nil
}

// Verdict is what one oracle made of a case. With neither field set, the case passed.
type Verdict struct {
	Oracle     string
	Abstained  string // why it cannot know
	Divergence *Divergence
}

// Divergence is an engine's fault, as one oracle saw it.
type Divergence struct {
	Oracle string
	// Symptom is what must stay the same while a case shrinks.
	Symptom string
	// Telling is set if the symptom alone identifies the cause, as an error's signature does.
	Telling    bool
	Message    string
	Wrong      string // the execution that is wrong, if the oracle can tell
	Difference *model.Difference
	// Suspects are queries that the oracle derived from the case. The fault may show in one of them alone.
	Suspects []model.Query
	// Elsewhere is set if the case's own answer is known to be right, so that the fault is in a suspect.
	Elsewhere bool
	// Alone is set if the other mode failed, so that it may be as wrong.
	Alone  bool
	Change *Change // set if this is a difference from a reference

	history []model.Query
}

// History returns the queries that an engine with a cache had run on the same load.
func (d *Divergence) History() []model.Query { return d.history }

// DropHistory frees it.
func (d *Divergence) DropHistory() { d.history = nil }

// The executions that a Divergence can blame.
const (
	Pushed   = "with pushdown"
	Unpushed = "without pushdown"
	Both     = "with and without pushdown"
)

func abstain(reason string) Verdict { return Verdict{Abstained: reason} }

const (
	refused    = "the engine refused or failed"
	rightError = "an error is a right answer"
	fellBack   = "another engine ran the query"
	otherFault = "another oracle found a fault"
)

// Report is what all oracles made of a case.
type Report struct {
	Case     model.Case
	Verdicts []Verdict
	Refusal  string // why the engine declined the query, if it did
	Rows     int
	Plan     *model.Plan // with pushdown, if an oracle asked for it
	Evidence *Evidence   // from a Judge that is a Witness or has a Reference

	trial *trial
}

// Divergences returns the faults that were seen, the most telling first, and each symptom once.
func (r *Report) Divergences() []*Divergence {
	var all []*Divergence
	for _, v := range r.Verdicts {
		if d := v.Divergence; d != nil && !slices.ContainsFunc(all, func(other *Divergence) bool { return other.Symptom == d.Symptom }) {
			all = append(all, d)
		}
	}
	return all
}

// Own returns the divergences that are faults of the case itself, and not of queries derived from it.
func (r *Report) Own() []*Divergence {
	return slices.DeleteFunc(r.Divergences(), func(d *Divergence) bool { return d.Elsewhere })
}

// Shows returns the divergence with that symptom, or nil.
func (r *Report) Shows(symptom string) *Divergence {
	for _, d := range r.Divergences() {
		if d.Symptom == symptom {
			return d
		}
	}
	return nil
}

// Compared reports whether an oracle passed judgement on the rows.
func (r *Report) Compared() bool {
	return slices.ContainsFunc(r.Verdicts, func(v Verdict) bool { return v.Abstained == "" && JudgesRows(v.Oracle) })
}

// JudgesRows reports whether the oracle of that name looks at results.
func JudgesRows(name string) bool { return name != "error" && name != "shape" }
