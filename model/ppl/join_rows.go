package ppl

import (
	"cmp"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

func (j *join) bind(left, right, out scope) (scope, runner) {
	const mostRight = 50_000 // the server cuts the right side here
	j.widths = [2]int{len(left.fields), len(right.fields)}
	if j.kind == "semi" || j.kind == "anti" {
		out = left
	}
	out.order, out.fields = order{}, slices.Clone(out.fields)
	for i := range out.fields {
		if f := &out.fields[i]; f.distinct > 0 {
			f.distinct++
		}
	}
	if out.unfix(cmp.Or(left.unfixed, right.unfixed, j.condition.unsteady())); right.most > mostRight {
		out.unfix(bySizeLimit)
	}
	return out, func(r *run, t model.Table) model.Table {
		rights := r.rows(j.right(r, nil))
		if len(rights) > mostRight {
			abstain(bySizeLimit)
		}
		return model.Unordered(j.pairs(r, r.rows(t), rights))
	}
}

func (j *join) pairs(r *run, lefts, rights []model.Row) []model.Row {
	r.spend(len(lefts) * len(rights))
	var out []model.Row
	width := j.widths[0] + j.widths[1]
	paired, pair := make([]bool, len(rights)), make(model.Row, width)
	for _, left := range lefts {
		found := false
		copy(pair, left)
		for i, right := range rights {
			if copy(pair[len(left):], right); r.holds(j.condition, pair) {
				if found, paired[i] = true, true; j.kind != "semi" && j.kind != "anti" {
					r.spend(width)
					out = append(out, slices.Clone(pair))
				}
			}
		}
		switch {
		case j.kind == "semi" && found, j.kind == "anti" && !found:
			out = append(out, left)
		case !found && (j.kind == "left" || j.kind == "full"):
			out = append(out, widened(left, width))
		}
	}
	for i, right := range rights {
		if !paired[i] && (j.kind == "right" || j.kind == "full") {
			out = append(out, slices.Concat(make(model.Row, j.widths[0]), right))
		}
	}
	return out
}
