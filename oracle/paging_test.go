package oracle_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/enginetest"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/oracle"
)

func TestRangesMustTileOnlyAQueryWithOneOrder(t *testing.T) {
	engine := &tampered{Target: enginetest.Open(t, "tinkergraph")}
	f, err := corpus.Languages{gremlin.New(nil)}.Decode("case", strings.NewReader(threeVertices+"g.V()"))
	must(t, err)
	for _, varies := range []bool{false, true} {
		var first model.Row
		runs := 0
		engine.fault = func(e model.Execution, o *model.Outcome) {
			switch rows := o.Result.Rows; {
			case having("range")(e) && len(rows) > 0:
				rows[0] = first
			case len(rows) > 0:
				if first, runs = rows[0], runs+1; varies && runs%2 == 0 {
					slices.Reverse(rows)
				}
			}
		}
		report, err := (&oracle.Judge{Target: engine}).Case(t.Context(), f.Case, oracle.All)
		if must(t, err); (report.Shows("wrong pages by range") == nil) != varies {
			t.Errorf("where the order varies (%t), the verdicts are %v", varies, report.Verdicts)
		}
	}
}
