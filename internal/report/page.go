package report

import (
	"embed"
	"html/template"
	"io"
	"strings"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/quote"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

//go:embed page.html page.css
var pageFiles embed.FS

// page is what page.html shows. It has no script, and loads nothing.
type page struct {
	*sweep.Summary
	Subject, Headline, Work, Problem string
	Fresh, Aside, Known              []finding
	Timeline                         *timeline
	PairMap, TypeMap                 *heatMap
}

func writePage(w io.Writer, s *sweep.Summary) error {
	layout, err := template.New("page.html").Funcs(template.FuncMap{
		"line": quote.Line, "lines": quote.Lines, "comma": comma, "plural": plural, "share": share, "ranked": ranked,
		"clock": clock, "caseFile": caseFile, "plan": planLines,
	}).ParseFS(pageFiles, "page.*")
	if err != nil {
		return err
	}
	p := page{
		Summary: s, Subject: subject(s), Headline: headline(s), Work: work(s), Problem: problem(s),
		Timeline: timelineOf(s), PairMap: pairMap(s), TypeMap: newHeatMap(s.FieldTypes, "%[2]s on %[1]s"),
	}
	p.Fresh, p.Aside, p.Known = findingsOf(s)
	return layout.Execute(w, p)
}

// caseFile is the start of a finding's file, which is nearly always all of it.
func caseFile(f *corpus.File) (string, error) {
	const mostLines = 200
	bare := *f
	bare.Finding = nil
	text, err := bare.Encode()
	lines := strings.SplitAfterN(string(text), "\n", mostLines+1)
	if len(lines) > mostLines {
		lines[mostLines] = "# and so on"
	}
	return quote.Lines(strings.Join(lines, "")), err
}

// planLines breaks a TinkerPop plan, which is one line, before each top-level step.
func planLines(plan string) string {
	if !strings.HasPrefix(plan, "[") {
		return quote.Lines(plan)
	}
	var text strings.Builder
	depth := 0
	for i, r := range plan {
		switch text.WriteRune(r); {
		case r == '[' || r == '(':
			depth++
		case r == ']' || r == ')':
			depth--
		case depth == 1 && strings.HasPrefix(plan[i:], ", "):
			text.WriteByte('\n')
		}
	}
	return quote.Lines(text.String())
}
