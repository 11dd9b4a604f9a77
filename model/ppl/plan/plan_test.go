package plan_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/plan"
)

func scan(pushes string) string {
	return `CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[` + pushes +
		`], OpenSearchRequestBuilder(sourceBuilder={"term":{"k":"it's \"]], SORT->"}}, requestedTotalSize=5)])` + "\n"
}

func tokens(p *model.Plan) string {
	var scans []string
	for _, s := range p.Scans {
		words := []string{s.Source}
		for _, push := range s.Pushed {
			words = append(words, push.Token)
		}
		scans = append(scans, strings.Join(words, " "))
	}
	return strings.Join(scans, "; ")
}

var plans = map[string]string{
	scan(`PROJECT->[k], FILTER->=($0, 'LIMIT->5]], SORT->x'), LIMIT->10000`):                    "t PROJECT FILTER LIMIT",
	scan(`FILTER->=($0, 'it''s, SCRIPT->('), LIMIT->[5 from 2]`):                                "t FILTER LIMIT",
	scan(`FILTER->SEARCH($0, Sarg[(-∞..1), (1..5]; NULL AS TRUE]), RARE_TOP->top 2 k by a,b`):   "t FILTER RARE_TOP",
	scan("SORT->[{\n  \"i\" : {\n    \"order\" : \"asc\"\n  }\n}], FILTER->=($0, 'a\\'), X->1"): "t SORT FILTER X",
	"EnumerableCalc(expr#0=['\n" + "CalciteEnumerableIndexScan(table=[[OpenSearch, x]])'])\n":   "",
	"EnumerableValues(tuples=[[]])\n":                                                           "",
	"EnumerableMergeJoin(condition=[=($0, $1)])\n  EnumerableUncollect\n  " + scan("SORT->[]") +
		"  CalciteEnumerableIndexScan(table=[[OpenSearch, u,v]]): rowcount = 1.0\n": "t SORT; u,v",
}

func TestLiteralsCannotPassForTokens(t *testing.T) {
	for text, want := range plans {
		p, err := plan.Parse(text)
		if err != nil || tokens(p) != want {
			t.Errorf("%s: got %+v, %v; want %s", text, p, err, want)
		}
	}
}

func TestBrokenPlansAreErrors(t *testing.T) {
	whole := scan("PROJECT->[k], FILTER->>($0, 1)")
	for cut := len("CalciteEnumerableIndexScan("); cut < len(whole)-1; cut++ {
		if p, err := plan.Parse(whole[:cut]); err == nil {
			t.Errorf("%q was read as %s", whole[:cut], tokens(p))
		}
	}
	for _, text := range []string{"", `{"error": "no"}`, "calcite: 3", "hello world"} {
		if _, err := plan.ParseSaved([]byte(text)); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestFallback(t *testing.T) {
	p, err := plan.ParseReply([]byte(`{"root": {"name": "ProjectOperator"}}`))
	if err != nil || !p.Fallback {
		t.Errorf("got %+v, %v", p, err)
	}
}

// No literal in upstream's plans looks like a token, so there a plain search is a second opinion.
func TestUpstreamPlans(t *testing.T) {
	const root = "../../../../shared/ppl-upstream/explain"
	if _, err := os.Stat(root); err != nil {
		t.Skip("upstream's explain output is not beside the repository")
	}
	search, read := regexp.MustCompile(`CalciteEnumerableIndexScan|[A-Z_]+->`), 0
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, _ := os.ReadFile(path)
		p, err := plan.ParseSaved(text)
		if errors.Is(err, plan.ErrNoPhysicalPlan) && strings.Contains(path, "simple") {
			return nil
		} else if err != nil {
			t.Errorf("%s: %v", path, err)
			return nil
		}
		var got []string
		for _, s := range p.Scans {
			got = append(got, "CalciteEnumerableIndexScan")
			for _, push := range s.Pushed {
				got = append(got, push.Token+"->")
			}
		}
		if want := search.FindAllString(p.Text, -1); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", path, got, want)
		}
		read++
		return nil
	})
	if t.Logf("read %d plans", read); err != nil || read == 0 {
		t.Fatal(err)
	}
}

func FuzzParse(f *testing.F) {
	for text := range plans {
		f.Add(text, "x")
	}
	f.Fuzz(func(t *testing.T, text, literal string) {
		_, _ = plan.ParseSaved([]byte(text))
		quoted := "'" + strings.ReplaceAll(literal, "'", "''") + "'"
		p, err := plan.Parse(scan("FILTER->=($0, " + quoted + "), LIMIT->1"))
		if err != nil || tokens(p) != "t FILTER LIMIT" {
			t.Errorf("the literal %s gave %+v, %v", quoted, p, err)
		}
	})
}
