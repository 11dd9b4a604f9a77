package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/fuzzgen/fuzzgen/internal/quote"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

// problem says why the run's silence would mean nothing. It is empty for a run that checked what it should.
func problem(s *sweep.Summary) string {
	if s.Error == "" && s.IsVacuous() {
		return "nothing was compared"
	}
	return s.Error
}

func headline(s *sweep.Summary) string {
	switch fresh, _, _ := findingsOf(s); {
	case len(fresh) > 0:
		return plural(len(fresh), "new finding")
	case problem(s) != "":
		return "could not check"
	}
	return "nothing new"
}

func subject(s *sweep.Summary) string {
	if s.Reference != "" {
		return s.Target + " against " + s.Reference
	}
	return s.Target
}

// work names the seeds and shards.
func work(s *sweep.Summary) string {
	if s.Merged == nil {
		return fmt.Sprint(s.Part)
	}
	var seeds []string
	for _, part := range s.Merged {
		if seed := fmt.Sprint(part.Seed); !slices.Contains(seeds, seed) {
			seeds = append(seeds, seed)
		}
	}
	return fmt.Sprintf("%s of seed %s", plural(len(s.Merged), "run"), strings.Join(seeds, ", "))
}

// totals are the plain lines that end a report.
func totals(s *sweep.Summary) string {
	lines := []string{fmt.Sprintf("%s, %s: %s in %.0f s; %s accepted, %s with rows, %s compared", subject(s), work(s),
		plural(s.Cases, "case"), s.Seconds, share(s.Accepted, s.Cases), share(s.NonEmpty, s.Cases), share(s.Compared, s.Cases))}
	if g := s.Grammar; g != nil {
		lines = append(lines, fmt.Sprintf("grammar: %d of %d commands compared; %d of %d rules and %d of %d functions reached",
			len(g.Commands)-len(g.Uncompared()), len(g.Commands), g.Rules.Reached(), g.Rules.Total, g.Functions.Reached(), g.Functions.Total))
		if rules := g.Uncompared(); len(rules) > 0 {
			const most = 8
			lines = append(lines, "never compared: "+strings.Join(rules[:min(most, len(rules))], ", "))
			if len(rules) > most {
				lines[len(lines)-1] += fmt.Sprintf(" and %d more", len(rules)-most)
			}
		}
		if g.Unparsed > 0 {
			lines = append(lines, fmt.Sprintf("the grammar rejects %s, such as: %s", plural(g.Unparsed, "case"), clip(g.UnparsedExample)))
		}
	}
	if s.Unsorted > 0 {
		lines = append(lines, fmt.Sprintf("there was no time to put %s down to a cause", plural(s.Unsorted, "divergence")))
	}
	fresh, aside, known := findingsOf(s)
	bugs := fmt.Sprintf("bugs: %d new, %d known", len(fresh), len(known))
	marks := map[string]int{}
	for _, f := range aside {
		marks[strings.ToLower(f.Mark)]++
	}
	for _, mark := range ranked(marks) {
		bugs += fmt.Sprintf(", %d %s", mark.N, mark.Name)
	}
	var text strings.Builder
	for _, line := range append(lines, bugs) {
		text.WriteString(quote.Line(line) + "\n")
	}
	return text.String()
}

type count struct {
	Name string
	N    int
}

// ranked puts the most frequent first.
func ranked(tally map[string]int) []count {
	var counts []count
	for _, name := range slices.Sorted(maps.Keys(tally)) {
		counts = append(counts, count{name, tally[name]})
	}
	slices.SortStableFunc(counts, func(a, b count) int { return cmp.Compare(b.N, a.N) })
	return counts
}

func comma(n int) string { return humanize.Comma(int64(n)) }

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return comma(n) + " " + noun
}

func share(part, whole int) string {
	return fmt.Sprintf("%.0f%%", 100*float64(part)/float64(max(whole, 1)))
}
