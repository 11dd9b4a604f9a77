package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/quote"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

// GitHub drops a job summary of over 1 MiB whole.
const mostMarkdown = 900 << 10

func writeMarkdown(w io.Writer, s *sweep.Summary) error {
	var text strings.Builder
	fmt.Fprintf(&text, "## fuzzgen on %s: %s\n\n", quote.Span(subject(s)), headline(s))
	if why := problem(s); why != "" {
		fmt.Fprintf(&text, "**The run is not complete:** %s\n\n", quote.Span(clip(why)))
	}
	text.WriteString(quote.Block("text", totals(s)))
	fresh, aside, known := findingsOf(s)
	var sections []string
	for _, f := range slices.Concat(fresh, aside) {
		sections = append(sections, fmt.Sprintf("\n### %s %s (%s)\n\n%s", f.Mark, quote.Span(f.ID), plural(f.Hits, "hit"), quote.Block("text", f.Text())))
	}
	if len(known) > 0 {
		list := "\n<details><summary>" + plural(len(known), "known bug") + "</summary>\n\n"
		for _, f := range known {
			list += fmt.Sprintf("- %s (%s)\n", quote.Span(f.Name()), plural(f.Hits, "hit"))
		}
		sections = append(sections, list+"\n</details>\n")
	}
	for _, section := range sections {
		if text.Len()+len(section) > mostMarkdown {
			text.WriteString("\nThe rest is in " + PageFile + ".\n")
			break
		}
		text.WriteString(section)
	}
	_, err := io.WriteString(w, text.String())
	return err
}
