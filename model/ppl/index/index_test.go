package index_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/parser"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

func decode(text string) (*index.Dataset, error) {
	file, err := parser.ParseBytes([]byte(text), 0)
	if err != nil {
		return nil, err
	}
	return index.Decode(file.Docs[0].Body)
}

func encode(t *testing.T, data model.Dataset) string {
	t.Helper()
	text, err := yaml.Marshal(data)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestValuesAreTypedAsPPLReturnsThem(t *testing.T) {
	for _, c := range []struct{ spec, raw, typ, want, inexact string }{
		{`{type: long}`, `9007199254740993`, "bigint", `9007199254740993`, ""},
		{`{type: keyword}`, `1.10`, "string", `"1.10"`, ""},
		{`{type: text}`, `007`, "string", `"007"`, ""},
		{`{type: short}`, `"7"`, "smallint", `7`, ""},
		{`{type: float}`, `0.1`, "float", `0.1`, ""},
		{`{type: half_float}`, `1`, "float", `1`, "half_float"},
		{`{type: date}`, `2024-01-01T01:02:03.120+02:00`, "timestamp", `"2023-12-31 23:02:03.12"`, ""},
		{`{type: date}`, `1704067200000`, "timestamp", `"2024-01-01 00:00:00"`, ""},
		{`{type: date, format: yyyy/MM/dd}`, `2024/01/02`, "date", `"2024-01-02"`, ""},
		{`{type: date, format: hour_minute_second}`, `"01:02:03"`, "time", `"01:02:03"`, ""},
		{`{type: ip}`, `"::ffff:1.2.3.4"`, "ip", `"1.2.3.4"`, ""},
		{`{type: keyword, ignore_above: 2}`, `abc`, "string", `"abc"`, "ignore_above"},
		{`{type: keyword}`, `[a, b]`, "string", `["a", "b"]`, "several values"},
		{`{type: nested, properties: {x: {type: double}}}`, `{x: 1}`, "array", `[{"x": 1}]`, ""},
	} {
		data, err := decode("t: {mappings: {properties: {f: " + c.spec + "}}, docs: [{f: " + c.raw + "}]}")
		if err != nil {
			t.Errorf("%s: %v", c.spec, err)
			continue
		}
		f, got := data.Indexes[0].Fields[0], data.Indexes[0].Rows[0][0].String()
		if string(f.Type) != c.typ || got != c.want || !strings.Contains(f.Inexact, c.inexact) || c.inexact == "" && f.Inexact != "" {
			t.Errorf("%s holding %s: %+v, %s", c.spec, c.raw, f, got)
		}
	}
}

func TestFaultsNameLineAndCause(t *testing.T) {
	const head = "t:\n  mappings: {properties: {n: {type: byte}}}\n"
	for text, want := range map[string]string{
		head + "  docs:\n  - {n: 1}\n  - {n: 300}":                    "line 5: index t: field n has type byte, and cannot hold 300",
		head + "  docs:\n  - {m: 1}":                                  "line 4: index t: field m is not in the mappings",
		head + "  doc: []":                                            `line 3: index t: bad key "doc"`,
		head + "  settings: {index: {default_pipeline: p}}":           "setting default_pipeline is not supported",
		head + "  settings: {number_of_shards: many}":                 "number_of_shards must be",
		"t,logs*: {mappings: {properties: {}}}":                       "the name must be",
		"t: {docs: []}":                                               "mappings are missing",
		"t: {mappings: {properties: {a: {type: alias, path: gone}}}}": "not a concrete field",
		"t: {mappings: {properties: {a: {type: interger}}}}":          `unknown type "interger"`,
	} {
		if _, err := decode(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v, want %s", text, err, want)
		}
	}
}

func TestGeneratedDatasetsSurviveTheirFile(t *testing.T) {
	for seed := range uint64(60) {
		data := index.Draw(model.NewDraw(seed, 0, nil))
		if id, _ := data.Indexes[0].Field("id"); !id.Unique {
			t.Errorf("seed %d: id is not unique", seed)
		}
		if data.Size() > 100 {
			continue
		}
		text := encode(t, data)
		if again := encode(t, index.Draw(model.NewDraw(seed, 0, nil))); again != text {
			t.Fatalf("seed %d gave two datasets", seed)
		}
		read, err := decode(text)
		if err != nil || encode(t, read) != text {
			t.Fatalf("seed %d: %v\n%s", seed, err, text)
		}
	}
}

type textQuery struct {
	model.Query
	text string
}

func (q textQuery) String() string { return q.text }

func TestReductionsEndAtThePlainestDataset(t *testing.T) {
	start, err := decode(`
t:
  settings: {number_of_shards: 3}
  mappings: {properties: {id: {type: integer}, fl: {type: float}, ref: {type: alias, path: tk}, tk: {type: text}, o.x: {type: ip}}}
  docs: [{id: 9, fl: 2.5, tk: red oak, o: {x: "::1"}}, {id: 4, fl: -7.25}]
u: {mappings: {properties: {id: {type: integer}}}}`)
	if err != nil {
		t.Fatal(err)
	}
	var data model.Dataset = start
	for steps, reduced := 0, true; reduced; steps++ {
		if steps > 50 {
			t.Fatal("the reductions do not end")
		}
		reduced = false
		for simpler := range data.Reductions(textQuery{text: "source=t | sort - fl, ref"}) {
			data, reduced = simpler, true
			break
		}
	}
	const want = `t:
  mappings:
    properties:
      fl: {type: integer}
      ref: {type: keyword}
  docs:
  - {fl: 2, ref: a}
  - {fl: 1}
`
	if got := encode(t, data); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := data.Keep([]bool{false, true}).(*index.Dataset).Indexes[0].Rows; len(got) != 1 || got[0][0].Int != 1 {
		t.Errorf("Keep left %v", got)
	}
}

func TestEveryFormOfAMappingGivesTheSameData(t *testing.T) {
	const mapping = `{"properties": {"k": {"type": "text", "analyzer": "mine"}, "n": {"type": "long"}}}`
	var first string
	for _, text := range []string{
		mapping,
		"{\"mappings\":\r\n" + mapping + "}\r\n",
		`{".kibana": {"mappings": {"properties": {"z": {"type": "ip"}}}}, "logs-1": {"mappings": ` + mapping +
			`, "settings": {"index": {"uuid": "x", "number_of_shards": "40"}}}}`,
	} {
		m, err := index.ParseMapping([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		got := encode(t, m.Draw(model.NewDraw(1, 0, nil)))
		if first == "" {
			first = got
		}
		if got != first || strings.Contains(got, "mine") || !strings.Contains(got, "- {k: ") {
			t.Errorf("%s gave\n%s", text, got)
		}
	}
	if _, err := index.ParseMapping([]byte(`{"hits": 1}`)); err == nil {
		t.Error("a file without fields was accepted")
	}
}

func TestUpstreamMappings(t *testing.T) {
	paths, _ := filepath.Glob("../../../../shared/ppl-upstream/benchmarks/*/mappings/*.json")
	if len(paths) == 0 {
		t.Skip("upstream's benchmark mappings are not beside the repository")
	}
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		m, err := index.ParseMapping(text)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		for _, f := range m.Draw(model.NewDraw(1, 0, nil)).Indexes[0].Fields {
			if f.Type == index.Unknown {
				t.Errorf("%s: %s has no type", path, f.Path)
			}
		}
	}
}
