package gremlin

import (
	"math"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// rewrites has, for TinkerPop's own strategies, the traits that name the cases of their code.
// These strategies look at neither data nor schema, nor at what the steps around such a case are.
var rewrites = map[string][]string{
	"CountStrategy":           {"count-connective", "count-negated", "count-without", "count-below-zero", "count-read-on", "count-in-not", "count-in-branch", "count-as-branch"},
	"EarlyLimitStrategy":      {"window-past-child", "window-after-merge", "merge-to-nothing", "merge-labelled"},
	"FilterRankingStrategy":   {"as", "dedup", "order"},
	"IdentityRemovalStrategy": {"identity"},
	"InlineFilterStrategy":    {"or-of-connective", "or-of-ids", "hop-labels-twice", "hop-labels-none", "hop-labels-joined"},
}

// Focus implements model.Focuser.
func (q *Query) Focus(cure, difference string) (trigger []string, ofCure bool) {
	traits := q.Traits()
	if cases, ok := rewrites[cure]; ok {
		if own := slices.DeleteFunc(slices.Clone(traits), func(trait string) bool { return !slices.Contains(cases, trait) }); len(own) > 0 {
			return own, true
		}
		return traits, false
	}
	// A provider plans a test before it asks what is tested, or by which index.
	switch {
	case slices.Contains(traits, "orphans"):
		return []string{"orphans"}, false
	case slices.Contains(traits, "both-alternatives") && difference == model.RepeatedRows:
		return []string{"both-alternatives"}, false
	case slices.Contains(traits, "two-windows") && cure != "":
		// These only keep TinkerPop from merging the ranges before the provider gets them.
		return without(traits, "barrier", "three-windows", "window-after-merge"), false
	case slices.Contains(traits, "without-nothing"):
		return without(traits, "has", "label", "ids"), false
	}
	return traits, false
}

func without(traits []string, incidental ...string) []string {
	return slices.DeleteFunc(traits, func(trait string) bool { return slices.Contains(incidental, trait) })
}

// Damages implements model.Damager.
func (*Query) Damages(trigger []string) bool { return slices.Equal(trigger, []string{"orphans"}) }

// counts names what CountStrategy makes of each count().is() in a child of the parent step.
func (f *traitFinder) counts(t Traversal, parent string, tested bool) {
	for i := 1; i < len(t); i++ {
		p, ok := testOf(t[i])
		if !ok || t[i].Name != "is" || t[i-1].Name != "count" {
			continue
		}
		negated := p.Op == "not"
		switch p = p.normal(); {
		case len(p.Parts) > 0:
			f.add("count-connective", true)
		case p.Op == "without":
			f.add("count-without", true)
		case negated:
			f.add("count-negated", true)
		case p.Op == "lt" && p.Args[0].Value.Number() <= 0, p.Op == "lte" && p.Args[0].Value.Number() < 0:
			f.add("count-below-zero", true)
		default:
			f.add("count-read-on", !tested || i < len(t)-1)
			f.add("count-in-not", parent == "not")
			inBranch := slices.Contains([]string{"or", "and", "until", "emit", "sideEffect"}, parent)
			f.add("count-in-branch", inBranch && i > 1)
			f.add("count-as-branch", inBranch && i == 1)
		}
	}
}

// ranges follows EarlyLimitStrategy, which moves a range before the steps that map, and merges two that meet.
func (f *traitFinder) ranges(t Traversal) {
	var open, merged, pastChild bool
	var room int64 // of the range that the next one would meet
	for i, st := range t {
		switch st.Name {
		case "limit", "skip", "range":
			low, high := st.bounds()
			f.add("window-past-child", pastChild)
			f.add("window-after-merge", merged)
			f.add("merge-to-nothing", open && min(high, room) <= low)
			f.add("merge-labelled", open && i+1 < len(t) && t[i+1].Name == "as")
			if !open {
				room = math.MaxInt64
			}
			open, merged, room = true, merged || open, max(min(high, room)-low, 0)
		case "map", "select":
			pastChild = true
		case "as", "identity", "sideEffect":
		default:
			if d := f.language.steps[st.Name]; d == nil || d.effect != mapsEach {
				open, pastChild = false, false
			}
		}
	}
}

// inlinings names where InlineFilterStrategy joins tests: the branches of an or(), and labels into the hop before them.
func (f *traitFinder) inlinings(t Traversal) {
	for i, st := range t {
		if branches, ok := argsOf[Traversal](st.Args); ok && st.Name == "or" {
			for _, branch := range branches {
				branch.Walk(func(first Step) {
					p, tests := testOf(first)
					f.add("or-of-connective", tests && first.Name != "is" && len(p.normal().Parts) > 0)
					f.add("or-of-ids", tests && first.IDArgs() >= 0)
				})
			}
		}
		if edgeDirections[st.Name] == "" || len(st.Args) > 0 {
			continue
		}
		tests := 0
		for _, next := range t[i+1:] {
			if p, ok := testOf(next); ok && next.conditions()[0].is(labelToken) {
				tests++
				f.hopLabels(p)
			}
		}
		f.add("hop-labels-joined", tests > 1)
	}
}

func (f *traitFinder) hopLabels(p *Pred) {
	var labels []string
	p.leaves(func(leaf *Pred) {
		f.add("hop-labels-none", leaf.Op == "within" && len(leaf.Args) == 0)
		for _, label := range leaf.Args {
			f.add("hop-labels-twice", slices.Contains(labels, label.Value.Text))
			labels = append(labels, label.Value.Text)
		}
	})
	f.add("labels", len(labels) > 1)
}

// alternatives looks for a value that passes both sides of an or, which a provider may run as two lookups.
func (f *traitFinder) alternatives(cond condition, p *Pred) {
	if p = p.normal(); len(p.Parts) == 0 {
		return
	}
	for _, part := range p.Parts {
		f.alternatives(cond, part)
	}
	if p.Op != "or" || !f.modelled {
		return
	}
	var values []Literal
	if key, ok := textOf(cond.subject); ok {
		for _, v := range f.Graph.final().values[key] {
			values = append(values, Literal{Type: f.Graph.TypeOf(key), Value: v})
		}
	} else if cond.is(labelToken) {
		for _, label := range slices.Concat(f.Graph.VertexLabels, f.Graph.EdgeLabels) {
			values = append(values, text(label.Name))
		}
	}
	var e evaluation
	f.add("both-alternatives", slices.ContainsFunc(values, func(v Literal) bool { return e.test(p.Parts[0], v) && e.test(p.Parts[1], v) }))
}

// orphansEdges reports whether a write drops a vertex that was given an edge, which must then leave the indexes too.
func (g *Graph) orphansEdges() bool {
	return slices.ContainsFunc(g.Writes, func(drop Write) bool {
		touches := func(e Element) bool { return e.From == drop.ID || e.To == drop.ID }
		return drop.Op == Drop && (slices.ContainsFunc(g.Edges, touches) || slices.ContainsFunc(g.Writes, func(w Write) bool { return touches(w.Element) }))
	})
}
