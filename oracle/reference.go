package oracle

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/fuzzgen/fuzzgen/model"
)

// Reference is a second server, or the record of one.
type Reference interface {
	Info() model.Info
	// Testify returns the evidence on each case, or nil for one that a record does not have.
	Testify(ctx context.Context, cases []model.Case, oracles []Oracle) ([]*Evidence, error)
	// IsRecord reports whether it knows only some cases, so that it cannot help to shrink one.
	IsRecord() bool
	Forget()
}

// Evidence is what one server made of a case, as far as a comparison needs it.
type Evidence struct {
	Outcome  model.Outcome
	Excuse   string      // why its failure is no fault
	Plan     *model.Plan // without its text
	Verdicts []Verdict
}

// Mark says whether a difference from the reference is for the worse.
type Mark string

// A difference is only Changed if no oracle can tell which server is right.
const (
	Regression Mark = "regression"
	Fix        Mark = "fix"
	Changed    Mark = "change"
)

// Change is what makes a Divergence one between two servers.
type Change struct {
	Mark      Mark
	Reference string // its label
	JudgedBy  string // the oracle that gave the mark, if any did
	Final     bool   // only the reference could shrink it, and that is a record

	sign sign
}

// planReference: the target must do what the reference does. Judge.compare gives the verdict, once both have testified.
func planReference(t *trial) func() Verdict {
	if t.testifies {
		t.explained()
	}
	return nil
}

func (t *trial) explained() *model.Outcome {
	return t.run(model.Execution{Query: t.Query, Explain: true})
}

// outcome is the evidence of the query's plain execution.
func (t *trial) outcome() *Evidence {
	e := &Evidence{Outcome: *t.pushed()}
	if e.Outcome.Failure != nil {
		e.Excuse = t.excuse(e.Outcome.Failure)
	}
	return e
}

func (t *trial) evidence(verdicts []Verdict) *Evidence {
	e := t.outcome()
	e.Verdicts = slices.Clone(verdicts)
	// Plans are compared even where the rows are wrong.
	if at := slices.IndexFunc(verdicts, func(v Verdict) bool { return v.Oracle == "shape" && v.Abstained == otherFault }); at >= 0 {
		e.Verdicts[at] = planShape(t)()
		e.Verdicts[at].Oracle, e.Verdicts[at].Divergence.Oracle = "shape", "shape"
	}
	if plan := t.explained().Plan; plan != nil && !plan.Fallback {
		e.Plan = &model.Plan{Scans: plan.Scans}
	}
	return e
}

// Info implements Reference.
func (j *Judge) Info() model.Info { return j.Target.Info() }

// IsRecord implements Reference.
func (*Judge) IsRecord() bool { return false }

// Testify implements Reference. The judge must be a Witness.
func (j *Judge) Testify(ctx context.Context, cases []model.Case, oracles []Oracle) ([]*Evidence, error) {
	reports, err := j.Cases(ctx, cases, oracles)
	evidence := make([]*Evidence, len(reports))
	for i, report := range reports {
		evidence[i] = report.Evidence
	}
	return evidence, err
}

// compare judges the cases on both servers at once, and leaves only the divergences that tell the two apart.
func (j *Judge) compare(ctx context.Context, cases []model.Case, oracles []Oracle) ([]*Report, error) {
	// The direct oracles always run, or a fault could pass for a change that none can judge.
	names := []string{"error", "pushdown", "evaluator"}
	for _, o := range oracles {
		names = append(names, o.Name)
	}
	oracles, _ = Named(names...)
	return j.compareBy(ctx, cases, oracles)
}

func (j *Judge) compareBy(ctx context.Context, cases []model.Case, oracles []Oracle) ([]*Report, error) {
	var theirs []*Evidence
	var theirErr error
	var both sync.WaitGroup
	both.Go(func() { theirs, theirErr = j.Reference.Testify(ctx, cases, oracles) })
	reports, err := j.alone(ctx, cases, oracles)
	if both.Wait(); theirErr != nil {
		theirErr = fmt.Errorf("the reference: %w", theirErr)
	}
	if err = errors.Join(err, theirErr); err != nil {
		return nil, err
	}
	for i, report := range reports {
		p := pair{trial: report.trial, ours: report.Evidence, theirs: theirs[i], reference: j.Reference}
		report.Verdicts = slices.Clone(report.Verdicts)
		for k, v := range report.Verdicts {
			if v.Divergence != nil {
				report.Verdicts[k] = Verdict{Oracle: v.Oracle, Abstained: "a fault counts only if the reference does not have it"}
			}
		}
		verdict := p.verdict()
		if verdict.Oracle = "reference"; verdict.Divergence != nil {
			verdict.Divergence.Oracle = verdict.Oracle
		}
		report.Verdicts = append(report.Verdicts, verdict)
	}
	return reports, nil
}

// A pair is one case on both servers.
type pair struct {
	*trial
	ours, theirs *Evidence
	reference    Reference
}

func (p pair) sameEngine() bool { return p.target.Engine == p.reference.Info().Engine }

func (p pair) verdict() Verdict {
	if p.theirs == nil {
		// This is a smaller form of a recorded regression, and the target alone must say whether it still fails.
		p.theirs = &Evidence{}
		if faults := p.ours.faultsBeyond(p.theirs); len(faults) > 0 {
			return p.regression(faults[0])
		}
		return p.lostPush(abstain("the saved run does not have the case"))
	}
	// Another plan mostly is the cause of another outcome, and no finding of its own.
	outcome, pushes := p.otherOutcome(), p.otherPushes()
	if pushes.Divergence != nil && (outcome.Divergence == nil || pushes.isRegression() && !outcome.isRegression()) {
		return pushes
	}
	return outcome
}

func (v Verdict) isRegression() bool { return v.Divergence.Change.Mark == Regression }

func (p pair) otherOutcome() Verdict {
	ours, theirs := p.ours.faultsBeyond(p.theirs), p.theirs.faultsBeyond(p.ours)
	switch {
	case !p.sameEngine() && (p.ours.isRejected() || p.theirs.isRejected()):
		return abstain(otherDialect)
	case len(ours) > 0 && p.clears(p.theirs, ours[0]) && (len(theirs) == 0 || ours[0].Oracle == "error"):
		return p.regression(ours[0])
	case len(ours) > 0 && len(theirs) > 0:
		return p.otherFailure()
	case len(theirs) > 0 && p.clears(p.ours, theirs[0]):
		return p.fix(theirs[0])
	case p.ours.Outcome.Failure != nil || p.theirs.Outcome.Failure != nil:
		return p.otherFailure()
	case len(p.ours.faultsBeyond(&Evidence{}))+len(theirs) > 0:
		return abstain("both may have the fault")
	}
	return p.otherRows()
}

// faultsBeyond returns the wrong answers and errors that the other server does not show. Plans are compared apart.
func (e *Evidence) faultsBeyond(other *Evidence) []*Divergence {
	return slices.DeleteFunc((&Report{Verdicts: e.Verdicts}).Divergences(), func(d *Divergence) bool {
		return d.Oracle == "shape" || (&Report{Verdicts: other.Verdicts}).Shows(d.Symptom) != nil
	})
}

func (e *Evidence) verdictOf(oracle string) (Verdict, bool) {
	at := slices.IndexFunc(e.Verdicts, func(v Verdict) bool { return v.Oracle == oracle })
	if at < 0 {
		return Verdict{}, false
	}
	return e.Verdicts[at], true
}

// clears reports whether a server answered, and passed the very check that the other failed.
func (p pair) clears(e *Evidence, d *Divergence) bool {
	v, checked := e.verdictOf(d.Oracle)
	return e.Outcome.Failure == nil && v.Abstained == "" && v.Divergence == nil && (checked || !p.sameEngine())
}

func (p pair) marked(mark Mark, d Divergence) Verdict {
	label := p.reference.Info().Label
	d.Change = &Change{Mark: mark, Reference: label, JudgedBy: d.Oracle, Final: mark != Regression && p.reference.IsRecord()}
	// The traits of a case that was not shrunk say nothing about the cause.
	d.Telling = d.Telling || d.Change.Final
	d.Message = fmt.Sprintf("%s against %s: %s", mark, label, d.Message)
	return Verdict{Divergence: &d}
}

// A regression keeps the symptom of its fault, so that its file replays on the target alone.
func (p pair) regression(d *Divergence) Verdict { return p.marked(Regression, *d) }

// FixedPrefix starts the symptom of a fault that only the reference shows.
const FixedPrefix = "fixed: "

func (p pair) fix(d *Divergence) Verdict {
	return p.marked(Fix, Divergence{
		Oracle: d.Oracle, Symptom: FixedPrefix + d.Symptom, Telling: d.Telling, Wrong: d.Wrong, Difference: d.Difference, Suspects: d.Suspects,
		Message: "no longer " + d.Message,
	})
}

// otherFailure compares outcomes of which one at least may have no rows. Two engines owe each other no errors.
func (p pair) otherFailure() Verdict {
	now, before := p.ours.ending(), p.theirs.ending()
	switch {
	case p.ours.Excuse == rightError || p.theirs.Excuse == rightError, !p.sameEngine():
		return abstain(refused)
	case now == before && now == answered:
		return abstain("both are wrong")
	case now == before, p.ours.Excuse != "" && p.theirs.Excuse != "":
		return Verdict{}
	case now == answered && p.theirs.Excuse != "" && len(p.ours.faultsBeyond(p.theirs)) == 0:
		return p.marked(Fix, Divergence{Symptom: "no longer " + before, Telling: true, Message: "answered, and was " + before}).with(sign{onReference: true, ending: before})
	case now == answered, p.ours.Excuse == "" && len(p.ours.faultsBeyond(p.theirs)) == 0:
		return abstain("both may have the fault")
	}
	return p.marked(Changed, Divergence{Symptom: "now " + now, Telling: true, Message: now + ", and was " + before}).with(sign{ending: now})
}

const (
	answered     = "answered"
	otherDialect = "the dialects may differ"
)

func (e *Evidence) isRejected() bool { return e.Outcome.Failure != nil && e.Outcome.Failure.Rejected }

// ending leaves out the frame of an error, which moves between versions.
func (e *Evidence) ending() string {
	switch f := e.Outcome.Failure; {
	case f == nil:
		return answered
	case e.Excuse != "":
		return "refused (" + e.Excuse + ")"
	default:
		return "failing with " + strings.TrimSuffix(f.Class+": "+f.Message, ": ")
	}
}

// otherRows compares two answers in which no oracle has found fault.
func (p pair) otherRows() Verdict {
	now, before := p.ours.Outcome.Result, p.theirs.Outcome.Result
	evaluated := func(e *Evidence) bool { v, ok := e.verdictOf("evaluator"); return ok && v.Abstained == "" }
	contract, bothRight := p.Query.Contract(), evaluated(p.ours) && evaluated(p.theirs)
	switch {
	case bothRight: // each in its own dialect, which leaves only the types of columns to compare
		contract = model.Contract{Fixed: model.FixedNothing}
	case !p.sameEngine():
		return abstain(otherDialect)
	}
	diff := contract.Diff(before, now)
	switch {
	case diff == nil && contract.Fixed == model.FixedNothing:
		return abstain(contract.Reason)
	case diff == nil:
		return Verdict{}
	}
	return p.marked(Changed, Divergence{Symptom: "changed answer", Difference: diff, Message: diff.String()})
}
