package model

import (
	"errors"
	"fmt"
	"slices"
)

// Expect is the right answer as a case file declares it. Each part is optional.
type Expect struct {
	Columns []string  `yaml:"columns,omitempty,flow"`
	Rows    *[]Row    `yaml:"rows,omitempty"`
	Values  *[]Value  `yaml:"values,omitempty,flow"`
	Count   *int      `yaml:"count,omitempty"`
	Ordered bool      `yaml:"ordered,omitempty"`
	Pushes  *[]string `yaml:"pushes,omitempty,flow"`
}

// Check reports a declaration that contradicts itself. A nil Expect is fine.
func (e *Expect) Check() error {
	if e == nil || e.Rows == nil {
		return nil
	}
	if e.Values != nil {
		return errors.New("expect has rows or values, not both")
	}
	for _, row := range *e.Rows {
		if len(e.Columns) > 0 && len(row) != len(e.Columns) {
			return fmt.Errorf("the expected row %s does not have a value for each of %d columns", row, len(e.Columns))
		}
	}
	return nil
}

// Diff returns nil if got is as declared. Lists inside values are compared as the query's contract says.
func (e *Expect) Diff(got Result, contract Contract) *Difference {
	var want Result
	for _, name := range e.Columns {
		want.Columns = append(want.Columns, Column{Name: name})
	}
	compare := Contract{Ordered: e.Ordered, Bags: contract.Bags}
	switch {
	case e.Rows != nil:
		want.Rows = *e.Rows
	case e.Values != nil:
		want.Rows = SingleColumn(*e.Values)
	default:
		compare.Fixed = FixedNothing
	}
	if diff := compare.Diff(want, got); diff != nil {
		return diff
	}
	if e.Count == nil || *e.Count == len(got.Rows) {
		return nil
	}
	rows := func(n int) []Row { return []Row{{MapOf(StringOf("rows"), IntOf(int64(n)))}} }
	return &Difference{Kind: OtherValues, Missing: rows(*e.Count), Extra: rows(len(got.Rows))}
}

// Expect writes down as much of the answer as all right results share, or returns nil if that is nothing.
func (a *Answer) Expect() *Expect {
	rows := a.Tables[0].Rows()
	sameCount, sameRows, ordered := true, true, len(rows) > 1
	for _, table := range a.Tables {
		other := table.Rows()
		sameCount = sameCount && len(other) == len(rows)
		sameRows = sameRows && table.isDefinite() && DiffRows(rows, other) == nil
		ordered = ordered && len(table) == len(rows) && slices.EqualFunc(rows, other, equalRows)
	}
	const mostRows = 50 // beyond this, a count serves a reader better
	rows = append([]Row{}, rows...)
	switch {
	case !sameCount:
		return nil
	case !sameRows || len(rows) > mostRows:
		return &Expect{Count: new(len(rows))}
	case a.Columns == nil:
		return &Expect{Values: new(append([]Value{}, slices.Concat(rows...)...)), Ordered: ordered}
	}
	expect := &Expect{Rows: &rows, Ordered: ordered}
	for _, column := range a.Columns {
		expect.Columns = append(expect.Columns, column.Name)
	}
	return expect
}

func (t Table) isDefinite() bool {
	for _, pool := range slices.Concat(t...) {
		for _, row := range pool.Rows {
			if slices.ContainsFunc(row, isOpen) || pool.Take < len(pool.Rows) && !equalRows(row, pool.Rows[0]) {
				return false
			}
		}
	}
	return true
}

// isOpen reports whether a case file cannot say what v allows.
func isOpen(v Value) bool {
	return v.Kind > Bag || v.Slack > 0 || slices.ContainsFunc(v.Items, isOpen)
}
