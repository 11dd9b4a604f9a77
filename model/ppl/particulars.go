package ppl

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

var _ model.Particular = (*Query)(nil)

// Particulars names each command as it is spelt, and what is special about the fields that they read or compute.
func (q *Query) Particulars() []string {
	var found []string
	var walk func(steps []step)
	walk = func(steps []step) {
		for i := range steps {
			found = append(found, steps[i].particulars()...)
			for _, sub := range steps[i].subs {
				walk(sub)
			}
		}
	}
	walk(q.steps)
	for cut := 2; cut <= len(q.steps); cut++ {
		found = append(found, (&Query{catalog: q.catalog, steps: q.steps[:cut]}).computedValues()...)
	}
	return appendIf(found, marked{q.computesTwice(), "one expression twice"})
}

// computesTwice reports whether two columns hold the same, by one call or by a copy of a computed field.
func (q *Query) computesTwice() bool {
	seen := map[string]bool{}
	for _, s := range q.steps {
		for i := 0; (s.name == "eval" || s.name == "stats") && i < len(s.terms); i++ {
			t := s.terms[i]
			if seen[t.String()] {
				return true
			}
			seen[t.String()], seen[ref(t.as).String()] = true, true
		}
	}
	return false
}

func (s *step) particulars() []string {
	found := []string{s.name + " command"}
	s.walk(func(e *expr) {
		if slot, ok := s.in.find(e.name); ok && e.kind == refExpr {
			stored := s.in.fields[slot].stored
			found = appendIf(found,
				marked{stored != nil && stored.Format != "" && stored.Type != index.Time, "date format"},
				marked{stored != nil && stored.Type == index.Time, "time format"},
				marked{strings.HasPrefix(e.name, "@") || quoteName(e.name) != e.name, "odd name"})
		}
	})
	isMember := func(slot int) bool {
		return slices.ContainsFunc(s.out.fields, func(object field) bool { return strings.HasPrefix(s.out.fields[slot].name, object.name+".") })
	}
	return appendIf(found, marked{s.name == "fields" && slices.ContainsFunc(s.out.visible(), isMember), "object beside member"})
}

// computedValues names the awkward values in those columns of the result that no index has.
func (q *Query) computedValues() []string {
	answer, err := q.Evaluate(model.Info{})
	if err != nil {
		return nil
	}
	var found []string
	for column, slot := range q.out().visible() {
		if q.out().fields[slot].stored != nil {
			continue
		}
		for _, row := range answer.Tables[0].Rows() {
			v := row[column]
			found = appendIf(found, marked{v.Kind == model.Null, "computed null"}, marked{v.Kind == model.String && v.Text == "", "computed empty text"})
		}
	}
	return found
}
