package ppl

import (
	"slices"
	"strconv"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// newName returns a name that nothing in the query has.
func (g *generator) newName() string {
	for {
		if g.names++; !g.scope.has("x" + strconv.Itoa(g.names)) {
			return "x" + strconv.Itoa(g.names)
		}
	}
}

// target returns a name for a computed field: mostly a new one.
func (g *generator) target() string {
	if f, ok := g.fieldWhere(func(f *field) bool { return scalar.Plain.Has(f.typ) && !g.scope.isMember(f.name) }); ok && g.Chance(0.15) {
		return f.name
	}
	return g.newName()
}

// fieldWhere draws a field, and favours those that earlier commands made or used.
func (g *generator) fieldWhere(test func(*field) bool) (field, bool) {
	chosen, total := -1, 0
	for i := range g.scope.fields {
		if f := &g.scope.fields[i]; test(f) {
			weight := 4
			switch {
			case f.unsteady() != "":
				weight = 1
			case f.stored == nil:
				weight = 16
			case slices.Contains(g.latest[:], f.id), slices.Contains(g.scope.order.by, f.id):
				weight = 10
			}
			if total += weight; g.IntN(total) < weight {
				chosen = i
			}
		}
	}
	if chosen < 0 {
		return field{}, false
	}
	g.latest = [...]int{g.scope.fields[chosen].id, g.latest[0], g.latest[1]}
	return g.scope.fields[chosen], true
}

func usable(class scalar.Class) func(*field) bool {
	return func(f *field) bool { return class.Has(f.typ) && f.shaky != byIndexing }
}

// field draws a field of the class to compute with, and halts if there is none.
func (g *generator) field(class scalar.Class) field {
	f, ok := g.fieldWhere(usable(class))
	require(ok)
	return f
}

// fields draws from one to most different fields.
func (g *generator) fields(class scalar.Class, most int) []field {
	fields := []field{g.field(class)}
	for range g.IntN(most) {
		if f := g.field(class); !slices.ContainsFunc(fields, func(other field) bool { return other.name == f.name }) {
			fields = append(fields, f)
		}
	}
	return fields
}

// maybeFlag gives a command a boolean option, with a chance.
func (g *generator) maybeFlag(c *command, key string, chance float64) {
	if g.Chance(chance) {
		c.set(key, strconv.FormatBool(g.Chance(0.5)))
	}
}

func oneOf[T any](g *generator, options ...T) T { return model.Pick(g.Draw, options) }
