package opensearch

import "testing"

func TestANodesIDIsLeftOutOfARow(t *testing.T) {
	result, err := readResult([]byte(`{"schema": [{"name": "_routing", "type": "string"}, {"name": "k", "type": "string"}],
		"datarows": [["[9R-d8wJ7QsS7FcVn4Tm8Pw][t][0]", "[a][t][0]"]], "size": 1}`))
	if err != nil || result.Rows[0][0].Text != "[node][t][0]" || result.Rows[0][1].Text != "[a][t][0]" {
		t.Errorf("got %v, %v", result.Rows, err)
	}
}
