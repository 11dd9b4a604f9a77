package opensearch

import (
	"bytes"
	"encoding/json"
	"regexp"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// The metadata field _routing names a node by its random id, which would tell any two servers apart.
var routing = regexp.MustCompile(`^\[[\w-]{22}\](\[[^\]]+\]\[\d+\])$`)

func readResult(body []byte) (model.Result, error) {
	var answer struct {
		Schema   []model.Column
		Datarows [][]any
		Size     *int
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber() // a float64 would round a long
	if err := decoder.Decode(&answer); err != nil || answer.Schema == nil || answer.Size == nil || *answer.Size != len(answer.Datarows) {
		return model.Result{}, httpapi.Unavailable("not a whole PPL result: %.200s", body)
	}
	result := model.Result{Columns: answer.Schema, Rows: make([]model.Row, len(answer.Datarows))}
	for i, cells := range answer.Datarows {
		result.Rows[i] = make(model.Row, len(cells))
		for j, cell := range cells {
			result.Rows[i][j] = valueOf(cell, j < len(answer.Schema) && index.Type(answer.Schema[j].Type) == index.Float)
		}
	}
	return result, nil
}

func valueOf(cell any, single bool) model.Value {
	switch cell := cell.(type) {
	case bool:
		return model.BoolOf(cell)
	case string:
		return model.StringOf(routing.ReplaceAllString(cell, "[node]$1"))
	case json.Number:
		if n, err := cell.Int64(); err == nil {
			return model.IntOf(n)
		}
		x, _ := cell.Float64() // out of range is infinite
		return model.Value{Kind: model.Float, Single: single, Float: x}
	case []any:
		items := make([]model.Value, len(cell))
		for i, item := range cell {
			items[i] = valueOf(item, single)
		}
		return model.ListOf(items...)
	case map[string]any:
		var pairs []model.Value
		for key, item := range cell {
			pairs = append(pairs, model.StringOf(key), valueOf(item, single))
		}
		return model.MapOf(pairs...)
	default:
		return model.Value{}
	}
}
