package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

// Terminal writes the summary that ends a sweep. The flags name its target, for the commands that it suggests.
func Terminal(w io.Writer, s *sweep.Summary, targetFlags string) {
	fresh, known := 0, 0
	for _, e := range s.Findings {
		if e.Known {
			known++
			fmt.Fprintf(w, "KNOWN  %s (hits: %s)\n       %s\n", cmp.Or(e.Title, e.ID), comma(e.Hits), e.Query)
			continue
		}
		mark := "FLAKY"
		if e.IsNew() {
			fresh, mark = fresh+1, "NEW  "
		}
		fmt.Fprintf(w, "%s  %s\n       %s: %s\n", mark, e.Query, e.Oracle, e.Message)
		if e.Incomplete {
			fmt.Fprintln(w, "       shrinking ran out of time; `fuzzgen shrink` goes on from here")
		}
		fmt.Fprintf(w, "       %s\n\n", strings.Join(strings.Fields("fuzzgen check "+targetFlags+" "+e.File), " "))
	}
	fmt.Fprintf(w, "\n%s, seed %d: %s cases in %.0f s; %s accepted, %s with rows, %s compared\nbugs: %d new, %d known\n",
		s.Target, s.Seed, comma(s.Cases), s.Seconds, share(s.Accepted, s.Cases), share(s.NonEmpty, s.Cases), share(s.Compared, s.Cases), fresh, known)
}

func comma(n int) string { return humanize.Comma(int64(n)) }

func share(part, whole int) string {
	return fmt.Sprintf("%.0f%%", 100*float64(part)/float64(max(whole, 1)))
}
