package ppl

import (
	"maps"
	"slices"
)

// stage is a step with the columns that it reads and gives.
type stage struct {
	*step
	rule      pushRule
	position  int
	in, out   columns
	terms, by []*column
}

// stagesOf traces every column to its origin, and marks those that are needed.
func stagesOf(steps []step, isMain bool) []stage {
	stages := make([]stage, len(steps))
	var known columns
	for i := range steps {
		s := stage{step: &steps[i], position: i, in: known}
		s.rule = pushRuleOf(s.step)
		s.terms, s.by = known.all(s.step.terms), known.all(s.step.by)
		assigned := s.assignments()
		s.out = known.after(s.step, func(f *field) *column {
			switch {
			case i == 0 && f.stored != nil:
				return &column{origin: fromIndex, stored: f.stored}
			case assigned[f.name] != nil:
				return assigned[f.name]
			case s.rule.rowWise || s.form != nil:
				scripted := slices.Contains([]string{"rex", "parse", "replace", "spath"}, s.name) && len(s.terms) == 1 && !s.terms[0].isConstant()
				return &column{origin: fromExpr, inputs: s.terms, scripted: scripted}
			}
			return &column{origin: fromRows}
		})
		for _, c := range s.deciding() {
			c.need()
		}
		stages[i], known = s, s.out
	}
	if last := &steps[len(steps)-1].out; isMain {
		for _, slot := range last.visible() {
			known[last.fields[slot].name].need()
		}
	}
	return stages
}

// assignments returns the columns that an eval sets, each of which sees those before it, or that fillnull or stats gives.
func (s *stage) assignments() columns {
	set := columns{}
	switch s.name {
	case "eval", "fieldformat":
		visible := maps.Clone(s.in)
		for _, t := range s.step.terms {
			set[t.as] = visible.of(t.expr)
			visible[t.as] = set[t.as]
		}
	case "fillnull":
		for _, t := range fills(s.command, s.step.in) {
			set[t.as] = s.in.of(t.expr)
		}
	case "stats":
		for i, t := range s.step.by {
			set[t.as] = s.by[i]
		}
		for i, t := range s.step.terms {
			set[t.columnName()] = &column{origin: fromRows, reads: s.terms[i].inputs}
		}
	}
	return set
}

// added lists the columns that a stage brings in.
func (s *stage) added() []*column {
	before := slices.Collect(maps.Values(s.in))
	return slices.DeleteFunc(slices.Collect(maps.Values(s.out)), func(c *column) bool { return slices.Contains(before, c) })
}

// deciding lists the columns that decide which rows the stage gives.
func (s *stage) deciding() []*column {
	switch s.name {
	case "where", "regex", "dedup", "top", "rare":
		return s.terms
	case "stats":
		return s.by
	}
	return nil
}

// showsValues reports whether something needs a column of a transpose beside the one that has the names.
func (s *stage) showsValues() bool {
	return slices.ContainsFunc(s.step.out.fields[1:], func(f field) bool { return s.out[f.name].needed })
}

// isRead reports whether something needs a column that the stage brings in.
func (s *stage) isRead() bool {
	return slices.ContainsFunc(s.added(), func(c *column) bool { return c.needed })
}
