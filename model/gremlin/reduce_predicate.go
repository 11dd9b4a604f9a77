package gremlin

import (
	"slices"
	"strings"
)

// heldBy returns a few of the values that the graph has for a key.
func (q *Query) heldBy(key string) []Literal {
	var held []Literal
	for _, v := range q.Graph.final().values[key] {
		if l := (Literal{Type: q.Graph.TypeOf(key), Value: v}); len(held) < 2 && l.Type.isOrdered() && l.Type != Byte {
			held = append(held, l)
		}
	}
	return held
}

func simplerPredicates(p *Pred, held []Literal) []*Pred {
	all := slices.Clone(p.Parts)
	switch {
	case p.Op == "not" && p.Parts[0].negated() != nil:
		all = append(all, p.Parts[0].negated())
	case p.Op == "and":
		all = append(all, connect("or", p.Parts...))
	case slices.Contains(intervalOps, p.Op):
		all = append(slices.Clone(p.expanded().Parts), p.expanded())
	case len(p.Parts) == 0 && p.Op != "eq":
		for _, arg := range slices.Concat(p.Args, held) {
			all = append(all, pred("eq", arg))
		}
		if p.Op == "without" && len(p.Args) == 1 {
			all = append(all, pred("neq", p.Args...))
		} else if p.Op == "neq" {
			all = append(all, pred("gt", p.Args...), pred("lt", p.Args...))
		} else if strict, ok := strings.CutSuffix(p.Op, "te"); ok {
			all = append(all, pred(strict+"t", p.Args...))
		}
		if len(p.Args) == 1 && p.Args[0].Type == Int && p.Args[0].Value.Int < 0 {
			all = append(all, pred(p.Op, integer(0)))
		}
		for i := 0; predicateArity[p.Op] < 0 && len(p.Args) > 1 && i < len(p.Args); i++ {
			all = append(all, pred(p.Op, splice(p.Args, i, i+1)...))
		}
	}
	for _, parts := range variants(p.Parts, func(part *Pred) []*Pred { return simplerPredicates(part, held) }) {
		all = append(all, connect(p.Op, parts...))
	}
	return all
}
