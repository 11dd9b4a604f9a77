package export_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/export"
)

func TestRefusesWhatCouldNotFail(t *testing.T) {
	for _, test := range []struct {
		form export.Form
		file *corpus.File
		want string
	}{
		{export.JUnit, pplCase(t, "query: source=t"), "junit for Gremlin"},
		{export.YAMLRestTest, smallCase(t, "query: g.V()"), "yaml-rest-test is for PPL"},
		{export.YAMLRestTest, pplCase(t, "query: source=t | where k = '${x}'"), "for a variable"},
		{export.Curl, smallCase(t, "query: g.V()\npage_size: 1\nfinding: {oracle: paging, symptom: s, wrong: paged by REST cursor}"), "only fuzzgen check"},
		// Either vertex is a right answer, so neither can be ruled out.
		{export.Curl, smallCase(t, `query: g.V().limit(1)
expect: {count: 1}
finding: {oracle: pushdown, symptom: s, difference: changed, missing: ["v[a]"], extra: ["v[b]"]}`), "only fuzzgen check"},
	} {
		if _, err := export.As(test.form, test.file, ""); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s as %s: got %v, want %q", test.file.Query, test.form, err, test.want)
		}
	}
}

func TestRulesOutOnlyImpossibleRows(t *testing.T) {
	f := smallCase(t, `query: g.V().limit(1)
expect: {count: 1}
finding: {oracle: pushdown, symptom: s, difference: changed, missing: ["v[a]"], extra: ["v[c]"]}`)
	if text := exported(t, export.JUnit, f, ""); !strings.Contains(text, `indexOf("v[c]", got, false) < 0`) || strings.Contains(text, "v[a]") {
		t.Error(text)
	}
}

func TestIssue(t *testing.T) {
	text := exported(t, export.Issue, smallCase(t, hostileTitle+`fails_on: [hugegraph-1.7]
query: g.V('a', 'b').skip(2)
expect: {values: []}
finding: {oracle: pushdown, symptom: s, difference: extra, message: an extra row, extra: ["v[b]"], cure: SomeStrategy, plan: "[Pushed]"}`), "")
	for _, want := range []string{
		"# ```` it's $(exit 9) \"so\"\\nexit 9", "Seen on `hugegraph-1.7`", "graph.schema().edgeLabel('k').link('p', 'p').create()",
		"add('b', graph.addVertex(T.label, 'p', T.id, 'b'))", "g.V('a', 'b').skip(2).toList()", "## Expected\n\n```text\nno rows\n",
		"```diff\n+ \"v[b]\"\n", "Without `SomeStrategy`", "[Pushed]", "````yaml\nformat: 1\n",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the issue lacks %q:\n%s", want, text)
		}
	}
}

func TestScriptsPassShellCheck(t *testing.T) {
	if _, err := exec.LookPath("shellcheck"); err != nil {
		t.Skip("shellcheck is not installed")
	}
	for engine, f := range map[string]*corpus.File{
		"": pplVerdicts(t)[1].File, "hugegraph": richCase(t, "query: g.V()"), "janusgraph": richCase(t, "query: g.V()"),
	} {
		lint := exec.CommandContext(t.Context(), "shellcheck", "--severity=warning", "-")
		lint.Stdin = strings.NewReader(exported(t, export.Curl, f, engine))
		if out, err := lint.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, out)
		}
	}
}
