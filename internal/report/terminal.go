package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/quote"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

// Terminal writes the summary that ends a sweep. What is new comes last, where it stays on the screen.
func Terminal(w io.Writer, s *sweep.Summary) {
	fresh, aside, known := findingsOf(s)
	for _, f := range known {
		fmt.Fprintf(w, "KNOWN  %s (%s)\n", quote.Line(f.Name()), plural(f.Hits, "hit"))
		for _, name := range f.NewForms {
			fmt.Fprintf(w, "       in a new form: %s\n", quote.Line(name))
		}
	}
	if len(known) > 0 {
		fmt.Fprintln(w)
	}
	for _, f := range slices.Concat(aside, fresh) {
		fmt.Fprintf(w, "%-6s %s (%s)\n", f.Mark, quote.Line(f.ID), plural(f.Hits, "hit"))
		for line := range strings.Lines(f.Text()) {
			fmt.Fprint(w, "       ", line)
		}
		fmt.Fprintln(w)
	}
	fmt.Fprint(w, totals(s))
}
