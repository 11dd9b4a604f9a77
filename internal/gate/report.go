package gate

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/fuzzgen/fuzzgen/model/manifest"
)

// Report is the gate's verdict on one grammar.
type Report struct {
	Grammar  string
	Noun     string // what the language calls a command
	Section  string // where the manifest declares one
	Commands int
	Samples  int // generated queries that parsed
	Problems []Problem
	Skips    []Skip
	// NewFunctions and NewOptions are words that neither fuzzgen nor the manifest knows.
	NewFunctions, NewOptions []string
}

// Problem is a reason to fail.
type Problem struct {
	Rule string
	What string // completes a sentence that starts with Rule
	Line string // for the manifest, if one line mends it
}

// Skip is a command that is never generated.
type Skip struct{ Rule, Reason string }

// Failed reports whether the build should fail. Strict also fails it on new functions and options.
func (r *Report) Failed(strict bool) bool {
	return len(r.Problems) > 0 || strict && len(r.NewFunctions)+len(r.NewOptions) > 0
}

// Text is the report for people. What must be mended comes last, where a build log ends.
func (r *Report) Text(strict bool) string {
	var b strings.Builder
	if len(r.Skips) > 0 {
		b.WriteString("Skipped:\n")
		for _, s := range r.Skips {
			fmt.Fprintf(&b, "  %s: %s\n", s.Rule, s.Reason)
		}
		b.WriteString("\n")
	}
	writeWords(&b, "functions", r.NewFunctions)
	writeWords(&b, "options", r.NewOptions)
	var lines []string
	for _, p := range r.Problems {
		fmt.Fprintf(&b, "%s %s\n", p.Rule, strings.ReplaceAll(p.What, "\n", "\n    "))
		if p.Line != "" {
			lines = append(lines, p.Line)
		}
	}
	if len(lines) > 0 {
		fmt.Fprintf(&b, "\nAdd to %s:\n\n%s:\n  %s\n\n", manifest.DefaultFile, r.Section, strings.Join(lines, "\n  "))
		fmt.Fprintf(&b, "To leave a %s out instead, declare it as {skip: your reason}.\n", r.Noun)
	}
	verdict := "ok"
	if r.Failed(strict) {
		verdict = "FAIL"
	}
	fmt.Fprintf(&b, "%s: %s has %s, %d skipped; %d generated queries parsed; %s\n", verdict, r.Grammar,
		english.Plural(r.Commands, r.Noun, ""), len(r.Skips), r.Samples, english.Plural(len(r.Problems), "problem", ""))
	return b.String()
}

func writeWords(b *strings.Builder, key string, words []string) {
	if len(words) > 0 {
		fmt.Fprintf(b, "New %s, which only queries derived from the grammar reach. To acknowledge them, add to %s:\n\n%[1]s: [%[3]s]\n\n",
			key, manifest.DefaultFile, strings.Join(words, ", "))
	}
}
