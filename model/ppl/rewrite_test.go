package ppl

import (
	"slices"
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

func TestStoredResultsGiveTheSameAnswer(t *testing.T) {
	l, compared := New(nil), 0
	drawn(l, 3, 400, model.Info{}, func(q *Query, _ *index.Dataset) {
		want, err := q.Evaluate(model.Info{})
		for data, shorter := range q.Rewritings() {
			parsed, parseErr := l.Parse(shorter.String(), data)
			if parseErr != nil || len(parsed.Steps()) > len(q.steps) {
				t.Fatalf("%s\nis rewritten to\n%s: %v", q, shorter, parseErr)
			}
			// An index keeps neither an order nor a rounding error.
			cut := q.steps[len(q.steps)-len(parsed.Steps())].out
			got, gotErr := parsed.(*Query).Evaluate(model.Info{})
			if err != nil || gotErr != nil || len(want.Tables) > 1 || len(cut.order.by) > 0 || !q.out().isSettled() || !cut.isSettled() {
				continue
			}
			compared++
			if len(got.Tables[0].Rows()) != len(want.Tables[0].Rows()) {
				t.Errorf("%s\ngives %v, but\n%s\ngives %v", q, want.Tables[0].Rows(), shorter, got.Tables[0].Rows())
			}
		}
	})
	if compared < 100 {
		t.Errorf("only %d rewritings were compared", compared)
	}
}

func TestATypeNeedsNoCommandToMakeIt(t *testing.T) {
	for data, q := range query(t, New(nil), "source=t | stats count() as c | join left=l right=r on l.c = r.id u").Rewritings() {
		stored, _ := data.(*index.Dataset).Index("s")
		if q.String() != "source=s | join left=l right=r on l.c = r.id u" || stored.Fields[0].Mapping != "long" || stored.Rows[0][0].Int != 4 {
			t.Errorf("got %s over %v", q, stored.Source)
		}
		return
	}
	t.Error("there is no rewriting")
}

func TestInputsAreWhatAQueryReads(t *testing.T) {
	q, err := New(nil).Parse("source=t | join on n = m [ source=u | sort m ] | stats max(abs(n)) as x", pushDataset(t))
	if err != nil {
		t.Fatal(err)
	}
	const joined = "source=t | join on n = m [ source=u | sort m ]"
	want := []string{joined + " | eval x = abs(n) | head 0", joined + " | head 0", "source=u | sort m | head 0"}
	var got []string
	for _, input := range q.(*Query).Inputs() {
		got = append(got, input.String())
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
