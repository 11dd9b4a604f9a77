package gate_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/internal/gate"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/model/ppl"
	"github.com/fuzzgen/fuzzgen/oracle"
)

func TestTrackerCounts(t *testing.T) {
	language := ppl.New(nil)
	tracker := must(gate.NewTracker(pipes(), language, nil, true))
	data, _ := language.DrawDataset(model.NewDraw(1, 0, nil), model.Info{})
	for text, report := range map[string]oracle.Report{
		"source=t | head 2 | head 1":                               {Rows: 1, Verdicts: []oracle.Verdict{{Oracle: "pushdown"}}},
		"source=t | where id in [ source=t | head 1 | fields id ]": {Refusal: "no"},
		"source=t | rename id as x":                                {},
	} {
		report.Case = model.Case{Language: language, Data: data, Query: must(language.Parse(text, data))}
		tracker.Observe(&report)
	}
	got := tracker.Coverage()
	if head := *got.Commands["headCommand"]; head != (sweep.Counts{Cases: 2, Accepted: 1, NonEmpty: 1, Compared: 1}) {
		t.Errorf("head: %+v", head)
	}
	if want := []string{"dedupCommand", "evalCommand", "fieldsCommand", "reverseCommand", "sortCommand", "statsCommand", "whereCommand"}; !slices.Equal(got.Uncompared(), want) {
		t.Errorf("never compared: %v", got.Uncompared())
	}
	if got.Unparsed != 1 || got.UnparsedExample != "source=t | rename id as x" || !slices.Equal(got.Functions.Missed, []string{"abs", "upper"}) ||
		!slices.Contains(got.Rules.Missed, "evalCommand") || slices.Contains(got.Rules.Missed, "nestedCommand") ||
		!slices.Contains(got.Alternatives.Missed, "headCommand: 'from' integerLiteral") {
		t.Errorf("%+v", got)
	}
	if _, err := gate.NewTracker(pipes(), gremlin.New(nil), nil, true); err == nil {
		t.Error("a Gremlin sweep took a PPL grammar")
	}
}

func TestDerivedCases(t *testing.T) {
	derived := func(rounds ...uint64) (texts []string) {
		language := must(gate.NewTracker(pipes(frobnicate...), ppl.New(nil), nil, false)).Language()
		for _, number := range rounds {
			texts = nil
			for _, c := range gen.DrawRound(language, model.Info{}, 1, number).Cases {
				if c.Language != language {
					continue
				}
				text := c.Query.String()
				if texts = append(texts, text); !model.IsUnchecked(c.Query) || strings.Contains(text, "| kmeans") || strings.Contains(text, "| frobnicate") {
					t.Errorf("%s is taken for valid, or has a command that is skipped or not declared", text)
				}
			}
		}
		return texts
	}
	if alone, after := derived(9), derived(0, 1, 2, 3, 4, 5, 6, 7, 8, 9); len(alone) == 0 || !slices.Equal(alone, after) {
		t.Errorf("without guidance, a round gave %q alone and %q after others", alone, after)
	}
}

func TestServerWithoutAGrammar(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(http.StatusBadRequest)
		_, _ = w.Write([]byte(`{"error":"no handler found for uri"}`))
	}))
	defer server.Close()
	if _, err := gate.Open(t.Context(), server.URL, httpapi.Config{}); !errors.Is(err, gate.ErrNotServed) {
		t.Error(err)
	}
}
