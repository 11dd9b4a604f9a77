package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/quote"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/model"
)

// finding is an entry as every report shows it.
type finding struct {
	*sweep.Entry
	Mark    string // NEW, FLAKY, FIXED or KNOWN
	Facts   []fact
	Command string
	Sides
	Plan, UnpushedPlan string
}

type fact struct{ Name, Text string }

// findingsOf sorts the entries: those that fail the run, those that are only worth a look, and the known bugs.
func findingsOf(s *sweep.Summary) (fresh, aside, known []finding) {
	for _, e := range s.Findings {
		switch {
		case e.Known:
			known = append(known, finding{Entry: e, Mark: "KNOWN"})
		case e.Flaky:
			aside = append(aside, describe(e, "FLAKY", s.TargetFlags))
		case !e.IsNew():
			aside = append(aside, describe(e, "FIXED", s.TargetFlags))
		default:
			fresh = append(fresh, describe(e, "NEW", s.TargetFlags))
		}
	}
	return fresh, aside, known
}

func describe(e *sweep.Entry, mark, targetFlags string) finding {
	f := finding{Entry: e, Mark: mark, Command: strings.TrimSpace("fuzzgen check "+targetFlags) + " " + quote.Shell(e.File)}
	add := func(name, text string, holds bool) {
		if holds && text != "" {
			f.Facts = append(f.Facts, fact{name, text})
		}
	}
	if e.Case != nil && e.Case.Finding != nil {
		seen := e.Case.Finding
		f.Sides, f.Plan, f.UnpushedPlan = SidesOf(e.Case), seen.Plan, seen.UnpushedPlan
		add("change", fmt.Sprintf("a %s, against %s", seen.Change, seen.Reference), seen.Change != "")
		add("culprit", seen.Culprit, true)
		add("cure", "remove "+seen.Cure, seen.Cure != "")
		add("traits", strings.Join(corpus.AllTraits(e.Case.Case), ", "), !e.Incomplete && !e.Flaky)
		add("right answer", RightAnswer(e.Case.Expect), true)
	}
	add("other forms", strings.Join(e.OtherForms, " "), true)
	add("note", "it was not seen again on a fresh load, so it does not fail the run", e.Flaky)
	add("note", "it is not minimal; fuzzgen shrink goes on from here", e.Incomplete)
	add("note", "the query is beyond fuzzgen's model, and may not be valid", e.Unchecked)
	return f
}

// Name is what to call a known bug.
func (f finding) Name() string { return cmp.Or(f.Title, f.ID) }

// Text is all but the plans, as plain lines.
func (f finding) Text() string {
	lines := []fact{{"query", f.Query}, {f.Oracle, f.Message}}
	var text strings.Builder
	for _, line := range slices.Concat(lines, f.Facts, []fact{{"run again", f.Command}}) {
		fmt.Fprintf(&text, "%-13s %s\n", quote.Line(line.Name)+":", clip(quote.Line(line.Text)))
	}
	return text.String()
}

// clip bounds a line of an unshrunk finding, whose file has the whole.
func clip(s string) string {
	const most = 2000
	if letters := []rune(s); len(letters) > most {
		return string(letters[:most]) + "..."
	}
	return s
}

// RightAnswer spells an expectation on one line. It is empty for none.
func RightAnswer(e *model.Expect) string {
	if e == nil {
		return ""
	}
	var parts []string
	if len(e.Columns) > 0 {
		parts = append(parts, "columns "+strings.Join(e.Columns, ", "))
	}
	if rows, ok := expectedRows(e); ok {
		text := cmp.Or(strings.Join(rows, ", "), "no rows")
		if e.Ordered {
			text += ", in this order"
		}
		parts = append(parts, text)
	}
	if e.Count != nil {
		parts = append(parts, plural(*e.Count, "row"))
	}
	if e.Pushes != nil && len(*e.Pushes) > 0 {
		parts = append(parts, "pushes down "+strings.Join(*e.Pushes, ", "))
	}
	return strings.Join(parts, "; ")
}

func expectedRows(e *model.Expect) (rows []string, ok bool) {
	switch {
	case e != nil && e.Values != nil:
		return spell(*e.Values), true
	case e == nil || e.Rows == nil:
		return nil, false
	}
	for _, row := range *e.Rows {
		rows = append(rows, row.String())
	}
	return rows, true
}

func spell(values []model.Value) []string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = v.String()
	}
	return texts
}

// Sides sets the expected rows against the actual ones.
type Sides struct {
	Expected, Actual []Row
	Whole            bool // they have the rows that agree too
}

// Row is one row of a side.
type Row struct {
	Text    string
	Differs bool
}

// SidesOf returns no rows for a finding that is not about rows.
func SidesOf(f *corpus.File) Sides {
	seen := f.Finding
	if seen == nil || len(seen.Missing)+len(seen.Extra) == 0 {
		return Sides{}
	}
	missing, extra := spell(seen.Missing), spell(seen.Extra)
	common, whole := expectedRows(f.Expect)
	// Only these oracles take their difference from the right answer, so that the rest of it is what came.
	whole = whole && (seen.Oracle == "pushdown" || seen.Oracle == "evaluator") && max(len(missing), len(extra)) < corpus.MostRows &&
		seen.Difference != model.OtherOrder && seen.Difference != model.OtherColumns
	for _, row := range missing {
		at := slices.Index(common, row)
		if whole = whole && at >= 0; whole {
			common = slices.Delete(common, at, at+1)
		}
	}
	if !whole {
		common = nil
	}
	return Sides{Expected: side(missing, common), Actual: side(extra, common), Whole: whole}
}

func side(differing, common []string) []Row {
	var rows []Row
	for i, text := range slices.Concat(differing, common) {
		rows = append(rows, Row{text, i < len(differing)})
	}
	return rows
}
