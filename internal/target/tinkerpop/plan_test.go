package tinkerpop

import (
	"strings"
	"testing"
)

func TestPlansSayWhatEachScanTookOver(t *testing.T) {
	for text, want := range map[string]string{
		"[HugeGraphStep(vertex,[]), HasStep([age.gte(60)])]":                               "Graph:",
		"[HugeGraphStep(vertex,[p00010]), HasStep([~label.neq(robot)])]":                   "Graph:IDS",
		"[HugeGraphStep(Vertex,[~label.eq(person), age.gte(30)])]":                         "Graph:FILTER",
		"[HugeGraphStep(Vertex,[v1],[n.within([1, 2])])]":                                  "Graph:IDS,FILTER",
		"[TinkerGraphStep(vertex,[n.or(lt(1), gt(2))]), VertexStep(OUT,vertex)]":           "Graph:FILTER",
		"[HugeGraphStep(vertex,[a]), HugeVertexStep(OUT,[flow],Edge,[asset.eq(ETC)])]":     "Graph:IDS Vertex:FILTER",
		"[HugeGraphStep(vertex,[a]), HugeVertexStep(OUT,[flow],edge), HasStep([a.eq(1)])]": "Graph:IDS Vertex:",
	} {
		var scans []string
		for _, scan := range parsePlan(text).Scans {
			var tokens []string
			for _, push := range scan.Pushed {
				tokens = append(tokens, push.Token)
			}
			scans = append(scans, scan.Source+":"+strings.Join(tokens, ","))
		}
		if got := strings.Join(scans, " "); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
