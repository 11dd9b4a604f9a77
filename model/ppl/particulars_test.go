package ppl_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl"
)

func TestParticulars(t *testing.T) {
	const data = `language: ppl
indexes:
  t:
    mappings: {properties: {n: {type: integer}, m: {type: integer}, k: {type: keyword}, a b: {type: keyword},
      o: {properties: {x: {type: integer}}}, ts: {type: date}, dt: {type: date, format: yyyy/MM/dd},
      tod: {type: date, format: hour_minute_second}}}
    docs: [{n: 1, k: a}]
query: source=t | `
	for particular, queries := range map[string][2]string{
		"eventstats command":   {"append [ source=t | eventstats count() ]", "streamstats count()"},
		"date format":          {"sort dt", "sort ts"},
		"time format":          {"sort tod", "sort dt"},
		"odd name":             {"stats count() by `a b`", "stats count() by k"},
		"object beside member": {"fields o, o.x", "fields o, n"},
		"one expression twice": {"eval x = abs(n) | eval y = x", "eval x = abs(n), y = abs(m)"},
		"computed null":        {"eval x = abs(m) | fields n", "eval x = abs(n)"},
		"computed empty text":  {"eval x = left(k, 0)", "eval x = left(k, 1)"},
	} {
		for i, query := range queries {
			f, err := corpus.Languages{ppl.New(nil)}.Decode("case", strings.NewReader(data+query))
			if err != nil {
				t.Fatal(err)
			}
			if got := f.Query.(model.Particular).Particulars(); slices.Contains(got, particular) != (i == 0) {
				t.Errorf("looking for %q in %s gave %q", particular, query, got)
			}
		}
	}
}
