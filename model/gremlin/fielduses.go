package gremlin

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// FieldUses implements model.FieldUser. A key in by() counts for the step that it modulates.
func (q *Query) FieldUses() []model.FieldUse { return q.Graph.keyUses(nil, q.Traversal) }

func (s *Schema) keyUses(uses []model.FieldUse, t Traversal) []model.FieldUse {
	for _, st := range t {
		for _, part := range slices.Concat(st.Lead, []Step{st}, st.Mods) {
			for _, arg := range keyArgs(part) {
				if key, ok := textOf(arg); ok && s.TypeOf(key) != "" {
					uses = append(uses, model.FieldUse{Step: st.Name, Type: string(s.TypeOf(key))})
				}
			}
			for _, arg := range part.Args {
				if child, ok := arg.(Traversal); ok {
					uses = s.keyUses(uses, child)
				}
			}
		}
	}
	return uses
}

// keyArgs returns the arguments that name property keys, if they are text.
func keyArgs(st Step) []Arg {
	switch st.Name {
	case "has":
		at := max(len(st.Args)-2, 0)
		return st.Args[at:min(at+1, len(st.Args))]
	case "hasNot", "hasKey", "values", "properties", "valueMap", "elementMap", "propertyMap", "by":
		return st.Args
	}
	return nil
}
