package main

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/fuzzgen/fuzzgen/model"
)

// fault is a bug of our own making, in the queries that match a pattern.
type fault struct {
	name string
	when *regexp.Regexp
	// always is set if it is there with pushdown off too, so that comparing the two modes cannot show it.
	always bool
	// rewrite gives the query that the engine runs instead, and spoil changes what it answers. One of them is nil.
	rewrite func(text string) string
	spoil   func(*model.Outcome)
}

// misread runs a query with the first match of the pattern replaced.
func misread(name, pattern, replacement string) fault {
	when := regexp.MustCompile(pattern)
	return fault{name: name, when: when, rewrite: func(text string) string {
		at := when.FindStringSubmatchIndex(text)
		return text[:at[0]] + string(when.ExpandString(nil, replacement, text, at)) + text[at[1]:]
	}}
}

// oneMore adds 1 to the number that the pattern's group matches.
func oneMore(name, pattern string) fault {
	when := regexp.MustCompile(pattern)
	return fault{name: name, when: when, rewrite: func(text string) string {
		at := when.FindStringSubmatchIndex(text)
		n, _ := strconv.Atoi(text[at[2]:at[3]])
		return text[:at[2]] + strconv.Itoa(n+1) + text[at[3]:]
	}}
}

// wrongRows changes a copy of the rows.
func wrongRows(name, pattern string, change func([]model.Row) []model.Row) fault {
	return fault{name: name, when: regexp.MustCompile(pattern), spoil: func(o *model.Outcome) {
		o.Result.Rows = change(slices.Clone(o.Result.Rows))
	}}
}

// wrongCells changes each value of each row.
func wrongCells(name, pattern string, change func(model.Value) model.Value) fault {
	return wrongRows(name, pattern, func(rows []model.Row) []model.Row {
		for i := range rows {
			rows[i] = slices.Clone(rows[i])
			for k := range rows[i] {
				rows[i][k] = change(rows[i][k])
			}
		}
		return rows
	})
}

// notPushed takes a token out of the plan.
func notPushed(name, pattern, token string) fault {
	return fault{name: name, when: regexp.MustCompile(pattern), spoil: func(o *model.Outcome) {
		if o.Plan == nil {
			return
		}
		o.Plan = new(*o.Plan)
		o.Plan.Scans = slices.Clone(o.Plan.Scans)
		for i, scan := range o.Plan.Scans {
			o.Plan.Scans[i].Pushed = slices.DeleteFunc(slices.Clone(scan.Pushed), func(p model.Push) bool { return p.Token == token })
		}
	}}
}

func (f fault) inBothModes() fault {
	f.always = true
	return f
}

func loseLastBeyond(size int) func([]model.Row) []model.Row {
	return func(rows []model.Row) []model.Row {
		if len(rows) > size {
			return rows[:len(rows)-1]
		}
		return rows
	}
}

func repeatFirstBeyond(size int) func([]model.Row) []model.Row {
	return func(rows []model.Row) []model.Row {
		if len(rows) > size {
			return slices.Insert(rows, 0, rows[0])
		}
		return rows
	}
}

func loseRepeats(rows []model.Row) []model.Row {
	return slices.CompactFunc(rows, func(a, b model.Row) bool { return a.String() == b.String() })
}

func nullAsZero(v model.Value) model.Value {
	if v.Kind == model.Null {
		return model.IntOf(0)
	}
	return v
}

func truncate(v model.Value) model.Value {
	if v.Kind == model.Float {
		v.Float = float64(int64(v.Float))
	}
	return v
}

// overlapPages makes the second page begin with the end of the first.
func overlapPages(o *model.Outcome) {
	if len(o.Pages) > 1 && o.Pages[0] > 0 && o.Pages[1] > 0 {
		o.Result.Rows = slices.Clone(o.Result.Rows)
		o.Result.Rows[o.Pages[0]] = o.Result.Rows[o.Pages[0]-1]
	}
}
