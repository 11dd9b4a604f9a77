package ppl_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
	"github.com/fuzzgen/fuzzgen/model/ppl"
)

func TestFieldUses(t *testing.T) {
	f, err := corpus.Languages{ppl.New(&manifest.Manifest{})}.Decode("case.yaml", strings.NewReader(`language: ppl
indexes: {t: {mappings: {properties: {n: {type: short}, k: {type: keyword}}}, docs: []}}
query: source=t n=1 | eval x = abs(n) | where x > 1 | stats count() by k`))
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(f.Query.(model.FieldUser).FieldUses()); got != "[{search short} {eval short} {stats keyword}]" {
		t.Error(got)
	}
}
