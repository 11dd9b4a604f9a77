package gremlin

import (
	"maps"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// stepTraits merges the steps that engines treat alike, and has none for those that only carry arguments or
// show a result. A step that is not here is its own trait.
var stepTraits = map[string]string{
	"V": "", "E": "", "has": "", "hasLabel": "", "hasId": "", "is": "",
	"by": "", "option": "", "times": "", "until": "", "emit": "", "loops": "",
	"id": "", "label": "", "key": "", "value": "", "constant": "",
	"out": "hop", "in": "hop", "both": "hop", "outE": "hop", "inE": "hop", "bothE": "hop", "to": "hop", "toE": "hop",
	"inV": "end", "outV": "end", "bothV": "end", "otherV": "end", "toV": "end",
	"values": "properties", "where": "filter", "and": "filter", "select": "as",
	"limit": "window", "skip": "window", "range": "window", "groupCount": "group",
	"min": "total", "max": "total", "sum": "total", "mean": "total", "simplePath": "path", "cyclicPath": "path",
}

// traitFinder gives a particular trait only beside its general one: a shard index is "index" and "shard".
// Shrinking takes away the particular one unless the bug needs it, and the general form then covers the others.
type traitFinder struct {
	*Query
	found  map[string]bool
	bounds map[string][]string // the operators that each subject is tested with, alternatives apart
}

func (f *traitFinder) add(trait string, holds bool) {
	if holds && trait != "" {
		f.found[trait] = true
	}
}

// Traits implements model.Query.
func (q *Query) Traits() []string {
	f := traitFinder{Query: q, found: map[string]bool{}, bounds: map[string][]string{}}
	f.add("writes", len(q.Graph.Writes) > 0)
	for _, w := range q.Graph.Writes {
		if n := q.Graph.final().byID[w.ID]; n != nil && n.IsEdge() {
			f.idParts(n)
		}
	}
	f.add("edges", q.Traversal[0].Name == "E" && len(q.Graph.Writes) > 0)
	f.add("restart", slices.ContainsFunc(q.Traversal[1:], func(st Step) bool { return st.Name == "V" || st.Name == "E" }))
	f.walk(q.Traversal, "", false)
	f.add("orphans", f.found["edges"] && (f.found["index"] || f.found["label"]) && q.Graph.orphansEdges())
	return slices.Sorted(maps.Keys(f.found))
}

// testers only ask whether their children yield anything, which lets a strategy change what they yield.
var testers = []string{"filter", "where", "not", "and", "or", "until", "emit"}

func (f *traitFinder) walk(t Traversal, parent string, tested bool) {
	f.counts(t, parent, tested)
	f.ranges(t)
	f.inlinings(t)
	for st := range t.Instructions() {
		f.step(st)
		f.add("is", st.Name == "is" && !tested)
		f.add("is-tested", st.Name == "is" && tested)
		for i, arg := range st.Args {
			if child, ok := arg.(Traversal); ok {
				f.add("chain", st.Name == "or" && len(child) > 1)
				f.add("lone-branch", st.Name == "or" && len(st.Args) == 1)
				f.walk(child, st.Name, slices.Contains(testers, st.Name) || st.Name == "choose" && i == 0)
			}
		}
	}
}

func (f *traitFinder) step(st Step) {
	trait, merged := stepTraits[st.Name]
	if !merged {
		trait = st.Name
	}
	f.add("three-windows", trait == "window" && f.found["two-windows"])
	f.add("two-windows", trait == "window" && f.found[trait])
	f.add(trait, true)
	switch low, high := st.bounds(); {
	case trait == "window":
		f.add("offset", low > 0)
		f.add("zero", low == high)
	case st.Name == "times":
		f.add("zero", high == 0)
	case st.Name == "V" || st.Name == "E":
		ids, _ := argsOf[Literal](st.Args)
		f.ids(ids)
	case trait == "hop":
		f.add("labels", len(st.Args) > 1)
		f.add("both", st.Name == "both" || st.Name == "bothE")
	case trait == "properties":
		keys, _ := textsOf(st.Args)
		for _, key := range keys {
			f.key(key)
		}
	case st.Name == "by" && len(st.Args) > 0:
		if key, ok := textOf(st.Args[0]); ok {
			f.add("by-key", true)
			f.key(key)
		}
	}
	for _, cond := range st.conditions() {
		f.condition(cond)
	}
}

func (f *traitFinder) ids(ids []Literal) {
	f.add("ids", len(ids) > 0)
	for i, id := range ids {
		n := f.Graph.final().find(id)
		f.add("absent", n == nil || n.dropped)
		f.add("same", slices.ContainsFunc(ids[:i], func(other Literal) bool { return orderLiterals(id, other) == 0 }))
		f.add("typed-id", n != nil && !n.IsEdge() && f.Graph.Label(n.Label).IDs != StringIDs)
		f.idParts(n)
	}
}

// idParts notes the keys of which the engine makes an element's id.
func (f *traitFinder) idParts(n *node) {
	if n == nil {
		return
	}
	for _, key := range f.Graph.Label(n.Label).Required() {
		f.key(key)
	}
	f.idParts(n.from)
	f.idParts(n.to)
}

func (f *traitFinder) condition(cond condition) {
	key, isKey := textOf(cond.subject)
	f.add("label", cond.is(labelToken))
	f.add("ids", cond.is(idToken))
	f.add("has", isKey)
	if isKey {
		f.key(key)
	}
	p, ok := predicateOf(cond.tail)
	if !ok {
		return
	}
	if key = ""; cond.subject != nil {
		key = string(cond.subject.appendTo(nil))
	} else {
		delete(f.bounds, key) // each is() tests another value
	}
	f.add("negated", p.Op == "not")
	p.leaves(func(leaf *Pred) {
		if cond.is(idToken) {
			f.ids(leaf.Args)
		}
		f.add("nothing", len(leaf.Args) == 0)
		f.add("odd", isKey && slices.ContainsFunc(leaf.Args, isOdd))
		f.add("negative", cond.subject == nil && slices.ContainsFunc(leaf.Args, func(l Literal) bool { return l.Value.Int < 0 }))
	})
	// Strategies take single tests of an id or a count apart, and treat any connective of them alike.
	if (cond.is(idToken) || cond.subject == nil) && len(p.normal().Parts) > 0 {
		f.add("connective", true)
		return
	}
	f.predicate(p)
	f.alternatives(cond, p)
	f.conjuncts(key, p)
}

// normal spells out an interval or a negation.
func (p *Pred) normal() *Pred {
	if p.Op == "not" && p.Parts[0].negated() != nil {
		p = p.Parts[0].negated()
	}
	return p.expanded()
}

func (f *traitFinder) predicate(p *Pred) {
	p = p.normal()
	f.add("or", p.Op == "or" || p.Op == "within" && len(p.Args) > 1)
	f.add("half-search", len(p.Parts) == 2 && (p.Parts[0].Op == TextContains) != (p.Parts[1].Op == TextContains))
	f.add("two-searches", len(p.Parts) == 2 && p.Parts[0].Op == TextContains && p.Parts[1].Op == TextContains)
	for _, part := range p.Parts {
		f.predicate(part)
	}
	if len(p.Parts) == 0 {
		f.add("without-nothing", p.Op == "without" && len(p.Args) == 0)
		f.add("unequal", p.Op == "neq" || p.Op == "without")
		f.add("range", slices.Contains(boundOps, p.Op))
		f.add("text", slices.Contains(textOps, p.Op))
		f.add("search", p.Op == TextContains || p.Op == CollectionContains)
	}
}

// conjuncts tells a plain interval from tests of one subject that an engine must merge.
func (f *traitFinder) conjuncts(subject string, p *Pred) {
	before := f.bounds[subject]
	switch p = p.normal(); p.Op {
	case "and":
		f.conjuncts(subject, p.Parts[0])
		f.conjuncts(subject, p.Parts[1])
	case "or":
		f.conjuncts(subject, p.Parts[0])
		f.bounds[subject] = before
		f.conjuncts(subject, p.Parts[1])
	default:
		opposite := len(before) == 1 && slices.Contains(boundOps, before[0]) && slices.Contains(boundOps, p.Op) && before[0][0] != p.Op[0]
		f.add("twice", len(before) > 0)
		f.add("overlap", len(before) > 0 && !opposite)
		f.bounds[subject] = append(slices.Clip(before), p.Op)
	}
}

func (f *traitFinder) key(key string) {
	t := f.Graph.TypeOf(key)
	f.add("collection", t.isCollection())
	f.add("float", t == Double)
	f.add(string(t), t != Int && t != Double && !t.isCollection())
	f.add("odd", slices.ContainsFunc(f.Graph.final().values[key], func(v model.Value) bool { return isOdd(Literal{Type: t, Value: v}) }))
	for _, labels := range [][]Label{f.Graph.VertexLabels, f.Graph.EdgeLabels} {
		var indexed []string
		for _, index := range f.Graph.Indexes {
			if slices.Contains(index.Keys, key) && slices.ContainsFunc(labels, func(l Label) bool { return l.Name == index.Label }) {
				indexed = append(indexed, index.Label)
				f.add("index", true)
				f.add("shard", index.Type == Shard)
				f.add("word-index", index.Type == Search)
				f.add("composite", len(index.Keys) > 1)
			}
		}
		for _, label := range labels {
			f.add("sortkey", slices.Contains(label.SortKeys, key))
			f.add("primary", slices.Contains(label.PrimaryKeys, key))
			f.add("partial", len(indexed) > 0 && slices.Contains(label.Keys, key) && !slices.Contains(indexed, label.Name))
		}
	}
}
