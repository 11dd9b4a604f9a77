package oracle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// lostPush is a regression if the declarations promise a push that the target's plan lacks, and the reference's has.
func (p pair) lostPush(otherwise Verdict) Verdict {
	ours, _ := p.ours.verdictOf("shape")
	theirs, _ := p.theirs.verdictOf("shape")
	if d := ours.Divergence; d != nil && strings.HasPrefix(d.Symptom, lostPushdown) && theirs.Divergence == nil {
		return p.regression(d)
	}
	return otherwise
}

// otherPushes compares the plans of a query that both have answered.
func (p pair) otherPushes() Verdict {
	if p.ours.Outcome.Failure != nil || p.theirs.Outcome.Failure != nil {
		return Verdict{}
	}
	if !p.sameEngine() || p.ours.Plan == nil || p.theirs.Plan == nil || len(p.ours.Plan.Scans) == 0 || len(p.theirs.Plan.Scans) == 0 {
		return Verdict{}
	}
	now, before := pushedWork(p.ours.Plan), pushedWork(p.theirs.Plan)
	only := func(a, b []string) []string {
		return slices.DeleteFunc(slices.Clone(a), func(token string) bool { return slices.Contains(b, token) })
	}
	lost, gained := only(before, now), only(now, before)
	list := func(tokens []string) string { return cmp.Or(strings.Join(tokens, ", "), "nothing") }
	message := "pushes down " + list(now) + " instead of " + list(before)
	switch {
	case len(lost) > 0 && len(gained) > 0:
		// One push in place of another, such as a filter for a script, is neither.
		return p.lostPush(Verdict{})
	case len(lost) > 0:
		dropped := p.marked(Changed, Divergence{Symptom: "dropped" + pushdownOf + lost[0], Message: message})
		return p.lostPush(dropped.with(sign{onReference: true, push: lost[0]}))
	case len(gained) > 0:
		return p.marked(Fix, Divergence{Symptom: "gained" + pushdownOf + gained[0], Message: message}).with(sign{push: gained[0]})
	}
	return Verdict{}
}

// pushedWork leaves out projections and limits, which come and go with the other pushes and with the planner's mood.
func pushedWork(plan *model.Plan) []string {
	var tokens []string
	for _, scan := range plan.Scans {
		for _, push := range scan.Pushed {
			if push.Token != "PROJECT" && push.Token != "LIMIT" {
				tokens = append(tokens, push.Token)
			}
		}
	}
	slices.Sort(tokens)
	return slices.Compact(tokens)
}
