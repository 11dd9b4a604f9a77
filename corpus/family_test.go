package corpus

import (
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl"
	"github.com/fuzzgen/fuzzgen/oracle"
)

func TestAFamilyHasTheMinimalFindingsWithItsTraits(t *testing.T) {
	file := func(query string, finding Finding) *File {
		f, err := Languages{ppl.New(nil)}.Decode("case", strings.NewReader(
			"language: ppl\nindexes: {t: {mappings: {properties: {k: {type: keyword}}}, docs: [{k: a}]}}\nquery: source=t | "+query))
		if err != nil {
			t.Fatal(err)
		}
		f.Finding = &finding
		return f
	}
	const form = "eval x = substring(k, 2) | sort x"
	order := Finding{Symptom: "wrong answer with pushdown", Difference: model.OtherOrder}
	but := func(change func(*Finding)) Finding {
		changed := order
		change(&changed)
		return changed
	}
	bug := file("eval x = left(k, 0) | sort x", order)
	for name, c := range map[string]struct {
		other                *File
		want, withAnySymptom bool
	}{
		"another function":  {file(form, order), true, true},
		"no empty text":     {file("eval x = upper(k) | sort x", order), false, false},
		"another harm":      {file(form, but(func(f *Finding) { f.Difference = model.RepeatedRows })), false, true},
		"wrong in any mode": {file(form, but(func(f *Finding) { f.Symptom = oracle.PlainFault })), false, false},
		"an error":          {file(form, Finding{Symptom: "Error: text", Telling: true}), false, false},
		"not minimal":       {file(form, but(func(f *Finding) { f.Incomplete = true })), false, false},
		"not seen again":    {file(form, but(func(f *Finding) { f.Flaky = true })), false, false},
		"a fix":             {file(form, but(func(f *Finding) { f.Change = oracle.Fix })), false, false},
	} {
		for anySymptom, want := range map[bool]bool{false: c.want, true: c.withAnySymptom} {
			bug.Family = &Family{Traits: []string{"computed empty text", "sort"}, AnySymptom: anySymptom}
			if got := bug.HasForm(c.other); got != want {
				t.Errorf("%s, with any symptom %t: got %t", name, anySymptom, got)
			}
		}
	}
}
