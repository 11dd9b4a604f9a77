package ppl

import (
	"fmt"
	"strings"
	"testing"

	yamlparser "github.com/goccy/go-yaml/parser"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

const pushIndexes = `
t: {mappings: {properties: {n: {type: integer}, k: {type: keyword}, txt: {type: text}, tk: {type: text, fields: {raw: {type: keyword}}}}}}
u: {mappings: {properties: {m: {type: integer}}}}`

const pushManifest = `
commands:
  keepCommand: {template: "keep {field}", fields: keep, pushes: [FILTER], then: open}
  mysteryCommand: {template: "mystery {field}", fields: keep}`

// planOf reads scans such as "t FILTER LIMIT; u".
func planOf(scans string) *model.Plan {
	plan := &model.Plan{}
	for text := range strings.SplitSeq(scans, ";") {
		words := strings.Fields(text)
		scan := model.Scan{Source: words[0], Pushed: []model.Push{{Token: pushProject}, {Token: pushLimit, Detail: "10000"}}}
		for _, token := range words[1:] {
			scan.Pushed = append(scan.Pushed, model.Push{Token: token, Detail: "5"})
		}
		plan.Scans = append(plan.Scans, scan)
	}
	return plan
}

func pushDataset(t testing.TB) *index.Dataset {
	t.Helper()
	file, err := yamlparser.ParseBytes([]byte(pushIndexes), 0)
	if err != nil {
		t.Fatal(err)
	}
	data, err := index.Decode(file.Docs[0].Body)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestDiffPushes(t *testing.T) {
	data := pushDataset(t)
	declared, err := manifest.Parse("m.yaml", []byte(pushManifest))
	if err != nil {
		t.Fatal(err)
	}
	const agrees = "[] []"
	for _, c := range []struct{ version, commands, scans, want string }{
		{"", "where n > 1", "t FILTER", agrees},
		{"", "where n > 1", "t", "[FILTER] []"},
		{"", "where tk = 'a'", "t SCRIPT", "[] [SCRIPT]"},
		{"", "where txt = 'a'", "t FILTER", "[SCRIPT] []"},
		{"", "eval x = abs(n) | rename x as y | where y > 1 and k = 'a'", "t SCRIPT", agrees},
		{"", "where query_string(['txt'], 'a') and n > 1", "t", "[FILTER] []"},
		{"", "where like(k, 'a') = false", "t FILTER", agrees},
		{"", "where like(trim(k), '%')", "t FILTER", agrees},
		{"", "stats avg(n) as a by n | sort a", "t AGGREGATION SORT", agrees},
		{"", "stats max(k) by txt | fields txt", "t FILTER", "[] [FILTER]"},
		{"", "graphLookup u start=n edge=m-->m as x", "t; u", "[LIMIT] []"},
		{"", "stats values(n) as v by k | streamstats window=1 count() as c by k", "t; t AGGREGATION", string(byPlanner)},
		{"", "streamstats window=1 count() as c by k | sort n | head 5", "t LIMIT; t", "[] [LIMIT]"},
		{"", "fillnull with 1 in n | stats count() by n", "t", "[AGGREGATION] []"},
		{"", "sort n | transpose | stats count() as c by column, `row 1` | fields column", "t", string(byPlanner)},
		{"", "where n > 1 | eventstats count() as c | head | addcoltotals n", "t FILTER; t FILTER LIMIT", agrees},
		{"", "stats first(n) as x", "t", "[AGGREGATION] []"},
		{"", "stats first(1) as x", "t", agrees},
		{"", "append [ source=u | where false ] | stats count() as c", "t AGGREGATION", agrees},
		{"", "append [ source=u ] | stats count() as c", "t AGGREGATION; u", "[] [AGGREGATION]"},
		{"", "stats count(n), max(n) by k", "t FILTER AGGREGATION", "[] [FILTER]"},
		{"", "lookup u m as n | top k", "t FILTER; u", "[] [FILTER]"},
		{"", "stats count() as c by n, txt | stats sum(c) by n", "t AGGREGATION", agrees},
		{"", "where n > 1 | left join on n = m [ source=u | stats count() as c by m ] | stats count() by k", "t FILTER AGGREGATION", agrees},
		{"", "sort txt | dedup k", "t", "[FILTER] []"},
		{"", "sort n | fields k | transpose", "t", "[SORT] []"},
		{"", "where isnull(txt) | top txt, k", "t FILTER AGGREGATION", agrees},
		{"", "join n [ source=t | dedup k ]", "t; t FILTER", "[AGGREGATION] []"},
		{"", "head 5 | where n > 1", "t LIMIT FILTER", "[] [FILTER]"},
		{"", "head 5 | stats count()", "t LIMIT AGGREGATION", "[] [AGGREGATION]"},
		{"", "sort n | head 5", "t", "[SORT LIMIT] []"},
		{"", "sort n | stats count()", "t AGGREGATION", agrees},
		{"", "sort txt | head 5", "t LIMIT", "[] [LIMIT]"},
		{"", "eval x = upper(k) | sort x", "t", "[SORT_EXPR] []"},
		{"3.3", "eval x = upper(k) | sort x", "t SORT_EXPR", "[] [SORT_EXPR]"},
		{"", "stats count() by txt", "t AGGREGATION", "[] [AGGREGATION]"},
		{"", "stats count() as c by k | where c > 1", "t AGGREGATION FILTER", "[] [FILTER]"},
		{"", "stats count() as c by k | sort c", "t AGGREGATION SORT_AGG_METRICS", "[] [SORT_AGG_METRICS]"},
		{"", "stats bucket_nullable=false count() as c by k | sort c", "t AGGREGATION", "[SORT_AGG_METRICS] []"},
		{"", "top 2 usenull=false k", "t AGGREGATION", "[RARE_TOP] []"},
		{"3.5", "where n > 1 | dedup k", "t FILTER", "[AGGREGATION] []"},
		{"3.5", "sort n | where n > 1 | head 5 | dedup k", "t SORT FILTER LIMIT", agrees},
		{"3.7", "sort n | dedup k", "t SORT FILTER", "[AGGREGATION] []"},
		{"", "eventstats max(n) as m | dedup k", "t AGGREGATION", "[] [AGGREGATION]"},
		{"", "where n > 1 | join on n = m [ source=u | head 5 ]", "u LIMIT SORT; t FILTER SORT", agrees},
		{"", "where n > 1 | join on n = m [ source=u | head 5 ]", "t LIMIT; u FILTER", "[FILTER LIMIT] [LIMIT FILTER]"},
		{"", "where n in [ source=u | fields m ]", "t; u", string(byPlanner)},
		{"", "keep n | head 5", "t LIMIT", "[FILTER] []"},
		{"", "where n > 1 | mystery n", "t", string(byUndeclared)},
	} {
		q, err := New(declared).Parse("source=t | "+c.commands, data)
		if err != nil {
			t.Fatal(err)
		}
		lost, gained, err := q.(*Query).DiffPushes(model.Info{Dialect: model.Version(c.version)}, planOf(c.scans))
		got := fmt.Sprint(lost, gained)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s against %s: got %s, want %s", c.commands, c.scans, got, c.want)
		}
	}
}

func FuzzDiffPushes(f *testing.F) {
	for _, commands := range []string{
		"where like(k) or isnull() | sort str(n)", "eval x = case(), y = span() | stats count(eval(x)), max(y) by span(n, 1) | head 1 from 1",
		"top 1 k by n | where count in (1) | dedup k | join on n = m u", "bin n | chart count() over n by k | appendpipe [ head 1 ]",
	} {
		f.Add(commands)
	}
	data, language := pushDataset(f), New(nil)
	f.Fuzz(func(t *testing.T, commands string) {
		q, err := language.Derived("source=t | "+commands, data)
		if err != nil {
			return
		}
		if _, gained, err := q.(*Query).DiffPushes(model.Info{}, planOf("t NEW_TOKEN")); err == nil && len(gained) == 0 {
			t.Error("an unknown token is not a gain")
		}
	})
}

func TestMistypedTokens(t *testing.T) {
	for token, valid := range map[string]bool{"FILTER": true, "WINDOW": true, "filter": false, "FILTRE": false, "AGREGATION": false, "SORTS": false} {
		m, err := manifest.Parse("m.yaml", []byte("commands:\n  xCommand: {template: x, pushes: ["+token+"]}"))
		if err != nil {
			t.Fatal(err)
		}
		if err := CheckManifest(m); (err == nil) != valid || err != nil && !strings.HasPrefix(err.Error(), "m.yaml:2:") {
			t.Errorf("%s: %v", token, err)
		}
	}
}

func TestEveryCommandDeclaresItsPushes(t *testing.T) {
	for name := range builtIn {
		if _, ok := pushRules[name]; !ok {
			t.Errorf("%s is not in pushRules", name)
		}
	}
}
