package ppl

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// FieldUses implements model.FieldUser, with the types of the mapping. A computed field has none.
func (q *Query) FieldUses() []model.FieldUse { return fieldUses(nil, q.steps) }

func fieldUses(uses []model.FieldUse, steps []step) []model.FieldUse {
	for i := range steps {
		s := &steps[i]
		visible := &s.in
		if len(visible.fields) == 0 {
			visible = &s.out // a source filters its own fields
		}
		for _, name := range s.mentions() {
			if slot, ok := visible.resolve(name); ok && visible.fields[slot].stored != nil {
				uses = append(uses, model.FieldUse{Step: s.name, Type: visible.fields[slot].stored.Mapping})
			}
		}
		for _, sub := range s.subs {
			uses = fieldUses(uses, sub)
		}
	}
	return uses
}

// mentions returns the names in a command that may be those of fields.
func (c *command) mentions() []string {
	names := strings.FieldsFunc(c.raw, func(r rune) bool { return strings.ContainsRune(" ,()=`", r) })
	var visit func(e *expr)
	visit = func(e *expr) {
		if e.kind == refExpr {
			names = append(names, e.name)
		}
		for _, arg := range e.args {
			visit(arg)
		}
	}
	for _, t := range slices.Concat(c.terms, c.by) {
		if t.expr != nil {
			visit(t.expr)
		}
	}
	return names
}
