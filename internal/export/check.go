package export

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// check is what an oracle saw, put so that a script can see it too. Every part of it holds on an engine without
// the bug. With no part but its queries, it says that they do not fail.
type check struct {
	queries  []model.Query // their rows count together
	unpushed bool
	pageSize int // follow the cursor

	// The rows are those of another execution, as far as the contract fixes them.
	like         model.Query
	likeUnpushed bool
	contract     model.Contract

	columns    []model.Column
	rows       *[]model.Row
	ordered    bool
	bags       bool // lists inside values may come in any order
	count      *int
	never      []model.Row // no right result has one of these
	notInOrder []model.Row // no right result is this sequence
	pushes     []pushBound
}

// pushBound says how often a plan may have a token.
type pushBound struct {
	Token string `json:"token"`
	Least int    `json:"least"`
	Most  *int   `json:"most"`
}

var errNeedsFuzzgen = errors.New("only fuzzgen check can tell whether this bug is there; try --as issue")

// checksOf returns checks of which one fails while the bug is there. It prefers an error to a script that cannot fail.
func checksOf(f bug, hasCursor bool) ([]check, error) {
	if f.Finding == nil {
		return declaredChecks(f, hasCursor), nil
	}
	seen := f.Finding
	plain := check{queries: []model.Query{f.Query}, unpushed: seen.Wrong == oracle.Unpushed}
	switch {
	case seen.Wrong == "paged by cursor" && hasCursor:
		return []check{cursorCheck(f)}, nil
	case seen.Wrong == "paged by range":
		return someOf(tileChecks(f))
	case seen.Oracle == "partition":
		return someOf(partitionChecks(f))
	case seen.Oracle == "error":
		return []check{plain}, nil
	case strings.Contains(seen.Symptom, " pushdown of "):
		return []check{pushCheck(f, plain)}, nil
	case seen.Wrong == "the second time":
		again, err := resultCheck(f, plain, false)
		return []check{plain, again}, err
	case slices.Contains([]string{"", oracle.Pushed, oracle.Unpushed, oracle.Both, "the first time"}, seen.Wrong) || seen.Oracle == "reference":
		c, err := resultCheck(f, plain, true)
		return []check{c}, err
	}
	return nil, fmt.Errorf("it shows only %s: %w", seen.Wrong, errNeedsFuzzgen)
}

func someOf(checks []check) ([]check, error) {
	if len(checks) == 0 {
		return nil, errNeedsFuzzgen
	}
	return checks, nil
}

// declaredChecks are for a case that a person wrote, which does not say where it goes wrong.
func declaredChecks(f bug, hasCursor bool) []check {
	plain := check{queries: []model.Query{f.Query}}
	expect := f.rightAnswer()
	var checks []check
	switch expected := plain.expecting(f, expect); {
	case expect == nil:
		checks = append(checks, plain.sameAs(f.Query, true))
	case f.Language.Name() == "ppl" && expect.Pushes == nil:
		off := expected
		off.unpushed = true
		checks = append(checks, expected, off)
	default:
		checks = append(checks, expected)
	}
	if pager, ok := f.Query.(model.Pager); ok && f.PageSize > 0 && hasCursor && pager.Pageable(model.Native) {
		checks = append(checks, cursorCheck(f))
	}
	return append(checks, tileChecks(f)...)
}

func (c check) sameAs(q model.Query, unpushed bool) check {
	c.like, c.likeUnpushed, c.contract = q, unpushed, q.Contract()
	c.ordered, c.bags = c.contract.Ordered, c.contract.Bags
	return c
}

// together says that the rows of the parts are those of the whole, in any order.
func together(whole model.Query, parts ...model.Query) check {
	c := check{queries: parts}.sameAs(whole, false)
	c.ordered, c.contract.SortedBy = false, nil
	return c
}

func cursorCheck(f bug) check {
	c := together(f.Query, f.Query)
	c.pageSize, c.contract.Fixed = max(f.PageSize, 1), model.FixedRows
	return c
}

func tileChecks(f bug) []check {
	pager, ok := f.Query.(model.Pager)
	if !ok || f.PageSize == 0 || len(pager.Tiles(f.PageSize)) == 0 {
		return nil
	}
	c := together(f.Query, pager.Tiles(f.PageSize)...)
	c.contract.Fixed = model.FixedRows
	return []check{c}
}

func partitionChecks(f bug) []check {
	var checks []check
	if partitioner, ok := f.Query.(model.Partitioner); ok {
		for _, law := range partitioner.Partitions() {
			if name, named := strings.CutPrefix(f.Finding.Symptom, "broken law: "); !named || name == law.Law {
				checks = append(checks, together(law.Whole, law.Parts...))
			}
		}
	}
	return checks
}

// pushCheck counts, since another scan of the plan may rightly have the token.
func pushCheck(f bug, c check) check {
	how, token, _ := strings.Cut(f.Finding.Symptom, " pushdown of ")
	seen := strings.Count(f.Finding.Plan, "["+token+"->") + strings.Count(f.Finding.Plan, " "+token+"->")
	if c.pushes = []pushBound{{Token: token, Least: seen + 1}}; how != "lost" {
		c.pushes = []pushBound{{Token: token, Most: new(max(seen-1, 0))}}
	}
	return c
}
