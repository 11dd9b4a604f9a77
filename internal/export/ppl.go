package export

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/target/opensearch"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// indexPrefix is not that of a sweep, which deletes whatever has its own.
const indexPrefix = "fuzzgen_bug_"

type pplIndex struct{ Name, Create, Bulk string }

func pplIndexes(f bug) []pplIndex {
	var indexes []pplIndex
	for _, ix := range f.Data.(*index.Dataset).Indexes {
		indexes = append(indexes, pplIndex{indexPrefix + ix.Name, string(opensearch.CreateBody(ix)), string(ix.BulkBody())})
	}
	return indexes
}

func pplText(q model.Query) string {
	return q.(*ppl.Query).Render(func(name string) string { return indexPrefix + name })
}

func pplRequest(q model.Query) string { return jsonOf(map[string]string{"query": pplText(q)}) }

func jsonOf[T any](v T) string {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v) // of strings, numbers and valid JSON
	return strings.TrimSpace(text.String())
}

// wanted is a check as the jq program in the script reads it.
type wanted struct {
	Like       bool            `json:"like,omitempty"`
	Fixed      string          `json:"fixed,omitempty"`
	Loose      []string        `json:"loose,omitempty"`
	SortedBy   []string        `json:"sorted_by,omitempty"`
	Columns    [][2]string     `json:"columns,omitempty"`
	Rows       json.RawMessage `json:"rows,omitempty"`
	Ordered    bool            `json:"ordered,omitempty"`
	Bags       bool            `json:"bags,omitempty"`
	Count      *int            `json:"count,omitempty"`
	Never      json.RawMessage `json:"never,omitempty"`
	NotInOrder json.RawMessage `json:"not_in_order,omitempty"`
}

func (c check) wanted() wanted {
	w := wanted{Like: c.like != nil, Loose: c.contract.Loose, SortedBy: c.contract.SortedBy, Ordered: c.ordered, Bags: c.bags, Count: c.count}
	if w.Like {
		w.Fixed = []string{model.FixedRows: "rows", model.FixedCount: "count", model.FixedNothing: "columns"}[c.contract.Fixed]
	}
	for _, column := range c.columns {
		w.Columns = append(w.Columns, [2]string{column.Name, column.Type})
	}
	if c.rows != nil {
		w.Rows = jqRows(*c.rows)
	}
	if len(c.never) > 0 {
		w.Never = jqRows(c.never)
	}
	if len(c.notInOrder) > 0 {
		w.NotInOrder = jqRows(c.notInOrder)
	}
	return w
}

func tableOf(rows []model.Row) model.Value {
	table := model.ListOf()
	for _, row := range rows {
		table.Items = append(table.Items, model.ListOf(row...))
	}
	return table
}

// mapValue rebuilds a value from its leaves up.
func mapValue(v model.Value, change func(model.Value) model.Value) model.Value {
	v.Items = slices.Clone(v.Items)
	for i, item := range v.Items {
		v.Items[i] = mapValue(item, change)
	}
	if v.Kind == model.Bag {
		v.Kind = model.List
	}
	return change(v)
}

var longForm = regexp.MustCompile(`^-?\d{16,}$`)

// jqRows wraps each integer that jq would round, as the script does in an answer.
func jqRows(rows []model.Row) json.RawMessage {
	return index.AppendJSON(nil, mapValue(tableOf(rows), func(v model.Value) model.Value {
		if v.Kind == model.Int && longForm.MatchString(v.String()) {
			return model.MapOf(model.StringOf("long"), model.StringOf(v.String()))
		}
		return v
	}))
}

type pplStep struct {
	Mode, LikeMode string
	Like           string
	Requests       []string
	Wanted, Pushes string
}

func modeName(unpushed bool) string {
	if unpushed {
		return "off"
	}
	return "on"
}

func pplScript(f bug) (string, error) {
	checks, err := checksOf(f, false)
	if err != nil {
		return "", err
	}
	var steps []pplStep
	for _, c := range checks {
		step := pplStep{Mode: modeName(c.unpushed), LikeMode: modeName(c.likeUnpushed), Wanted: jsonOf(c.wanted())}
		for _, q := range c.queries {
			step.Requests = append(step.Requests, pplRequest(q))
		}
		if c.like != nil {
			step.Like = pplRequest(c.like)
		}
		if len(c.pushes) > 0 {
			step.Pushes = jsonOf(c.pushes)
		}
		steps = append(steps, step)
	}
	return render("opensearch.sh", struct {
		Title, Prefix, Settings, SystemPrefixes string
		Indexes                                 []pplIndex
		Steps                                   []pplStep
	}{title(f), indexPrefix, jsonOf(opensearch.Settings(true)), jsonOf(opensearch.SystemPrefixes()), pplIndexes(f), steps})
}
