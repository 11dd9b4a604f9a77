package export

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/model"
)

// expecting adds a declared answer, which may be nil.
func (c check) expecting(f bug, expect *model.Expect) check {
	if expect == nil {
		return c
	}
	for _, name := range expect.Columns {
		c.columns = append(c.columns, model.Column{Name: name})
	}
	c.rows, c.count, c.ordered, c.bags = expect.Rows, expect.Count, expect.Ordered, f.Query.Contract().Bags
	if expect.Values != nil {
		c.rows = new(model.SingleColumn(*expect.Values))
	}
	if f.answer != nil {
		c.bags = c.bags || slices.ContainsFunc(slices.Concat(f.answer.Tables[0].Rows()...), hasBag)
	}
	if expect.Pushes != nil {
		for _, token := range *expect.Pushes {
			c.pushes = append(c.pushes, pushBound{Token: token, Least: 1})
		}
	}
	return c
}

func hasBag(v model.Value) bool { return v.Kind == model.Bag || slices.ContainsFunc(v.Items, hasBag) }

// resultCheck finds what tells the wrong result of a finding from every right one.
// Where nothing else does, that is the same query again: in the other mode, or else in the same.
func resultCheck(f bug, plain check, otherMode bool) (check, error) {
	seen, answer := f.Finding, f.answer
	c := plain.expecting(f, f.Expect)
	if answer != nil && c.rows == nil {
		c.columns = namesOf(answer.Columns)
	}
	extra := rowsOf(seen.Extra, len(c.columns))
	switch {
	case seen.Difference == model.OtherColumns && strings.HasSuffix(seen.Symptom, "as undefined"):
		return c, errNeedsFuzzgen // no one type is the right one
	case seen.Difference == model.OtherColumns && answer != nil && seen.Wrong != "":
		return check{queries: c.queries, unpushed: c.unpushed, columns: answer.Columns}, nil
	case seen.Oracle == "expect":
		return c, nil
	case seen.Difference == model.OtherColumns, answer == nil && f.Expect == nil:
		if seen.Oracle == "reference" {
			return c, errNeedsFuzzgen
		}
		return plain.sameAs(f.Query, plain.unpushed != otherMode), nil
	case seen.Difference == model.OtherOrder && c.ordered:
	case seen.Difference == model.OtherOrder && len(extra) > 0 && len(extra) < corpus.MostRows:
		c.notInOrder = extra
	case seen.Difference == model.OtherOrder:
		return c, errNeedsFuzzgen
	case c.rows != nil:
		c.bags = c.bags && !differsInsideLists(seen)
	case c.count != nil && seen.Difference != model.OtherValues:
	default:
		if c.never = impossible(answer, extra); len(c.never) == 0 && (c.count == nil || len(seen.Missing) == len(seen.Extra)) {
			return c, errNeedsFuzzgen
		}
	}
	return c, nil
}

func namesOf(columns []model.Column) []model.Column {
	var names []model.Column
	for _, column := range columns {
		names = append(names, model.Column{Name: column.Name})
	}
	return names
}

// rowsOf undoes corpus.ValueOf.
func rowsOf(values []model.Value, columns int) []model.Row {
	if columns <= 1 {
		return model.SingleColumn(values)
	}
	var rows []model.Row
	for _, v := range values {
		rows = append(rows, v.Items)
	}
	return rows
}

// differsInsideLists reports whether the rows that differ would agree if lists had no order.
func differsInsideLists(seen *corpus.Finding) bool {
	result := func(values []model.Value) model.Result { return model.Result{Rows: model.SingleColumn(values)} }
	return len(seen.Extra) > 0 && model.Contract{Bags: true}.Diff(result(seen.Missing), result(seen.Extra)) == nil
}

// impossible returns those of the rows that no right result has.
func impossible(answer *model.Answer, rows []model.Row) []model.Row {
	if answer == nil {
		return nil
	}
	for _, pool := range slices.Concat(slices.Concat(answer.Tables...)...) {
		rows = slices.DeleteFunc(rows, func(row model.Row) bool {
			return slices.ContainsFunc(pool.Rows, func(right model.Row) bool { return slices.EqualFunc(right, row, model.Equal) })
		})
	}
	return rows
}
