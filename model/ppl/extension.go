package ppl

import (
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// extension builds a command that computes fields row by row. Each value sees those set before it.
type extension struct {
	*binder
	scope
	slots  []int
	values []evaluation
}

func (b *binder) extend(in scope) *extension {
	in.fields = append(make([]field, 0, len(in.fields)+2), in.fields...)
	return &extension{binder: b, scope: in}
}

// place adds a field, or replaces the one of its name, and returns its slot.
func (x *extension) place(name string, f field) int {
	if f.name = name; f.id == 0 {
		f.id = x.newID()
	}
	slot, exists := x.find(name)
	if !exists {
		x.scope.fields = append(x.scope.fields, f)
		return len(x.scope.fields) - 1
	}
	if old := x.scope.fields[slot]; old.typ == index.Struct || old.item == index.Struct {
		beyond("replacing the object %s", name)
	}
	x.scope.fields[slot] = f
	return slot
}

// add is place for a command that cannot replace a field.
func (x *extension) add(name string, f field) int {
	if x.has(name) {
		beyond("a second field named %s", name)
	}
	return x.place(name, f)
}

func (x *extension) set(name string, value typed) {
	x.slots, x.values = append(x.slots, x.place(name, value.field)), append(x.values, value.eval)
}

// assign is set for a command that, on replacing a member of an object, may also drop the object.
func (x *extension) assign(name string, value typed) {
	if strings.Contains(name, ".") && x.has(name) && x.isMember(name) && !x.projected {
		beyond("replacing the member %s", name)
	}
	x.set(name, value)
}

func (x *extension) done() (scope, runner) {
	width := len(x.scope.fields)
	return x.scope, func(r *run, in model.Table) model.Table {
		return r.mapRows(in, func(row model.Row) model.Row {
			row = widened(row, width)
			for i, slot := range x.slots {
				row[slot] = x.values[i](r, row)
			}
			return row
		})
	}
}

func widened(row model.Row, width int) model.Row {
	wide := make(model.Row, width)
	copy(wide, row)
	return wide
}

// project keeps the fields at these slots.
func project(in scope, slots []int) (scope, runner) {
	out := in
	out.fields = make([]field, len(slots))
	for i, slot := range slots {
		out.fields[i] = in.fields[slot]
	}
	return out, func(r *run, t model.Table) model.Table {
		return r.mapRows(t, func(row model.Row) model.Row {
			kept := make(model.Row, len(slots))
			for i, slot := range slots {
				kept[i] = row[slot]
			}
			return kept
		})
	}
}

// without drops the fields that the test picks.
func without(in scope, drop func(field) bool) (scope, runner) {
	var slots []int
	for i, f := range in.fields {
		if !drop(f) {
			slots = append(slots, i)
		}
	}
	return project(in, slots)
}

func chain(runners ...runner) runner {
	return func(r *run, t model.Table) model.Table {
		for _, next := range runners {
			t = next(r, t)
		}
		return t
	}
}
