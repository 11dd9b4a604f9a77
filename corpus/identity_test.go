package corpus

import (
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl"
	"github.com/fuzzgen/fuzzgen/oracle"
)

func TestACauseCoversWhatHasItsSymptomAndTrigger(t *testing.T) {
	wrong := Identity{Symptom: "wrong", Trigger: []string{"index", "or"}, Cure: "Lookup"}
	rewrite := Identity{Symptom: "wrong", Trigger: []string{"merge"}, Cure: "Merge", OfCure: true}
	stale := Identity{Symptom: "wrong", Trigger: []string{"orphans"}, Damage: true}
	thrown := Identity{Symptom: "thrown", Telling: true, Trigger: []string{"index", "or"}}
	for name, c := range map[string]struct {
		cause, other Identity
		want         bool
	}{
		"more than the trigger":       {wrong, Identity{Symptom: "wrong", Traits: []string{"index", "or", "shard"}}, true},
		"less than the trigger":       {wrong, Identity{Symptom: "wrong", Traits: []string{"index"}}, false},
		"another symptom":             {wrong, Identity{Symptom: "thrown", Traits: wrong.Trigger}, false},
		"another harm":                {wrong, Identity{Symptom: "wrong", Harm: model.RepeatedRows, Traits: wrong.Trigger}, false},
		"another way to the provider": {wrong, Identity{Symptom: "wrong", Traits: wrong.Trigger, Cure: "Hop"}, true},
		"a rewrite beside it":         {wrong, Identity{Symptom: "wrong", Traits: wrong.Trigger, Cure: "Merge", OfCure: true}, false},
		"the same rewrite":            {rewrite, Identity{Symptom: "wrong", Traits: []string{"hop", "merge"}, Cure: "Merge"}, true},
		"a cure that is not known":    {rewrite, Identity{Symptom: "wrong", Traits: []string{"hop", "merge"}}, true},
		"another cure":                {rewrite, Identity{Symptom: "wrong", Traits: []string{"hop", "merge"}, Cure: "Hop"}, false},
		"damage, read another way":    {stale, Identity{Symptom: "wrong pages", Traits: []string{"label", "orphans"}}, true},
		"an error beside damage":      {stale, Identity{Symptom: "thrown", Telling: true, Traits: []string{"orphans"}}, false},
		"a vague error beside damage": {stale, Identity{Symptom: "Timeout", Fails: true, Traits: []string{"orphans"}}, false},
		"an error in a like case":     {thrown, Identity{Symptom: "thrown", Traits: []string{"label", "or"}}, true},
		"an error in an unlike case":  {thrown, Identity{Symptom: "thrown", Traits: []string{"order"}}, false},
	} {
		if got := c.cause.Covers(c.other); got != c.want {
			t.Errorf("%s: covers is %v", name, got)
		}
	}
}

func TestAFaultInARelatedQueryCountsOnlyAgainstItsOwnFinding(t *testing.T) {
	report := &oracle.Report{Verdicts: []oracle.Verdict{{Divergence: &oracle.Divergence{Symptom: "broken law", Elsewhere: true}}}}
	for finding, want := range map[*Finding]int{nil: 0, {Symptom: "wrong"}: 0, {Symptom: "broken law"}: 1} {
		if got := (&File{Finding: finding}).Faults(report); len(got) != want {
			t.Errorf("a file with the finding %+v has %d faults", finding, len(got))
		}
	}
}

func TestARetypedColumnIsKnownByItsTriggerAndNotByItsTypes(t *testing.T) {
	identify := func(query, types string) Identity {
		f, err := Languages{ppl.New(nil)}.Decode("case", strings.NewReader(
			"language: ppl\nindexes: {t: {mappings: {properties: {n: {type: float}}}}}\nquery: source=t | "+query))
		if err != nil {
			t.Fatal(err)
		}
		return Identify(f.Case, &Finding{Symptom: "a column has type " + types, Telling: true, Difference: model.OtherColumns})
	}
	cause := identify("stats avg(n)", "double as float")
	if !cause.Covers(identify("sort n | stats avg(n)", "double as int")) || cause.Covers(identify("stats max(n)", "double as float")) {
		t.Errorf("the identity is %+v", cause)
	}
}
