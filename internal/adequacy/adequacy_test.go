package main

import (
	"math"
	"slices"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/crashers"
	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/internal/catalog"
	"github.com/fuzzgen/fuzzgen/internal/enginetest"
	"github.com/fuzzgen/fuzzgen/internal/rig"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

func newAdequacy(t *testing.T) *adequacy {
	languages, err := catalog.Languages("")
	if err != nil {
		t.Fatal(err)
	}
	return &adequacy{Rig: rig.Rig{Languages: languages, Out: t.TempDir()}}
}

// A change to how queries are printed would otherwise leave a fault that can never strike.
func TestEachFaultMeetsGeneratedQueries(t *testing.T) {
	for _, language := range newAdequacy(t).Languages {
		left := slices.Clone(faults[language.Name()])
		for number := uint64(0); number < 200 && len(left) > 0; number++ {
			for _, c := range gen.DrawRound(language, model.Info{}, 1, number).Cases {
				left = slices.DeleteFunc(left, func(f fault) bool {
					p := proxy{fault: f, of: c}
					return f.when.MatchString(c.Query.String()) && (f.rewrite == nil || p.misread(model.Execution{Query: c.Query}) != c.Query)
				})
			}
		}
		for _, f := range left {
			t.Errorf("no query has the feature of %q", f.name)
		}
	}
}

func TestOnlyAFaultKills(t *testing.T) {
	enginetest.Need(t)
	a := newAdequacy(t)
	err := a.WithTarget(t.Context(), "tinkergraph", func(target model.Target, language model.Language) error {
		h := newHunt(target, []fault{
			misread("pushed", `\.count\(\)$`, ".limit(1).count()"),
			misread("both", `\.count\(\)$`, ".limit(1).count()").inBothModes(),
			misread("the same in other words", `$`, ".identity()"),
			wrongRows("the same rows", `.`, func(rows []model.Row) []model.Row { return rows }),
		})
		known, err := catalog.Crashers(a.Languages, "")
		if err == nil {
			err = h.run(t.Context(), sweep.Options{Language: language, Oracles: oracle.All, Seed: 1, Cases: 200, Known: known, Out: a.Out})
		}
		for i, want := range []string{"pushdown", "evaluator", "", ""} {
			if m := h.mutants[i]; m.killedBy != want || want == "" && m.met < 150 {
				t.Errorf("%q met %d cases and was killed by %q, want %q", m.name, m.met, m.killedBy, want)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestABugIsFoundOnlyByItsOwnShrunkForms(t *testing.T) {
	a := newAdequacy(t)
	known, err := a.Languages.ReadFS(crashers.FS, "crashers")
	if err != nil {
		t.Fatal(err)
	}
	named := func(id string) *corpus.File {
		return known[slices.IndexFunc(known, func(f *corpus.File) bool { return f.ID() == id })]
	}
	unshrunk := new(*named("overlapping-or"))
	unshrunk.Finding = new(*unshrunk.Finding)
	unshrunk.Finding.Incomplete = true
	seen, err := a.sightings(rig.Sweep{Summary: &sweep.Summary{Findings: []*sweep.Entry{
		{Case: unshrunk, FoundAfterSeconds: 1}, {Case: named("skip-after-ids"), FoundAfterSeconds: 2}, {Case: named("hugegraph-1586"), FoundAfterSeconds: 3},
	}}})
	if err != nil {
		t.Fatal(err)
	}
	for id, want := range map[string]float64{"skip-after-ids": 2, "overlapping-or": 3, "hugegraph-3191": math.Inf(1)} {
		if got := (bug{forms: formsOf(named(id), known)}).foundAfter(seen); got != want {
			t.Errorf("%s was found after %v, want %v", id, got, want)
		}
	}
}

func TestCoverageCountsTheMeasuredPackages(t *testing.T) {
	got, err := readCoverage([]byte(`GROUP,PACKAGE,CLASS,INSTRUCTION_MISSED,INSTRUCTION_COVERED,BRANCH_MISSED,BRANCH_COVERED
r,org.apache.hugegraph.backend.query,Query,9,9,1,2
r,org.apache.hugegraph.backend.query.serializer,Adapter,9,9,3,4
r,org.apache.hugegraph.backend.querying,Other,9,9,5,6
`))
	if err != nil || got.total() != (branchCount{6, 10}) {
		t.Errorf("got %v, %v", got, err)
	}
}
