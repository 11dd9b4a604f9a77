package export_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/google/go-cmp/cmp"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/export"
	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
)

func pplCase(t *testing.T, rest string) *corpus.File {
	t.Helper()
	return decode(t, "language: ppl\n"+hostileTitle+`indexes:
  t:
    mappings: {properties: {n: {type: long}, k: {type: keyword}, f: {type: float}, s: {type: text}}}
    docs:
    - {n: 9007199254740993, k: "it's \"$HOME\" \\ </script>\né\u007f", f: 0.1, s: b}
    - {n: -1, k: b, f: 0.2}
    - {n: 2, s: a}
`+rest)
}

func openSearch(t *testing.T) (url string, api *httpapi.Client) {
	t.Helper()
	needTools(t, "curl", "jq")
	if url = os.Getenv("FUZZGEN_PPL_URL"); url == "" {
		t.Skip("set FUZZGEN_PPL_URL to a disposable OpenSearch")
	}
	api, err := httpapi.New(httpapi.Config{URL: url})
	must(t, err)
	return url, api
}

func send(t *testing.T, api *httpapi.Client, method, path, body string) string {
	t.Helper()
	answer, err := api.Do(t.Context(), method, path, "application/json", []byte(body))
	must(t, err)
	return string(answer)
}

func pplVerdicts(t *testing.T) []verdict {
	t.Helper()
	return []verdict{
		{pplCase(t, "query: source=t | sort n | fields n, k, f"), 0},
		{pplCase(t, "query: source=t | where n < 0 | fields k\nexpect: {rows: [[b]], pushes: [FILTER]}"), 0},
		{pplCase(t, "query: source=t | where n < 0 | fields k\nexpect: {rows: [[b]], pushes: [AGGREGATION]}"), 1},
		{pplCase(t, "query: source=t | where n > 2 | fields n\nexpect: {rows: [[9007199254740992]]}"), 1},
		{pplCase(t, "query: source=t | where n < 3 | sort n | fields n\nexpect: {rows: [[2], [-1]], ordered: true}"), 1},
		{pplCase(t, "query: source=t | fields n\nexpect: {columns: [m]}"), 1},
		{pplCase(t, "query: source=t\nexpect: {count: 2}"), 1},
	}
}

func TestScriptsOnOpenSearch(t *testing.T) {
	url, api := openSearch(t)
	state := func() string {
		return send(t, api, http.MethodGet, "/_cluster/settings", "") + send(t, api, http.MethodGet, "/_cat/indices/fuzzgen*,theirs?h=index,docs.count&format=json", "")
	}
	send(t, api, http.MethodPut, "/theirs", "{}")
	send(t, api, http.MethodPut, "/_cluster/settings", `{"transient": {"plugins.calcite.pushdown.enabled": false}}`)
	before := state()
	unordered := pplCase(t, "query: source=t | fields n, s\nexpect: {columns: [s, n], rows: [[a, 2], [null, -1], [b, 9007199254740993]]}")
	wantExit(t, 3, unordered, "", url)
	for _, v := range append(pplVerdicts(t), verdict{unordered, 0}) {
		wantExit(t, v.exit, v.File, "", url, "SHARED_CLUSTER=1")
	}
	if after := state(); after != before {
		t.Errorf("the cluster was %s and is %s", before, after)
	}
	send(t, api, http.MethodPut, "/_cluster/settings", `{"transient": {"plugins.calcite.pushdown.enabled": null}}`)
	send(t, api, http.MethodDelete, "/theirs", "")

	send(t, api, http.MethodPut, "/fuzzgen_bug_t", "{}")
	wantExit(t, 3, unordered, "", url, "SHARED_CLUSTER=1")
	send(t, api, http.MethodDelete, "/fuzzgen_bug_t", "") // which fails if the script took it

	for _, f := range findings(t, url, pplCase(t, "query: source=t | where n < 3 | stats count() by span(n, 5)")) {
		wantExit(t, 1, f, "", url)
	}
}

// These findings are made up, so that each kind of check is seen to hold on a sound answer, or to fail on the one that it rules out.
func TestScriptsJudgeEachKindOfFinding(t *testing.T) {
	url, _ := openSearch(t)
	for rest, exit := range map[string]int{
		"query: source=t | where n > 0\nfinding: {oracle: partition, symptom: s}":                                                     0,
		"query: source=t | sort s | fields s, n\nfinding: {oracle: pushdown, symptom: s, difference: columns}":                        0,
		"query: source=t | head 1 | fields s, f\nfinding: {oracle: pushdown, symptom: s, difference: changed, extra: [[z, 0.1]]}":     0,
		"query: source=t | sort s | fields s\nfinding: {oracle: pushdown, symptom: s, difference: order, extra: [null, a, b]}":        1,
		"query: source=t | where n < 0\nfinding: {oracle: shape, symptom: lost pushdown of FILTER, plan: '[PROJECT->[n]]'}":           0,
		"query: source=t | where n < 0\nfinding: {oracle: shape, symptom: undeclared pushdown of FILTER, plan: '[FILTER-><($0, 0)]'}": 1,
	} {
		wantExit(t, exit, pplCase(t, rest), "", url)
	}
}

// restSection is the part of OpenSearch's YAML test language that the export uses.
type restSection struct {
	Skip *struct{ Features []string }
	Do   *struct {
		Headers  map[string]string
		Create   *restCall `yaml:"indices.create"`
		Delete   *restCall `yaml:"indices.delete"`
		Settings *restCall `yaml:"cluster.put_settings"`
		Explain  *restCall `yaml:"ppl.explain"`
		Bulk     *struct {
			Index   string
			Refresh bool
			Body    []string
		}
		PPL *restCall
	}
	IsTrue string `yaml:"is_true"`
	Length map[string]int
	Match  map[string]any
}

type restCall struct {
	Index  string
	Ignore bool `yaml:"ignore_unavailable"`
	Body   map[string]any
}

// restRunner plays sections against a real server.
type restRunner struct {
	*testing.T
	api    *httpapi.Client
	answer any
	failed []string
}

func (r *restRunner) play(section restSection) {
	if do := section.Do; do != nil && do.Bulk != nil {
		send(r.T, r.api, http.MethodPost, "/"+do.Bulk.Index+"/_bulk?refresh=true", strings.Join(do.Bulk.Body, "\n")+"\n")
	} else if do != nil {
		r.call(do.Create, http.MethodPut, "/")
		r.call(do.Delete, http.MethodDelete, "/")
		r.call(do.Settings, http.MethodPut, "/_cluster/settings")
		r.call(do.PPL, http.MethodPost, "/_plugins/_ppl")
		r.call(do.Explain, http.MethodPost, "/_plugins/_ppl/_explain")
	}
	for path, want := range section.Length {
		if got, _ := r.at(path).([]any); len(got) != want {
			r.failed = append(r.failed, fmt.Sprint(path, " is ", got))
		}
	}
	for path, want := range section.Match {
		if pattern, _ := want.(string); strings.HasPrefix(pattern, "/") && regexp.MustCompile(strings.Trim(pattern, "/")).MatchString(fmt.Sprint(r.at(path))) {
			continue
		}
		if diff := cmp.Diff(fmt.Sprint(want), fmt.Sprint(r.at(path))); diff != "" {
			r.failed = append(r.failed, diff)
		}
	}
}

func (r *restRunner) call(c *restCall, method, path string) {
	if c == nil {
		return
	}
	body, err := json.Marshal(c.Body)
	if must(r.T, err); c.Body == nil {
		body = nil
	}
	decoder := json.NewDecoder(strings.NewReader(send(r.T, r.api, method, path+c.Index, string(body))))
	decoder.UseNumber()
	r.answer = nil
	must(r.T, decoder.Decode(&r.answer))
}

func (r *restRunner) at(path string) any {
	value := r.answer
	for key := range strings.SplitSeq(path, ".") {
		if i, err := strconv.Atoi(key); err == nil {
			value = value.([]any)[i]
		} else {
			value = value.(map[string]any)[key]
		}
	}
	return value
}

func TestYAMLRestTestsOnOpenSearch(t *testing.T) {
	_, api := openSearch(t)
	for _, v := range pplVerdicts(t) {
		text := exported(t, export.YAMLRestTest, v.File, "")
		documents := strings.Split(text, "\n---\n")
		r := restRunner{T: t, api: api}
		for _, i := range []int{0, 2, 1} { // the teardown is written second
			var document map[string][]restSection
			must(t, yaml.UnmarshalWithOptions([]byte(documents[i]), &document, yaml.Strict()))
			for _, sections := range document {
				for _, section := range sections {
					r.play(section)
				}
			}
		}
		if min(len(r.failed), 1) != v.exit {
			t.Errorf("%s: want exit %d, and these failed: %q\n%s", v.Query, v.exit, r.failed, text)
		}
	}
}
