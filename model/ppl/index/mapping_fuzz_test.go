package index_test

import (
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// Documents can be drawn for any mapping that is accepted.
func FuzzParseMapping(f *testing.F) {
	f.Add([]byte(`{"properties": {"n": {"type": "long"}, "o.k": {"type": "keyword", "ignore_above": 3}, "a": {"type": "alias", "path": "n"}}}`))
	f.Add([]byte(`{"logs": {"settings": {"index": {"max_result_window": "5"}}, "mappings": {"properties": {
		"d": {"type": "date", "format": "yyyy/MM/dd||epoch_millis"}, "l": {"type": "nested", "properties": {"x": {"type": "scaled_float", "scaling_factor": 10}}},
		"t": {"type": "text", "analyzer": "mine", "fields": {"keyword": {"type": "keyword"}}}}}}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		if mapping, err := index.ParseMapping(text); err == nil && mapping.Draw(model.NewDraw(1, 0, nil)).Size() == 0 {
			t.Error("it has no documents")
		}
	})
}
