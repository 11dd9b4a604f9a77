package gremlin

import (
	"maps"
	"slices"
)

// stepTraits merges the steps that engines treat alike. A step that is not here is its own trait.
var stepTraits = map[string]string{
	"V": "", "E": "", "has": "", "hasLabel": "", "hasId": "", "is": "is", "by": "", "option": "", "times": "", "until": "", "emit": "",
	"id": "", "label": "", "key": "", "value": "", "constant": "", "identity": "", "loops": "", "select": "as",
	"out": "hop", "in": "hop", "both": "hop", "outE": "hop", "inE": "hop", "bothE": "hop",
	"inV": "end", "outV": "end", "bothV": "end", "otherV": "end",
	"values": "properties", "hasKey": "", "hasValue": "", "where": "filter", "and": "filter",
	"limit": "window", "skip": "window", "range": "window", "groupCount": "group",
	"min": "total", "max": "total", "sum": "total", "mean": "total", "simplePath": "path", "cyclicPath": "path",
}

type traitSet map[string]bool

func (s traitSet) add(trait string, holds bool) {
	if holds && trait != "" {
		s[trait] = true
	}
}

// Traits implements model.Query.
func (q *Query) Traits() []string {
	traits := traitSet{}
	traits.add("writes", len(q.Graph.Writes) > 0)
	tests := map[string]int{}
	q.Walk(func(st Step) {
		trait, merged := stepTraits[st.Name]
		if !merged {
			trait = st.Name
		}
		traits.add(trait, true)
		traits.add("ids", (st.Name == "V" || st.Name == "E") && len(st.Args) > 0)
		low, _ := st.bounds()
		traits.add("offset", trait == "window" && low > 0)
		for _, cond := range st.conditions() {
			if p, ok := predicateOf(cond.tail); ok {
				q.addTestTraits(traits, cond, p, tests)
			}
		}
	})
	return slices.Sorted(maps.Keys(traits))
}

func (q *Query) addTestTraits(traits traitSet, cond condition, p *Pred, tests map[string]int) {
	key, isKey := textOf(cond.subject)
	traits.add("label", cond.is(labelToken))
	traits.add("ids", cond.is(idToken))
	traits.add("has", isKey)
	if isKey {
		q.Graph.addKeyTraits(traits, key)
	}
	subject := ""
	if cond.subject != nil {
		subject = string(cond.subject.appendTo(nil))
	}
	p.walk(func(p *Pred) {
		traits.add("or", p.Op == "or" || p.Op == "within" && len(p.Args) > 1)
		if len(p.Parts) > 0 {
			return
		}
		tests[subject]++
		traits.add("twice", tests[subject] > 1)
		traits.add("none", len(p.Args) == 0)
		traits.add("negative", p.Op == "neq" || p.Op == "without")
		traits.add("range", slices.Contains(boundOps, p.Op))
		traits.add("text", slices.Contains(textOps, p.Op))
		traits.add("search", p.Op == TextContains || p.Op == CollectionContains)
	})
}

// walk visits the predicate and its parts, with intervals and negations spelled out.
func (p *Pred) walk(visit func(*Pred)) {
	if p = p.expanded(); p.Op == "not" && p.Parts[0].negated() != nil {
		p = p.Parts[0].negated()
	}
	visit(p)
	for _, part := range p.Parts {
		part.walk(visit)
	}
}

func (s *Schema) addKeyTraits(traits traitSet, key string) {
	for _, labels := range [][]Label{s.VertexLabels, s.EdgeLabels} {
		with, without := 0, 0
		for _, label := range labels {
			traits.add("sortkey", slices.Contains(label.SortKeys, key))
			traits.add("primary", slices.Contains(label.PrimaryKeys, key))
			if slices.ContainsFunc(s.Indexes, func(index Index) bool { return index.Label == label.Name && slices.Contains(index.Keys, key) }) {
				with++
			} else if slices.Contains(label.Keys, key) {
				without++
			}
		}
		traits.add("index", with > 0)
		traits.add("partial", with > 0 && without > 0)
	}
}
