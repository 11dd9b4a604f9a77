package ppl

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
)

type caseFile struct {
	Indexes ast.Node      `yaml:"indexes"`
	Query   string        `yaml:"query"`
	Expect  *model.Expect `yaml:"expect"`
}

func TestEvaluatorAgreesWithDeclaredAnswers(t *testing.T) {
	files, _ := filepath.Glob("../../../shared/cases/ppl/*.yaml")
	if dir := os.Getenv("FUZZGEN_PPL_CASES"); dir != "" {
		files, _ = filepath.Glob(filepath.Join(dir, "*.yaml"))
	}
	if len(files) == 0 {
		t.Skip("no case files: set FUZZGEN_PPL_CASES to a folder of them")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			q, c := load(t, New(nil), string(text))
			answer, err := q.Evaluate(model.Info{})
			if err != nil {
				t.Fatal(err)
			}
			for _, table := range answer.Tables {
				if c.Expect == nil {
					break
				}
				if diff := c.Expect.Diff(model.Result{Columns: answer.Columns, Rows: table.Rows()}, q.Contract()); diff != nil {
					t.Errorf("%s: %s", q, diff)
				}
			}
		})
	}
}

func load(t *testing.T, l *Language, text string) (*Query, caseFile) {
	t.Helper()
	var c caseFile
	if err := yaml.Unmarshal([]byte(text), &c); err != nil {
		t.Fatal(err)
	}
	data, err := l.DecodeDataset(c.Indexes)
	if err != nil {
		t.Fatal(err)
	}
	q, err := l.Parse(c.Query, data)
	if err != nil {
		t.Fatalf("%s: %v", c.Query, err)
	}
	return q.(*Query), c
}

const small = `
indexes:
  t:
    mappings: {properties: {id: {type: integer}, n: {type: integer}, k: {type: keyword}}}
    docs: [{id: 1, n: 5, k: a}, {id: 2, n: 5, k: b}, {id: 3, n: -1, k: b}, {id: 4}]
  u:
    mappings: {properties: {id: {type: integer}, m: {type: long}}}
    docs: [{id: 1, m: 9223372036854775807}, {id: 9}]
`

func query(t *testing.T, l *Language, text string) *Query {
	t.Helper()
	quoted, err := yaml.Marshal(map[string]string{"query": text})
	if err != nil {
		t.Fatal(err)
	}
	q, _ := load(t, l, small+string(quoted))
	return q
}

func TestEveryRightAnswerAndNoOther(t *testing.T) {
	for _, c := range []struct {
		query        string
		right, wrong []string
	}{
		{"source=t | sort - n | head 1 | fields id", []string{"[[1]]", "[[2]]"}, []string{"[[3]]", "[[1], [2]]", "[]"}},
		{"source=t | sort n | fields id", []string{"[[4], [3], [1], [2]]", "[[4], [3], [2], [1]]"}, []string{"[[3], [4], [1], [2]]"}},
		{"source=t | dedup k | fields id", []string{"[[2], [1]]", "[[1], [3]]"}, []string{"[[2], [3]]", "[[1], [2], [4]]"}},
		{"source=t | sort - id | dedup k | fields id", []string{"[[1], [3]]"}, []string{"[[1], [2]]"}},
		{"source=t | head 3 | stats sum(n)", []string{"[[9]]", "[[10]]", "[[4]]"}, []string{"[[5]]", "[[null]]"}},
		{"source=t | head 3 | where n = 5 | fields k", []string{"[[a]]", "[[b]]", "[[b], [a]]"}, []string{"[]", "[[a], [a]]"}},
		{"source=t | top 1 showcount=false n", []string{"[[5]]"}, []string{"[[-1]]"}},
		{"source=t | where n not in [ source=u | fields m ] | fields id", []string{"[]"}, []string{"[[1], [2], [3]]"}},
		{"source=t | where not exists [ source=u | where id = n + 2 ] | fields id", []string{"[[1], [2], [4]]"}, []string{"[[1], [2]]"}},
		{"source=t NOT k=a | fields id", []string{"[[2], [3], [4]]"}, []string{"[[2], [3]]"}},
		{"source=u | where id = 1 | eval x = m + 1 | fields x", []string{"[[9.223372036854775808e+18]]"}, []string{"[[-9223372036854775808]]"}},
		{"SEARCH index = `t` /* all */\n| WHERE `k` == \"b\" // only\n| STATS COUNT( )", []string{"[[2]]"}, []string{"[[4]]"}},
	} {
		answer, err := query(t, New(nil), c.query).Evaluate(model.Info{})
		if err != nil {
			t.Fatalf("%s: %v", c.query, err)
		}
		for _, text := range slices.Concat(c.right, c.wrong) {
			got := model.Result{Columns: answer.Columns}
			if err := yaml.Unmarshal([]byte(text), &got.Rows); err != nil {
				t.Fatal(err)
			}
			if diff := answer.Diff(got); (diff == nil) != slices.Contains(c.right, text) {
				t.Errorf("%s: %s is judged with the difference %v", c.query, text, diff)
			}
		}
	}
}

func TestAQualifierIsNotQuoted(t *testing.T) {
	for name, want := range map[string]string{"l.row 5": "l.`row 5`", "sum(o.x)": "`sum(o.x)`", "o.x": "o.x"} {
		w := printer{qualified: true}
		if w.reference(name); w.String() != want {
			t.Errorf("%s is spelled %s", name, w.String())
		}
	}
}

func TestContract(t *testing.T) {
	for text, want := range map[string]model.Contract{
		"source=t | sort id | head 2 | fields k":          {Ordered: true},
		"source=t | sort n | head 2 | fields n, k":        {SortedBy: []string{"n"}, Loose: []string{"k"}},
		"source=t | head 2":                               {Fixed: model.FixedCount, Reason: byChoice},
		"source=t | head 2 | where n > 0":                 {Fixed: model.FixedNothing, Reason: byChoice},
		"source=t | eval r = rand() | fields id, r":       {Loose: []string{"r"}},
		"source=t | eval r = sha2(k, 256) | fields id, r": {},
		"source=t | frobnicate k | stats count() by k":    {Fixed: model.FixedNothing, Reason: byNoModel},
	} {
		got := query(t, New(nil), text).Contract()
		if got.Fixed != want.Fixed || got.Reason != want.Reason || got.Ordered != want.Ordered ||
			!slices.Equal(got.Loose, want.Loose) || !slices.Equal(got.SortedBy, want.SortedBy) {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}

func TestWrongQueriesAreErrors(t *testing.T) {
	data := query(t, New(nil), "source=t").catalog.data
	for _, text := range []string{
		"", "where n > 1", "source=nowhere", "source=t | fields k | where n > 1", "source=t | where (n > 1", "source=t | where k = 'a",
		"source=t | ml action='train'", "source=t | append [ source=u | KMEANS ]",
	} {
		if _, err := New(nil).Parse(text, data); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestRenderMapsEveryIndex(t *testing.T) {
	data := query(t, New(nil), "source=t").catalog.data
	for text, want := range map[string]string{
		"source=t | where k = 'source=t' | eval source = n":         "source=p_t | where k = 'source=t' | eval source = n",
		"search k=a INDEX = `t`, u | frobnicate [ source=u ]":       "search k=a INDEX = p_t, p_u | frobnicate [ source=p_u ]",
		"source=t | join on t.id = u.id u":                          "source=p_t as t | join on t.id = u.id p_u as u",
		"source=t | left join right=r on n = m [ source=u ]":        "source=p_t | left join right=r on n = m [ source=p_u ]",
		"source=t | join on n = m [ source=u | head 1 ] | fields n": "source=p_t | join on n = m [ source=p_u | head 1 ] as u | fields n",
		"source=t | join type=left id u | lookup u id as n":         "source=p_t | join type=left id p_u | lookup p_u id as n",
		"| union maxout=3 t, [ search source=u ] u":                 "| union maxout=3 p_t, [ search source=p_u ] p_u",
		"explain cost source=logs-2024.01*":                         "explain cost source=`p_logs-2024.01*`",
		"head index = t source = u":                                 "head index = p_t source = p_u",
		"source=[ t, u ] | appendpipe [ eval index = t ]":           "source=[ p_t, p_u ] | appendpipe [ eval index = t ]",
		"source=t | appendpipe [ where n in [ source=u ] ]":         "source=p_t | appendpipe [ where n in [ source=p_u ] ]",
		"describe t . a , u":                                        "describe p_t.a , p_u",
		"describe t":                                                "describe p_t",
	} {
		q, err := New(nil).Derived(text, data)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if got := q.(*Query).Render(func(name string) string { return "p_" + name }); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestDeclaredCommand(t *testing.T) {
	m, err := manifest.Parse("m.yaml", []byte(`commands:
  dedupCommand: {skip: not here}
  frobnicateCommand:
    template: "frobnicate {field:number} as {name}"
    fields: {add: {$name: long}}
    rows: keep
    order: keep
    refusals: [{message: cannot frobnicate this, reason: documented}]
`))
	if err != nil {
		t.Fatal(err)
	}
	l := New(m)
	q := query(t, l, "source=t | sort id | frobnicate n as z | where z > 1")
	if _, refused := q.Refuses("we cannot frobnicate this field", ""); q.Unchecked() || !q.Contract().Ordered || !refused {
		t.Errorf("contract %+v, unchecked %v, refused %v", q.Contract(), q.Unchecked(), refused)
	}
	var steps []string
	for i := range uint64(300) {
		steps = append(steps, l.DrawCase(model.NewDraw(1, i, nil), q.catalog.data, model.Info{}).Query.Steps()...)
	}
	if !slices.Contains(steps, "frobnicate") {
		t.Error("the declared command is never generated")
	}
	if slices.Contains(steps, "dedup") {
		t.Error("the skipped command is generated")
	}
}
