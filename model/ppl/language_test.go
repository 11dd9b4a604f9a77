package ppl

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// drawn yields generated queries, twenty to a dataset.
func drawn(l *Language, seed uint64, count int, target model.Info, each func(*Query, *index.Dataset)) {
	for round := range uint64(count / 20) {
		d := model.NewDraw(seed, round, model.NewMix(seed, round))
		data := index.Draw(d)
		for range 20 {
			each(l.DrawCase(d, data, target).Query.(*Query), data)
		}
	}
}

func TestPrintThenParseIsTheIdentity(t *testing.T) {
	l := New(nil)
	drawn(l, 1, 3000, model.Info{}, func(q *Query, data *index.Dataset) {
		parsed, err := l.Parse(q.String(), data)
		if err != nil {
			t.Fatalf("%s: %v", q, err)
		}
		again := parsed.(*Query)
		if again.Unchecked() || again.pipeline().String() != q.String() || !slices.Equal(again.columns(), q.columns()) || !slices.Equal(again.Traits(), q.Traits()) {
			t.Errorf("%s\ncame back as\n%s (unchecked: %v)", q, again.pipeline(), again.Unchecked())
		}
	})
}

var logicalName = regexp.MustCompile(`(^|[ =,])[tuv]($|[ ,])`)

func TestRenderLeavesNoLogicalName(t *testing.T) {
	noise := regexp.MustCompile(`'(?:[^'\\]|\\.)*'| as [tuv]\b`)
	count := 0
	drawn(New(nil), 5, 4000, model.Info{}, func(q *Query, _ *index.Dataset) {
		queries := []model.Query{q}
		if count++; count%20 == 0 {
			queries = slices.AppendSeq(queries, q.Reductions())
		}
		for _, q := range queries {
			if text := q.(*Query).Render(func(name string) string { return "p_" + name }); logicalName.MatchString(noise.ReplaceAllString(text, "")) {
				t.Error(text)
			}
		}
	})
}

func TestSameSeedSameCases(t *testing.T) {
	texts := func(seed uint64) (all []string) {
		drawn(New(nil), seed, 400, model.Info{}, func(q *Query, _ *index.Dataset) { all = append(all, q.String()) })
		return all
	}
	if !slices.Equal(texts(7), texts(7)) || slices.Equal(texts(7), texts(8)) {
		t.Error("the cases do not depend on the seed alone")
	}
}

func TestReductionsAreValidAndEnd(t *testing.T) {
	l := New(nil)
	d := model.NewDraw(2, 0, nil)
	drawn(l, 2, 120, model.Info{}, func(q *Query, data *index.Dataset) {
		seen := map[string]bool{}
		for at := model.Query(q); ; {
			if seen[at.String()] {
				t.Fatalf("reducing %s comes back to %s", q, at)
			}
			seen[at.String()] = true
			simpler := slices.Collect(at.Reductions())
			if len(simpler) == 0 {
				return
			}
			for _, r := range simpler {
				parsed, err := l.Parse(r.String(), data)
				if err != nil || parsed.(*Query).Unchecked() || parsed.(*Query).pipeline().String() != r.String() {
					t.Fatalf("%s\nreduces to\n%s\nwhich does not come back: %v", at, r, err)
				}
			}
			at = model.Pick(d, simpler)
		}
	})
}

func TestMostCasesHaveRowsAndAVerdict(t *testing.T) {
	const count = 2000
	verdicts, nonEmpty, reasons := 0, 0, map[string]int{}
	drawn(New(nil), 3, count, model.Info{}, func(q *Query, _ *index.Dataset) {
		answer, err := q.Evaluate(model.Info{})
		if err != nil {
			reasons[err.Error()]++
			return
		}
		if verdicts++; len(answer.Tables[0].Rows()) > 0 {
			nonEmpty++
		}
		// What the contract calls fixed must be the same in every right answer.
		first := model.Result{Columns: answer.Columns, Rows: answer.Tables[0].Rows()}
		other := model.Result{Columns: answer.Columns, Rows: lastResult(answer.Tables[len(answer.Tables)-1])}
		if diff := q.Contract().Diff(first, other); diff != nil && !strings.Contains(q.String(), "expand") {
			t.Errorf("%s: two right answers break its contract: %s", q, diff)
		}
	})
	t.Logf("%d verdicts and %d with rows, of %d; abstentions: %v", verdicts, nonEmpty, count, reasons)
	if verdicts < count*85/100 || nonEmpty < count*70/100 {
		t.Fail()
	}
}

// lastResult makes every free choice of a table the other way from Table.Rows.
func lastResult(table model.Table) []model.Row {
	var rows []model.Row
	for _, tie := range table {
		var tied []model.Row
		for _, pool := range tie {
			tied = append(tied, pool.Rows[len(pool.Rows)-pool.Take:]...)
		}
		slices.Reverse(tied)
		rows = append(rows, tied...)
	}
	return rows
}

func TestEveryDeclarationHasASample(t *testing.T) {
	for _, d := range New(nil).Declarations() {
		if d.Skip == "" && !strings.Contains(strings.ToLower(d.Sample(model.NewDraw(1, 0, nil), model.Info{})), strings.TrimSuffix(d.Name, "search")) {
			t.Errorf("%s has no sample", d.Rule)
		}
	}
}

func TestOlderVersionsGetNoNewerCommands(t *testing.T) {
	drawn(New(nil), 4, 2000, model.Info{Dialect: "3.3.0"}, func(q *Query, _ *index.Dataset) {
		for _, name := range []string{"streamstats", "chart", "union", "mvexpand", "convert", "contains"} {
			if strings.Contains(q.String(), " "+name+" ") {
				t.Errorf("3.3 has no %s: %s", name, q)
			}
		}
	})
}

func BenchmarkDrawCase(b *testing.B) {
	l := New(nil)
	var sets []*index.Dataset
	d := model.NewDraw(1, 0, model.NewMix(1, 0))
	for range 30 {
		sets = append(sets, index.Draw(d))
	}
	for i := 0; b.Loop(); i++ {
		l.DrawCase(d, sets[i/100%len(sets)], model.Info{})
	}
}

func FuzzParse(f *testing.F) {
	l := New(nil)
	data := index.Draw(model.NewDraw(1, 0, nil))
	d := model.NewDraw(1, 1, nil)
	for range 60 {
		f.Add(l.DrawCase(d, data, model.Info{}).Query.String())
	}
	f.Add("source=t | stats or count() | chart count() over k id by n")
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := l.Parse(text, data)
		if err != nil {
			return
		}
		q := parsed.(*Query)
		q.Render(func(name string) string { return "p_" + name })
		q.Contract()
		q.Partitions()
		_, _ = q.Evaluate(model.Info{}) // it may abstain, but not panic
		if _, err := l.Parse(q.pipeline().String(), data); err != nil && !q.Unchecked() {
			t.Errorf("%q prints as %q: %v", text, q.pipeline(), err)
		}
		for range q.Reductions() {
			continue
		}
	})
}
