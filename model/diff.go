package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The kinds of Difference.
const (
	MissingRows  = "missing"
	ExtraRows    = "extra"
	RepeatedRows = "repeated"
	OtherValues  = "changed"
	OtherOrder   = "order"
	OtherColumns = "columns"
)

// Difference is how a result departs from the wanted one.
type Difference struct {
	Kind           string
	Missing, Extra []Row  // for OtherOrder and OtherColumns, what was wanted and what came
	Retyped        string // for OtherColumns, if the names are right: "timestamp as string"
}

func (d *Difference) String() string {
	switch d.Kind {
	case MissingRows:
		return "missing " + showRows(d.Missing)
	case ExtraRows:
		return "extra " + showRows(d.Extra)
	case RepeatedRows:
		return "too often " + showRows(d.Extra)
	case OtherOrder, OtherColumns:
		return fmt.Sprintf("%s %s instead of %s", d.Kind, showRows(d.Extra), showRows(d.Missing))
	default:
		return showRows(d.Extra) + " instead of " + showRows(d.Missing)
	}
}

func showRows(rows []Row) string {
	const most = 6
	var shown []string
	for _, row := range rows[:min(most, len(rows))] {
		shown = append(shown, row.String())
	}
	if len(rows) > most {
		shown = append(shown, fmt.Sprintf("and %d more", len(rows)-most))
	}
	return strings.Join(shown, ", ")
}

// DiffRows compares rows as multisets. It returns nil if they are equal.
func DiffRows(want, got []Row) *Difference {
	if slices.EqualFunc(want, got, equalRows) {
		return nil
	}
	return diffPools(Tie{All(want)}, got)
}

func equalRows(a, b Row) bool { return slices.EqualFunc(a, b, Equal) }

func diffPools(pools Tie, got []Row) *Difference {
	missing, extra := match(pools, got)
	diff := &Difference{Kind: OtherValues, Missing: missing, Extra: extra}
	switch {
	case len(missing)+len(extra) == 0:
		return nil
	case len(extra) == 0:
		diff.Kind = MissingRows
	case len(missing) > 0:
	case slices.ContainsFunc(Table{pools}.Rows(), func(row Row) bool { return equalRows(row, extra[0]) }):
		diff.Kind = RepeatedRows
	default:
		diff.Kind = ExtraRows
	}
	return diff
}

// Diff returns nil if got is one of the table's results.
func (t Table) Diff(got []Row) *Difference {
	if diff := diffPools(slices.Concat(t...), got); diff != nil || len(t) == 1 {
		return diff
	}
	rest := got
	for _, tie := range t {
		size := 0
		for _, pool := range tie {
			size += pool.Take
		}
		if diffPools(tie, rest[:size]) != nil {
			return &Difference{Kind: OtherOrder, Missing: t.Rows(), Extra: got}
		}
		rest = rest[size:]
	}
	return nil
}

// Diff returns nil if got is right, and otherwise its difference from the nearest right result.
func (a *Answer) Diff(got Result) *Difference {
	rows, nearest := alignColumns(a.Columns, got)
	if nearest != nil {
		return nearest
	}
	for _, table := range a.Tables {
		diff := table.Diff(rows)
		if diff == nil {
			return nil
		}
		if nearest == nil || diff.distance() < nearest.distance() {
			nearest = diff
		}
	}
	return nearest
}

func (d *Difference) distance() int {
	if d.Kind == OtherOrder {
		return 0
	}
	return len(d.Missing) + len(d.Extra)
}

// Diff compares two results of one query in all that the contract fixes.
func (c Contract) Diff(want, got Result) *Difference {
	rows, diff := alignColumns(want.Columns, got)
	if diff != nil || c.Fixed == FixedNothing {
		return diff
	}
	if c.Fixed == FixedRows || len(want.Rows) != len(rows) {
		fixed := func(name string) bool { return !slices.Contains(c.Loose, name) }
		a, b := c.view(want.Columns, want.Rows, fixed), c.view(want.Columns, rows, fixed)
		if diff := DiffRows(a, b); diff != nil {
			return diff
		}
		if c.Ordered && !slices.EqualFunc(a, b, equalRows) {
			return &Difference{Kind: OtherOrder, Missing: want.Rows, Extra: rows}
		}
	}
	sorted := func(name string) bool { return slices.Contains(c.SortedBy, name) }
	if len(c.SortedBy) > 0 &&
		!slices.EqualFunc(c.view(want.Columns, want.Rows, sorted), c.view(want.Columns, rows, sorted), equalRows) {
		return &Difference{Kind: OtherOrder, Missing: want.Rows, Extra: rows}
	}
	return nil
}

// view blanks the columns that are not kept, and frees the order of lists if the contract does.
func (c Contract) view(columns []Column, rows []Row, keep func(string) bool) []Row {
	if !c.Bags && !slices.ContainsFunc(columns, func(column Column) bool { return !keep(column.Name) }) {
		return rows
	}
	viewed := make([]Row, len(rows))
	for i, row := range rows {
		viewed[i] = slices.Clone(row)
		for j, value := range row {
			if j < len(columns) && !keep(columns[j].Name) {
				viewed[i][j] = Value{}
			} else if c.Bags {
				viewed[i][j] = asBags(value)
			}
		}
	}
	return viewed
}

func asBags(v Value) Value {
	if v.Kind == List {
		v.Kind = Bag
	}
	v.Items = slices.Clone(v.Items)
	for i, item := range v.Items {
		v.Items[i] = asBags(item)
	}
	return v
}

// alignColumns returns got's rows with their cells in the order of the wanted columns.
func alignColumns(want []Column, got Result) ([]Row, *Difference) {
	if want == nil || slices.Equal(want, got.Columns) {
		return got.Rows, nil
	}
	var from []int
	for _, column := range want {
		for i, other := range got.Columns {
			if column.Name == other.Name && column.admits(other) && !slices.Contains(from, i) {
				from = append(from, i)
				break
			}
		}
	}
	if len(from) != len(want) || len(from) != len(got.Columns) {
		return nil, &Difference{Kind: OtherColumns, Missing: header(want), Extra: header(got.Columns), Retyped: retyped(want, got.Columns)}
	}
	rows := make([]Row, len(got.Rows))
	for i, row := range got.Rows {
		rows[i] = make(Row, len(from))
		for j, source := range from {
			rows[i][j] = row[source]
		}
	}
	return rows, nil
}

// retyped describes the first column whose type differs, if all that were wanted are there.
func retyped(want, got []Column) string {
	first := ""
	for _, column := range want {
		at := slices.IndexFunc(got, func(other Column) bool { return other.Name == column.Name })
		if at < 0 || len(want) != len(got) {
			return ""
		}
		if first == "" && !column.admits(got[at]) {
			first = cmp.Or(column.Type, "of any width") + " as " + got[at].Type
		}
	}
	return first
}

func header(columns []Column) []Row {
	row := make(Row, len(columns))
	for i, column := range columns {
		row[i] = StringOf(strings.TrimSuffix(column.Name+":"+column.Type, ":"))
	}
	return []Row{row}
}
