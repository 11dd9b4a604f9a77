package corpus

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/google/go-cmp/cmp"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/model/input"
	"github.com/fuzzgen/fuzzgen/model/manifest"
	"github.com/fuzzgen/fuzzgen/model/ppl"
)

var bothLanguages = Languages{gremlin.New(&manifest.Manifest{}), ppl.New(&manifest.Manifest{})}

func samples(tb testing.TB, pattern string) map[string]string {
	tb.Helper()
	names, _ := filepath.Glob(pattern)
	texts := map[string]string{}
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			tb.Fatal(err)
		}
		texts[name] = string(text)
	}
	return texts
}

// rewritten reads a case file and writes it again.
func rewritten(t *testing.T, text string) string {
	t.Helper()
	f, err := bothLanguages.Decode("case.yaml", strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v in\n%.2000s", err, text)
	}
	encoded, err := f.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

// These files stand for those that users have kept. Never edit them: add a sample for a new format.
func TestFormatOneOpensWhole(t *testing.T) {
	texts := samples(t, "testdata/format1-*.yaml")
	if len(texts) != len(bothLanguages) {
		t.Fatal("each language needs a sample")
	}
	for name, text := range texts {
		var want, got map[string]any
		if err := yaml.Unmarshal([]byte(text), &want); err != nil {
			t.Fatal(err)
		}
		if err := yaml.Unmarshal([]byte(rewritten(t, text)), &got); err != nil {
			t.Fatal(err)
		}
		got["format"] = want["format"]
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestSharedCasesSurviveWriting(t *testing.T) {
	texts := samples(t, "../../shared/cases/*/*.yaml")
	if len(texts) == 0 {
		t.Skip("there is no ../shared/cases beside the repository")
	}
	for name, text := range texts {
		t.Run(filepath.Base(name), func(t *testing.T) { survivesWriting(t, text) })
	}
}

func survivesWriting(t *testing.T, text string) {
	t.Helper()
	once := rewritten(t, text)
	if diff := cmp.Diff(once, rewritten(t, once)); diff != "" {
		t.Fatal(diff)
	}
	type content struct {
		About
		Query  string
		Size   int
		Expect *model.Expect
	}
	read := func(text string) content {
		f, _ := bothLanguages.Decode("case.yaml", strings.NewReader(text))
		return content{f.About, f.Query.String(), f.Data.Size(), f.Expect}
	}
	sameValue := cmp.Comparer(func(a, b model.Value) bool { return a.Kind == b.Kind && model.Compare(a, b) == 0 })
	noneIsEmpty := cmp.FilterValues(func(a, b []string) bool { return len(a)+len(b) == 0 }, cmp.Ignore())
	if diff := cmp.Diff(read(text), read(once), sameValue, noneIsEmpty); diff != "" {
		t.Fatal(diff)
	}
}

func TestAnyColumnNameSurvivesWriting(t *testing.T) {
	for _, name := range []string{`span(n,5)`, `items[0]`, `doc{a}`, `ratio:x`, `really?`, `count #1`, `it's \"so\"`, `null`, `Infinity`, `1e3`, ``} {
		survivesWriting(t, `{"language": "ppl", "indexes": {"t": {"mappings": {"properties": {}}}}, "query": "source=t",
			"fails_on": ["`+name+`"], "expect": {"columns": ["`+name+`", "b"], "rows": [["`+name+`", 2]], "pushes": []}}`)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, text := range samples(t, "testdata/format1-*.yaml") {
		asJSON, err := yaml.YAMLToJSON([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		utf16 := []byte{0xff, 0xfe}
		for _, r := range text {
			utf16 = append(utf16, byte(r), byte(r>>8))
		}
		for how, variant := range map[string]string{
			"CRLF":                strings.ReplaceAll(text, "\n", "\r\n"),
			"byte-order mark":     "\ufeff" + text,
			"UTF-16":              string(utf16),
			"comments":            "# A case\n---\n" + strings.ReplaceAll(text, "\n", " # so\n"),
			"no final line break": strings.TrimSpace(text),
			"JSON":                string(asJSON),
			"unquoted":            strings.NewReplacer(`"2024-03-01"`, "2024-03-01", `"2020-01-02T00:00:00.000Z"`, "2020-01-02", `"on"`, "on", `"no"`, "no").Replace(text),
		} {
			if diff := cmp.Diff(rewritten(t, text), rewritten(t, variant)); diff != "" {
				t.Errorf("%s, %s:\n%s", name, how, diff)
			}
		}
	}
}

func TestMergeKeysAndLeadingZeros(t *testing.T) {
	withVertices := func(vertices string) string {
		return "language: gremlin\nquery: g.V()\ngraph: {vertex_labels: {p: []}, vertices: [" + vertices + "]}\n"
	}
	want := rewritten(t, withVertices(`{id: "007", label: p}, {id: b, label: p}, {id: c, label: p}`))
	if diff := cmp.Diff(want, rewritten(t, withVertices(`&v {id: "007", label: p}, {<<: *v, id: b}, {<<: [{id: c}, *v]}`))); diff != "" {
		t.Error(diff)
	}
	_, err := bothLanguages.Decode("case.yaml", strings.NewReader(withVertices("{id: 007, label: p}")))
	if err == nil || !strings.HasPrefix(err.Error(), "case.yaml:3: 007 may be text") {
		t.Error(err)
	}
}

func TestRefusesOutsizeFiles(t *testing.T) {
	laughs := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for _, n := range []string{"01", "12", "23", "34", "45", "56", "67"} {
		laughs += "a" + n[1:] + ": &a" + n[1:] + " [" + strings.Repeat("*a"+n[:1]+", ", 9) + "*a" + n[:1] + "]\n"
	}
	for want, text := range map[string]string{
		"case.yaml:1: this is nested too deeply": "a: " + strings.Repeat("[", 10_000),
		"case.yaml:2: this is nested too deeply": "a:\n" + strings.Repeat("- ", 50_000) + "x",
		"more than a million values":             laughs,
		"32 MiB at most":                         strings.Repeat("#", int(input.Written)+1),
	} {
		if _, err := bothLanguages.Decode("case.yaml", strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, text := range samples(f, "testdata/*.yaml") {
		f.Add([]byte(text))
	}
	f.Add([]byte("language: gremlin\ngraph: {vertex_labels: {p: &k []}, vertices: [&v {id: a, label: p}, {<<: *v, id: b}]}\nquery: >\n  g.V()\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		if _, err := bothLanguages.Decode("case.yaml", bytes.NewReader(text)); err == nil {
			survivesWriting(t, string(text))
		} else if !strings.HasPrefix(err.Error(), "case.yaml:") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}

func TestTextStaysAsItIsWritten(t *testing.T) {
	const file = `{language: gremlin, title: %[1]s, fails_on: [%[1]s], query: g.V(), graph: {keys: {%[1]s: int}, vertex_labels: {%[1]s: [%[1]s]},
  indexes: [{label: %[1]s, keys: [%[1]s], type: range}], vertices: [{id: %[1]s, label: %[1]s, properties: {%[1]s: 1}}]}}`
	for _, text := range []string{"1.10", "2.0", "0x1F", "1_000", "+5", "True", "1.5e3", ".inf"} {
		want := rewritten(t, fmt.Sprintf(file, strconv.Quote(text)))
		if diff := cmp.Diff(want, rewritten(t, fmt.Sprintf(file, text))); diff != "" {
			t.Errorf("%s:\n%s", text, diff)
		}
	}
	_, err := bothLanguages.Decode("case.yaml", strings.NewReader("language: gremlin\nexpect: {count: 2.5}"))
	if err == nil || !strings.HasPrefix(err.Error(), "case.yaml:2: 2.5 is of the wrong type") {
		t.Error(err)
	}
}

func TestMarkFixedLeavesAReadableFile(t *testing.T) {
	const rest = "language: gremlin\ngraph: {vertex_labels: {p: []}}\nquery: g.V()\n"
	for text, kept := range map[string]string{
		"status: open # since May\n" + rest:                                "status: fixed # since May\n",
		"# mine\r\n" + strings.ReplaceAll(rest, "\n", "\r\n"):              "# mine\r\n",
		"\ufeffstatus: open\n" + rest:                                      "",
		"'status': open\n" + rest:                                          "",
		`{"language": "gremlin", "graph": {"keys": {}}, "query": "g.V()"}`: "",
	} {
		name := filepath.Join(t.TempDir(), "case.yaml")
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		f, err := bothLanguages.Read(name)
		if err == nil {
			err = f.MarkFixed()
		}
		if err == nil {
			f, err = bothLanguages.Read(name)
		}
		if after, _ := os.ReadFile(name); err != nil || f.Status != Fixed || !strings.HasPrefix(string(after), kept) {
			t.Errorf("%q became %q: %v", text, after, err)
		}
	}
}
