package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/model/input"
)

// The reports in a sweep's folder.
const (
	SummaryFile  = "summary.json"
	JUnitFile    = "junit.xml"
	MarkdownFile = "summary.md"
	PageFile     = "report.html"
)

// WriteFiles writes the reports of a sweep into its folder. One that fails does not keep the others from it.
func WriteFiles(dir string, s *sweep.Summary) error {
	save := func(name string, write func(io.Writer, *sweep.Summary) error) error {
		var text bytes.Buffer
		if err := write(&text, s); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return corpus.WriteWhole(filepath.Join(dir, name), text.Bytes())
	}
	return errors.Join(save(SummaryFile, writeJSON), save(JUnitFile, writeJUnit), save(MarkdownFile, writeMarkdown), save(PageFile, writePage))
}

func writeJSON(w io.Writer, s *sweep.Summary) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(s)
}

// ReadFolder reads what a sweep wrote, with the file of each finding that is not a known bug. The folder may have moved since.
func ReadFolder(dir string, languages corpus.Languages) (*sweep.Summary, error) {
	name := filepath.Join(dir, SummaryFile)
	text, err := input.ReadFile(name, input.Report)
	if err != nil {
		return nil, err
	}
	s, err := decodeSummary(text)
	if err != nil {
		return nil, input.Locate(name, err)
	}
	moved := func(folder, name string) string {
		return filepath.Join(dir, folder, path.Base(strings.ReplaceAll(name, `\`, "/")))
	}
	for _, e := range s.Findings {
		for i, name := range e.NewForms {
			e.NewForms[i] = moved(sweep.FormsFolder, name)
		}
		if e.Known {
			continue
		}
		e.File = moved(sweep.FindingsFolder, e.File)
		if e.Case, err = languages.Read(e.File); err != nil {
			return nil, err
		}
		if e.Case.Finding == nil {
			return nil, fmt.Errorf("%s: the key finding is missing", e.File)
		}
	}
	return s, nil
}

func decodeSummary(text []byte) (*sweep.Summary, error) {
	// The version comes first, since a newer format may give any other key another type.
	var head struct{ Format int }
	if err := input.JSON(text, &head); err != nil {
		return nil, err
	}
	if head.Format > sweep.SummaryFormat {
		return nil, fmt.Errorf("format %d is newer than this fuzzgen, which reads up to %d; upgrade it", head.Format, sweep.SummaryFormat)
	}
	var s sweep.Summary
	if err := input.JSON(text, &s); err != nil {
		return nil, err
	}
	if s.Format < 1 || !corpus.IsID(s.Engine) || slices.Contains(s.Findings, nil) || hasNil(s.Oracles) || hasNil(s.Commands) ||
		s.Grammar != nil && hasNil(s.Grammar.Commands) {
		return nil, errors.New("this is not the summary of a sweep")
	}
	return &s, nil
}

func hasNil[T any](m map[string]*T) bool { return slices.Contains(slices.Collect(maps.Values(m)), nil) }
