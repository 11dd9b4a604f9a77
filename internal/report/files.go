package report

import (
	"bytes"
	"encoding/json"
	"path/filepath"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

// WriteFiles writes the reports of a sweep into its folder.
func WriteFiles(dir string, s *sweep.Summary) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(s); err != nil {
		return err
	}
	return corpus.WriteWhole(filepath.Join(dir, "summary.json"), text.Bytes())
}
