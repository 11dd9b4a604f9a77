package gremlin_test

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/internal/realgrammar"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// TestTheEvaluatorAgreesWithTinkerPopsScenarios runs each scenario over the modern graph that uses only modelled steps.
func TestTheEvaluatorAgreesWithTinkerPopsScenarios(t *testing.T) {
	for _, version := range []model.Version{"3.7.4", "3.8.0"} {
		t.Run(string(version), func(t *testing.T) {
			jar, err := zip.OpenReader(realgrammar.Jar(t, "org.apache.tinkerpop", "gremlin-test", string(version)))
			if err != nil {
				t.Fatal(err)
			}
			defer jar.Close()
			graph, ran := readModern(t, jar), 0
			features, _ := fs.Glob(jar, "org/apache/tinkerpop/gremlin/test/features/*/*.feature")
			for _, name := range features {
				text, err := fs.ReadFile(jar, name)
				if err != nil {
					t.Fatal(err)
				}
				for _, scenario := range strings.Split(string(text), "Scenario:")[1:] {
					checked, fault := graph.check(scenario, model.Info{Engine: "tinkergraph", Dialect: version})
					if fault != "" {
						t.Errorf("%s: %s: %s", path.Base(name), strings.Fields(scenario)[0], fault)
					}
					if checked {
						ran++
					}
				}
			}
			if t.Logf("%d scenarios ran", ran); ran < 200 {
				t.Errorf("only %d scenarios ran", ran)
			}
		})
	}
}

// modern is TinkerPop's sample graph, with the names by which scenarios refer to its elements.
type modern struct {
	*gremlin.Graph
	ids map[string]string
}

func readModern(t *testing.T, jar fs.FS) modern {
	text, err := fs.ReadFile(jar, "org/apache/tinkerpop/gremlin/structure/io/graphson/tinkerpop-modern-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	type vertex struct {
		ID         int
		Label      string
		Properties map[string][]struct{ Value json.RawMessage }
		OutE       map[string][]struct {
			ID, InV    int
			Properties json.RawMessage
		}
	}
	var all []vertex
	names := map[int]string{}
	for line := range strings.Lines(strings.TrimSpace(string(text))) {
		var v vertex
		if err := json.Unmarshal([]byte(line), &v); err != nil {
			t.Fatal(err)
		}
		all, names[v.ID] = append(all, v), strings.Trim(string(v.Properties["name"][0].Value), `"`)
	}
	m := modern{ids: map[string]string{}}
	var vertices, edges strings.Builder
	for _, v := range all {
		m.ids["v["+names[v.ID]+"]"] = strconv.Itoa(v.ID)
		fmt.Fprintf(&vertices, "- {id: %d, label: %s, properties: {", v.ID, v.Label)
		for key, values := range v.Properties {
			fmt.Fprintf(&vertices, "%s: %s, ", key, values[0].Value)
		}
		vertices.WriteString("}}\n")
		for label, out := range v.OutE {
			for _, e := range out {
				m.ids[fmt.Sprintf("e[%s-%s->%s]", names[v.ID], label, names[e.InV])] = fmt.Sprint("e", e.ID)
				fmt.Fprintf(&edges, "- {id: e%d, label: %s, from: %d, to: %d, properties: %s}\n", e.ID, label, v.ID, e.InV, e.Properties)
			}
		}
	}
	m.Graph = decodeGraph(t, `
keys: {name: string, age: int, lang: string, weight: double}
vertex_labels: {person: {keys: [name, age], ids: number}, software: {keys: [name, lang], ids: number}}
edge_labels: {knows: {from: person, to: person, keys: [weight]}, created: {from: person, to: software, keys: [weight]}}
vertices:
`+vertices.String()+"edges:\n"+edges.String())
	return m
}

var (
	traversalForm = regexp.MustCompile(`(?s)the traversal of\s+"""(.*?)"""`)
	parameterForm = regexp.MustCompile(`using the parameter (\w+) defined as "(.*)"`)
	elementForm   = regexp.MustCompile(`\b[ve]\[[^\]]*\]($|[^.]|\.sid)`)
	outcomeForm   = regexp.MustCompile(`the result should (be unordered|be ordered|be of|be empty|have a count of (\d+))`)
	rowForm       = regexp.MustCompile(`(?m)^\s*\| (.*?) *\|\s*$`)
	notationForm  = regexp.MustCompile(`^(d|v|e|l|s|p|m|str|vp|prop)\[(.*)\](?:\.(\w+))?$`)
)

func (m modern) check(scenario string, target model.Info) (checked bool, fault string) {
	query, outcome := traversalForm.FindStringSubmatch(scenario), outcomeForm.FindStringSubmatch(scenario)
	if query == nil || outcome == nil || !strings.Contains(scenario, "the modern graph") || !strings.Contains(scenario, "iterated to list") {
		return false, ""
	}
	text := query[1]
	for _, parameter := range parameterForm.FindAllStringSubmatch(scenario, -1) {
		// The suite lets an engine take an element, or its id as a string, for an id. The model does not.
		if value, ok := m.value(parameter[2]); ok && !elementForm.MatchString(parameter[2]) {
			text = regexp.MustCompile(`\b`+parameter[1]+`\b`).ReplaceAllLiteralString(text, value.String())
		}
	}
	q, err := language.Parse(text, m.Graph)
	if err != nil {
		return false, ""
	}
	answer, err := q.(model.Evaluator).Evaluate(target)
	if err != nil {
		return false, ""
	}
	var rows []model.Value
	for i, row := range rowForm.FindAllStringSubmatch(scenario, -1) {
		value, ok := m.value(row[1])
		if !ok {
			return false, ""
		}
		if i > 0 { // the first is the heading
			rows = append(rows, value)
		}
	}
	return true, disagreement(answer, outcome, model.SingleColumn(rows))
}

func disagreement(answer *model.Answer, outcome []string, rows []model.Row) string {
	for _, table := range answer.Tables {
		ours := table.Rows()
		var diff *model.Difference
		switch outcome[1] {
		case "be ordered":
			diff = table.Diff(rows)
		case "be unordered", "be empty":
			var pools model.Tie
			for _, tie := range table {
				pools = append(pools, tie...)
			}
			diff = model.Table{pools}.Diff(rows)
		case "be of":
			for _, row := range ours {
				if missing := (model.Table{{{Rows: rows, Take: 1}}}).Diff([]model.Row{row}); missing != nil {
					diff = missing
				}
			}
		default:
			if strconv.Itoa(len(ours)) != outcome[2] {
				continue
			}
		}
		if diff == nil {
			return ""
		}
	}
	return fmt.Sprintf("the result should %s %v, and ours is %v", outcome[1], rows, answer.Tables[0].Rows())
}

// value reads the suite's notation. It reports false for what a result cannot hold.
func (m modern) value(text string) (model.Value, bool) {
	parts := notationForm.FindStringSubmatch(text)
	switch {
	case text == "null":
		return model.Value{}, true
	case text == "true" || text == "false":
		return model.BoolOf(text == "true"), true
	case parts == nil:
		return model.StringOf(text), true
	}
	switch kind, inner := parts[1], parts[2]; kind {
	case "d":
		if n, err := strconv.ParseInt(inner, 10, 64); err == nil {
			return model.IntOf(n), true
		}
		f, err := strconv.ParseFloat(inner, 64)
		return model.FloatOf(f), err == nil
	case "v", "e":
		id := m.ids[kind+"["+inner+"]"]
		if n, err := strconv.ParseInt(id, 10, 64); parts[3] != "" && err == nil {
			return model.IntOf(n), true
		} else if parts[3] != "" {
			return model.StringOf(id), true
		}
		return model.StringOf(kind + "[" + id + "]"), true
	case "l", "s", "p":
		var items []string
		for item := range strings.FieldsFuncSeq(inner, func(r rune) bool { return r == ',' }) {
			items = append(items, strings.TrimSpace(item))
		}
		return m.container(model.ListOf, items)
	case "m":
		return m.fromJSON(json.RawMessage(strings.ReplaceAll(inner, `\"`, `"`)))
	}
	return model.Value{}, false
}

func (m modern) container(of func(...model.Value) model.Value, items []string) (model.Value, bool) {
	values := make([]model.Value, len(items))
	for i, item := range items {
		var ok bool
		if values[i], ok = m.value(item); !ok {
			return model.Value{}, false
		}
	}
	return of(values...), true
}

func (m modern) fromJSON(text json.RawMessage) (model.Value, bool) {
	var entries map[string]json.RawMessage
	if json.Unmarshal(text, &entries) != nil {
		return model.Value{}, false
	}
	var items []string
	for key, raw := range entries {
		var list []string
		item := string(raw)
		if json.Unmarshal(raw, &item) != nil && json.Unmarshal(raw, &list) == nil {
			item = "l[" + strings.Join(list, ",") + "]"
		} else if _, err := strconv.ParseFloat(string(raw), 64); err == nil {
			item = "d[" + item + "]"
		}
		items = append(items, key, item)
	}
	return m.container(model.MapOf, items)
}
