package report

import (
	"io"
	"os"
	"testing"

	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

// Any summary that is accepted can be merged and reported.
func FuzzSummary(f *testing.F) {
	text, err := os.ReadFile("testdata/format1/summary.json")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(text)
	f.Fuzz(func(t *testing.T, text []byte) {
		s, err := decodeSummary(text)
		if err != nil {
			return
		}
		for _, e := range s.Findings {
			e.Known = true // any other has a file
		}
		merged, err := sweep.Merge([]*sweep.Summary{s}, "")
		must(t, err)
		for _, write := range []func(io.Writer, *sweep.Summary) error{writeTerminal, writeJSON, writeJUnit, writeMarkdown, writePage} {
			must(t, write(io.Discard, merged))
		}
	})
}
