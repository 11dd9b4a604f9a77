package gremlin

import (
	"slices"
	"strings"
	"sync"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
)

// sampler draws short queries for the gate. Its graphs are shared, because drawing one costs more than a query.
type sampler struct {
	language *Language
	mutex    sync.Mutex
	graphs   []*Graph
	drawn    uint64
}

// graph returns the i'th small graph, which has every type that TinkerGraph can hold.
func (s *sampler) graph(i int) *Graph {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for ; len(s.graphs) <= i; s.drawn++ {
		graph, _ := s.language.DrawDataset(model.NewDraw(1, s.drawn, nil), model.Info{Engine: "tinkergraph"})
		if graph.Size() < largeGraph {
			s.graphs = append(s.graphs, graph.(*Graph))
		}
	}
	return s.graphs[i]
}

// approaches lead to the kinds of traverser that some step needs.
var approaches = []string{"values", "values", "properties", "fold", "outE", "as"}

// sample gives queries that end in the drawn step and go through the rule, or "" if it finds none.
func (s *sampler) sample(rule, name, drawn string) func(*model.Draw, model.Info) string {
	const mostTries, triesPerGraph = 6000, 150
	return func(d *model.Draw, target model.Info) string {
		arrived := func(f *manifest.Form) bool { return f.Since.Reached(string(target.Dialect)) }
		if own := s.language.rules[rule]; own != nil && own.Forms != nil && !slices.ContainsFunc(own.Forms, arrived) {
			return ""
		}
		for try := range mostTries {
			g := s.language.generator(d, s.graph(d.IntN(2+try/triesPerGraph)), target)
			t, at := g.source()
			if d.Chance(0.6) {
				t, at = g.after(t, at, model.Pick(d, approaches))
			}
			if t, _ = g.after(t, at, drawn); t.goesThrough(rule, name) {
				return t.String()
			}
		}
		return ""
	}
}

// after adds the named step if it can be drawn here.
func (g *generator) after(t Traversal, at place, name string) (Traversal, place) {
	for _, d := range g.language.byKind[at.kind] {
		if d.name != name {
			continue
		}
		if st := d.draw(g, at); st.Name != "" {
			if next, ok := g.advance(at, st); ok {
				return append(t, st), next
			}
		}
	}
	return t, at
}

func (t Traversal) goesThrough(rule, name string) bool {
	switch {
	case strings.HasPrefix(rule, startRule):
		return t[0].Name == name
	case strings.HasPrefix(rule, predicateRule):
		found := false
		t.Walk(func(st Step) {
			for _, arg := range st.Args {
				p, ok := arg.(*Pred)
				found = found || ok && p.has(name)
			}
		})
		return found
	}
	return t[1:].uses(name)
}

func (p *Pred) has(op string) bool {
	return p.Op == op || slices.ContainsFunc(p.Parts, func(part *Pred) bool { return part.has(op) })
}
