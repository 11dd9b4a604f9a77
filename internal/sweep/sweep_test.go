package sweep

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/catalog"
	"github.com/fuzzgen/fuzzgen/internal/enginetest"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// planted is a real engine with faults of our own, so that we know how many causes there are.
type planted struct {
	model.Target
	steps   []string // each makes the engine lose a row
	once    bool     // the next query crashes
	batches int      // it dies after so many, if that is not 0
}

var errDied = errors.New("the engine died")

func (p *planted) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	if p.batches--; p.batches == 0 {
		return nil, errDied
	}
	outcomes, err := p.Target.Run(ctx, batch)
	for i := range outcomes {
		rows, steps := outcomes[i].Result.Rows, batch[i].Query.Steps()
		if !batch[i].Unpushed && len(rows) > 0 && slices.ContainsFunc(p.steps, func(name string) bool { return slices.Contains(steps, name) }) {
			outcomes[i].Result.Rows = rows[1:]
		}
		if p.once {
			outcomes[i], p.once = model.Outcome{Failure: &model.Failure{Class: "Glitch", Message: "once"}}, false
		}
	}
	return outcomes, err
}

// Vertices have no order of their own, so a sort needs a by(), or a step to values.
const minimalOrder = `g.V\(\)(.order\(\).by\([^.]*(\.\w+)?\)|.\w+\([^.]*\).order\(\))$`

func TestSweep(t *testing.T) {
	engine := enginetest.Open(t, "tinkergraph")
	languages, err := catalog.Languages("")
	if err != nil {
		t.Fatal(err)
	}
	builtIn, err := catalog.Crashers(languages, "")
	if err != nil {
		t.Fatal(err)
	}
	run := func(t *testing.T, p planted, known ...*corpus.File) (*Summary, []*Entry, error) {
		p.Target = engine
		summary, err := Run(t.Context(), &p, Options{
			Language: languages[0], Oracles: oracle.All, Seed: 8, Cases: 700, Out: t.TempDir(), Known: append(known, builtIn...),
		})
		return summary, slices.DeleteFunc(slices.Clone(summary.Findings), func(e *Entry) bool { return e.Known }), err
	}
	queries := func(entries []*Entry) string {
		var all []string
		for _, e := range entries {
			all = append(all, e.Query)
		}
		return strings.Join(slices.Sorted(slices.Values(all)), " ")
	}

	var dedup *corpus.File
	t.Run("one minimal finding for each cause", func(t *testing.T) {
		_, found, err := run(t, planted{steps: []string{"dedup", "order"}})
		if got := queries(found); err != nil || len(found) != 2 || !regexp.MustCompile(`^g.V\(\).dedup\(\) `+minimalOrder).MatchString(got) {
			t.Fatalf("found %s, %v", got, err)
		}
		for _, e := range found {
			saved, err := languages.Read(e.File)
			if err != nil || saved.Data.Size() != 1 || e.Hits < 5 || len(*saved.Expect.Values) != 1 {
				t.Fatalf("%+v was saved as %+v, %v", e, saved, err)
			}
			if saved.Finding.Culprit == "dedup" {
				dedup = saved
			}
		}
	})
	t.Run("a known bug is counted, and hides no other", func(t *testing.T) {
		summary, found, err := run(t, planted{steps: []string{"dedup", "order"}}, dedup)
		counted := slices.ContainsFunc(summary.Findings, func(e *Entry) bool { return e.ID == dedup.ID() && e.Known && e.Hits >= 5 })
		if err != nil || !counted || len(found) != 1 || !regexp.MustCompile(`^`+minimalOrder).MatchString(found[0].Query) {
			t.Errorf("counted: %v; found %s, %v", counted, queries(found), err)
		}
	})
	t.Run("a new form of a known bug is saved, and does not fail the run", func(t *testing.T) {
		bug := *dedup
		if bug.Query, err = bug.Language.Parse("g.V().dedup().barrier()", bug.Data); err != nil {
			t.Fatal(err)
		}
		if _, found, err := run(t, planted{steps: []string{"dedup"}}, &bug); err != nil || len(found) != 1 {
			t.Fatalf("without a family, found %s, %v", queries(found), err)
		}
		bug.Family = &corpus.Family{Traits: []string{"dedup"}}
		summary, found, err := run(t, planted{steps: []string{"dedup", "order"}}, &bug)
		if err != nil || len(found) != 1 || !regexp.MustCompile(`^`+minimalOrder).MatchString(found[0].Query) {
			t.Fatalf("found %s, %v", queries(found), err)
		}
		out := t.TempDir()
		merged, err := Merge([]*Summary{summary}, out)
		if err != nil {
			t.Fatal(err)
		}
		e := merged.Findings[slices.IndexFunc(merged.Findings, func(e *Entry) bool { return e.ID == bug.ID() })]
		if !e.Known || len(e.NewForms) != 1 || !strings.HasPrefix(e.NewForms[0], out) {
			t.Fatalf("the bug's entry is %+v", e)
		}
		if form, err := languages.Read(e.NewForms[0]); err != nil || form.SameAs != bug.ID() || form.Query.String() != "g.V().dedup()" {
			t.Errorf("the form was saved as %+v, %v", form, err)
		}
	})
	t.Run("what does not come back is flaky", func(t *testing.T) {
		_, found, err := run(t, planted{once: true})
		if err != nil || len(found) != 1 || !found[0].Flaky || found[0].IsNew() {
			t.Errorf("found %s, %v", queries(found), err)
		}
	})
	t.Run("a dead engine is an error, and what was seen is kept", func(t *testing.T) {
		summary, found, err := run(t, planted{steps: []string{"has"}, batches: 3})
		if !errors.Is(err, errDied) || summary.Cases == 0 || len(found) == 0 || !found[0].Incomplete {
			t.Errorf("after %d cases found %s, %v", summary.Cases, queries(found), err)
		}
	})
}
