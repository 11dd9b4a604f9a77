package oracle

import (
	"context"
	"fmt"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

var cursorNames = map[model.Interface]string{model.Native: "by cursor", model.REST: "by REST cursor"}

const (
	byRange     = "by range"
	wrongPages  = "wrong pages "
	wrongRanges = wrongPages + byRange
)

// planPaging: pages, and consecutive ranges, must tile the whole result with nothing twice.
func planPaging(t *trial) func() Verdict {
	pager, ok := t.Query.(model.Pager)
	if !ok || t.PageSize == 0 {
		return nil
	}
	var checks []func() Verdict
	for _, via := range t.target.Cursors {
		if pager.Pageable(via) {
			checks = append(checks, t.tiling(cursorNames[via], nil, t.run(model.Execution{Query: t.Query, PageSize: t.PageSize, Via: via})))
		}
	}
	if tiles := pager.Tiles(t.PageSize); len(tiles) > 0 {
		checks = append(checks, t.tiling(byRange, tiles, t.runAll(tiles)...))
	}
	return func() Verdict { return worst(checks, "the query cannot be paged") }
}

func (t *trial) runAll(queries []model.Query) []*model.Outcome {
	outcomes := make([]*model.Outcome, len(queries))
	for i, q := range queries {
		outcomes[i] = t.run(model.Execution{Query: q})
	}
	return outcomes
}

// worst returns the first divergence, or else a pass if there was one.
func worst(checks []func() Verdict, ifNone string) Verdict {
	verdict := abstain(ifNone)
	for _, check := range checks {
		v := check()
		if v.Divergence != nil {
			return v
		}
		if verdict.Abstained != "" {
			verdict = v
		}
	}
	return verdict
}

func (t *trial) tiling(how string, suspects []model.Query, pieces ...*model.Outcome) func() Verdict {
	whole := t.pushed()
	return func() Verdict {
		if whole.Failure != nil {
			return abstain(refused)
		}
		if v, failed := t.firstFailure("paged "+how, suspects, pieces...); failed {
			return v
		}
		if how == byRange && t.unordered {
			return abstain("the rows come in another order each time")
		}
		d := &Divergence{Symptom: wrongPages + how, Wrong: "paged " + how, Suspects: suspects}
		if suspects == nil {
			d.Symptom = wrongPages + cursorNames[model.Native] // both interfaces lead to the same cursor
		}
		rows, pages := joined(pieces), pieces[0].Pages
		if d.Difference = model.DiffRows(whole.Result.Rows, rows); d.Difference != nil {
			d.Message = fmt.Sprintf("paged %s at %d: %s%s", how, t.PageSize, d.Difference, onPages(rows, pages, d.Difference))
			return Verdict{Divergence: d}
		}
		if len(pages) > 0 && slices.Max(pages) > t.PageSize {
			d.Symptom, d.Message = "long page", fmt.Sprintf("paged %s at %d: a page has %d rows", how, t.PageSize, slices.Max(pages))
			return Verdict{Divergence: d}
		}
		return Verdict{}
	}
}

// variesInOrder reports whether the same rows come in several orders. A cursor must cope with that, but ranges need not.
func (j *Judge) variesInOrder(ctx context.Context, t *trial) (bool, error) {
	const tries = 16
	outcomes, err := j.Target.Run(ctx, slices.Repeat([]model.Execution{{Query: t.Query, Order: j.order()}}, tries))
	return slices.ContainsFunc(outcomes, func(o model.Outcome) bool {
		first, rows := outcomes[0].Result.Rows, o.Result.Rows
		return model.DiffRows(first, rows) == nil && !slices.EqualFunc(first, rows, func(a, b model.Row) bool { return slices.EqualFunc(a, b, model.Equal) })
	}), err
}

func joined(outcomes []*model.Outcome) []model.Row {
	var rows []model.Row
	for _, outcome := range outcomes {
		rows = append(rows, outcome.Result.Rows...)
	}
	return rows
}

// onPages says where the first repeated row came.
func onPages(rows []model.Row, pages []int, diff *model.Difference) string {
	if diff.Kind != model.RepeatedRows || len(pages) == 0 {
		return ""
	}
	var on []int
	for page, size := range pages {
		if slices.ContainsFunc(rows[:size], func(row model.Row) bool { return slices.EqualFunc(row, diff.Extra[0], model.Equal) }) {
			on = append(on, page+1)
		}
		rows = rows[size:]
	}
	return fmt.Sprintf(" (%s is on pages %v)", diff.Extra[0], on)
}
