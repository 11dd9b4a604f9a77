package opensearch

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

var (
	comment    = regexp.MustCompile(`(?s)/\*.*?\*/`)
	benchIndex = regexp.MustCompile(`source ?= ?(big5|hits)`)
)

func TestLiveBenchmarkPlansAreAsDeclared(t *testing.T) {
	url := liveURL(t)
	mappings, _ := filepath.Glob("../../../../shared/ppl-upstream/benchmarks/*/mappings/*.json")
	if len(mappings) == 0 {
		t.Skip("upstream's benchmarks are not beside the repository")
	}
	target, judged := open(t, clientOf(t, url)), 0
	for _, path := range mappings {
		text, _ := os.ReadFile(path)
		mapping, err := index.ParseMapping(text)
		if err != nil {
			t.Fatal(err)
		}
		data := mapping.Draw(model.NewDraw(1, 0, nil))
		if err := target.Load(t.Context(), data); err != nil {
			t.Fatal(err)
		}
		files, _ := filepath.Glob(filepath.Join(path, "../../queries/*.ppl"))
		for _, file := range files {
			t.Run(filepath.Base(file), func(t *testing.T) {
				checkPlan(t, target, data, file)
				judged++
			})
		}
	}
	if t.Logf("%d plans were judged", judged); judged < 95 {
		t.Error("the declarations abstain too often")
	}
}

func checkPlan(t *testing.T, target model.Target, data model.Dataset, file string) {
	text, _ := os.ReadFile(file)
	// Upstream pastes these files into JSON strings.
	source := strings.NewReplacer(`\"`, `"`, `\\`, `\`).Replace(comment.ReplaceAllString(string(text), ""))
	q, err := ppl.New(nil).Parse(benchIndex.ReplaceAllString(source, "source=t"), data)
	if err != nil {
		t.Fatal(err)
	}
	outcomes, err := target.Run(t.Context(), []model.Execution{{Query: q, Explain: true}})
	if err != nil {
		t.Fatal(err)
	}
	if failure := outcomes[0].Failure; failure != nil {
		t.Skip("the server fails to plan it: ", failure.Detail)
	}
	lost, gained, err := q.(model.PushPredictor).DiffPushes(target.Info(), outcomes[0].Plan)
	if err != nil {
		t.Skip(err)
	}
	if len(lost)+len(gained) > 0 {
		t.Errorf("lost %v and gained %v in\n%s", lost, gained, outcomes[0].Plan.Text)
	}
}
