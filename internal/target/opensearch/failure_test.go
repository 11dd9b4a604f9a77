package opensearch

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
)

// Each line of the file is a real server's error, after what it must be sorted as.
func TestRealErrors(t *testing.T) {
	text, err := os.ReadFile("testdata/errors.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(text) {
		var c struct {
			Label, Query, Want string
			Status             int
			Answer             json.RawMessage
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		failure, err := sortError(&httpapi.StatusError{Status: c.Status, Body: c.Answer}, situation{data: dataset(t, `[{n: [1, 2]}]`)})
		if err != nil {
			t.Fatal(err)
		}
		got := failure.Signature()
		if failure.Refusal != "" {
			got = "refused: " + failure.Refusal
		}
		if got != c.Want {
			t.Errorf("%s: %s\n got %s\nwant %s", c.Label, c.Query, got, c.Want)
		}
	}
}
