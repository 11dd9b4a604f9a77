package ppl

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var (
	workedExample = regexp.MustCompile("(?s)```ppl\n([^`]*(?:`[^`]+`[^`]*)*)```[^`]*(?:`[^`\n]+`[^`]*)*```text\nfetched rows[^\n]*\n(.*?)```")
	dataFile      = regexp.MustCompile(`'(\w+)': '(\w+\.json)'`)
	isoTime       = regexp.MustCompile(`^\d{4}-\d\d-\d\dT`)
)

// TestManual holds the evaluator against the worked examples of the PPL user manual.
func TestManual(t *testing.T) {
	root := os.Getenv("FUZZGEN_PPL_SOURCE")
	if root == "" {
		t.Skip("set FUZZGEN_PPL_SOURCE to a checkout of opensearch-project/sql")
	}
	l, data, tested := New(nil), manualData(t, filepath.Join(root, "doctest")), read(t, filepath.Join(root, "docs/category.json"))
	pages, _ := filepath.Glob(filepath.Join(root, "docs/user/ppl/*/*.md"))
	counts := map[string]int{}
	for _, page := range pages {
		// The pages that the project does not run hold examples that it has not kept up.
		if !strings.Contains(tested, filepath.Base(filepath.Dir(page))+"/"+filepath.Base(page)) {
			continue
		}
		for _, example := range workedExample.FindAllStringSubmatch(read(t, page), -1) {
			counts[checkExample(t, l, data, example[1], example[2])]++
		}
	}
	t.Logf("examples: %v", counts)
	if counts["agreed"] < 100 {
		t.Error("too few examples ran")
	}
}

func checkExample(t *testing.T, l *Language, data *index.Dataset, text, table string) string {
	t.Helper()
	q, err := l.Parse(text, data)
	if err != nil {
		if !strings.Contains(err.Error(), "no index") {
			t.Errorf("%s: %v", text, err)
		}
		return "without data"
	}
	answer, err := q.(*Query).Evaluate(model.Info{})
	if err != nil {
		t.Logf("%v: %s", err, strings.Join(strings.Fields(text), " "))
		return "abstained"
	}
	shown, ok := shownResult(table, answer.Columns)
	if !ok {
		return "unreadable"
	}
	for i, table := range answer.Tables {
		answer.Tables[i] = (&run{}).mapRows(table, trimmed)
	}
	if diff := answer.Diff(shown); diff != nil {
		t.Errorf("%s%s", text, diff)
		return "disagreed"
	}
	if q.(*Query).Unchecked() {
		return "agreed in part"
	}
	return "agreed"
}

// trimmed drops what a printed table cannot show.
func trimmed(row model.Row) model.Row {
	row = slices.Clone(row)
	for i := range row {
		row[i].Text = strings.TrimSpace(row[i].Text)
	}
	return row
}

// shownResult reads a printed table. Its lists and objects are not compared.
func shownResult(table string, columns []model.Column) (model.Result, bool) {
	var result model.Result
	for line := range strings.Lines(table) {
		if !strings.HasPrefix(line, "| ") {
			continue
		}
		cells := strings.Split(strings.TrimSuffix(strings.TrimSpace(line)[1:], "|"), " |")
		if result.Columns == nil {
			for _, name := range cells {
				result.Columns = append(result.Columns, model.Column{Name: strings.Trim(name, " `")})
			}
			continue
		}
		if len(cells) != len(result.Columns) || strings.TrimSpace(cells[0]) == "" && len(result.Rows) > 0 && len(cells) == 2 {
			return result, false
		}
		var row model.Row
		for i, cell := range cells {
			at := slices.IndexFunc(columns, func(c model.Column) bool { return c.Name == result.Columns[i].Name })
			row = append(row, shownValue(strings.TrimSpace(cell), index.Type(columns[max(0, at)].Type)))
		}
		result.Rows = append(result.Rows, row)
	}
	return result, true
}

func shownValue(cell string, t index.Type) model.Value {
	number, err := strconv.ParseFloat(cell, 64)
	switch {
	case cell == "null":
		return scalar.Null
	case t == index.Array || t == index.Struct || t == "" && strings.HasPrefix(cell, "{"):
		return scalar.Unknown
	case t == index.Boolean:
		return model.BoolOf(cell == "True")
	case err == nil && t != index.String:
		return model.FloatOf(number)
	}
	return model.StringOf(cell)
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func manualData(t *testing.T, dir string) *index.Dataset {
	t.Helper()
	data := &index.Dataset{}
	for _, entry := range dataFile.FindAllStringSubmatch(read(t, filepath.Join(dir, "test_docs.py")), -1) {
		var source index.Source
		text, _ := os.ReadFile(filepath.Join(dir, "test_data", entry[2])) // some are named but absent
		for line := range strings.Lines(string(text)) {
			var doc model.Value
			if yaml.Unmarshal([]byte(line), &doc) == nil && doc.Kind == model.Map {
				source.Docs = append(source.Docs, doc)
			}
		}
		source.Mappings = dynamicMapping(source.Docs)
		var declared model.Value
		if text, err := os.ReadFile(filepath.Join(dir, "test_mapping", entry[2])); err == nil && yaml.Unmarshal(text, &declared) == nil {
			if mappings, _ := declared.Get("mappings"); fits(index.Source{Mappings: mappings, Docs: source.Docs}) {
				source.Mappings = mappings
			}
		}
		if ix, err := index.New(entry[1], source); err == nil && len(source.Docs) > 0 {
			data.Indexes = append(data.Indexes, ix)
		} else {
			t.Logf("without %s: %v", entry[1], err)
		}
	}
	slices.SortFunc(data.Indexes, func(a, b *index.Index) int { return strings.Compare(a.Name, b.Name) })
	return data
}

func fits(source index.Source) bool {
	_, err := index.New("t", source)
	return err == nil
}

// dynamicMapping maps the values of one field as OpenSearch does when it is given no mapping.
func dynamicMapping(values []model.Value) model.Value {
	typed := func(name string) model.Value { return model.MapOf(model.StringOf("type"), model.StringOf(name)) }
	members := map[string][]model.Value{}
	for _, v := range values {
		switch {
		case v.Kind == model.Map:
			for pair := range slices.Chunk(v.Items, 2) {
				members[pair[0].Text] = append(members[pair[0].Text], pair[1])
			}
		case v.Kind == model.List:
			return dynamicMapping(v.Items)
		case isoTime.MatchString(v.Text):
			return typed("date")
		case v.Kind != model.Null:
			return typed(map[model.Kind]string{model.Bool: "boolean", model.Int: "long", model.Float: "float", model.String: "text"}[v.Kind])
		}
	}
	var properties []model.Value
	for name, values := range members {
		properties = append(properties, model.StringOf(name), dynamicMapping(values))
	}
	return model.MapOf(model.StringOf("properties"), model.MapOf(properties...))
}
