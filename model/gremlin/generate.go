package gremlin

import (
	"cmp"
	"errors"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

const (
	mostDepth = 2
	// A generator looks at no more traversers than this, which keeps it fast on large graphs.
	mostSampled = 16
	// largeGraph separates the usual tiny graphs from those that cross an engine's boundary.
	largeGraph = 80
)

// generator draws a traversal step by step. It evaluates as it goes, so that it
// takes its constants from what is really there, and avoids ending up empty.
type generator struct {
	*model.Draw
	*state
	dialect
	language *Language
	graph    *Graph

	// advance uses these anew for each step.
	check *checker
	eval  evaluation
}

// place is the end of a traversal that is being drawn.
type place struct {
	scope
	here       stream // the traversers, or a sample of them
	depth      int
	needsIndex bool   // a filter here becomes part of the engine's lookup
	last       string // the step before
	lastKey    string // the key that was last filtered by
}

// transparent steps do not keep a later filter from becoming part of the lookup before them.
var transparent = []string{"barrier", "as", "dedup", "order", "identity"}

func bare(name string) func(*generator, place) Step {
	return func(*generator, place) Step { return step(name) }
}

func keyOf(st Step) string {
	conditions := st.conditions()
	if len(conditions) == 0 {
		return ""
	}
	key, _ := textOf(conditions[len(conditions)-1].subject)
	return key
}

// advance returns the place after the steps. It reports false if they are invalid or, mostly, if they lead nowhere.
func (g *generator) advance(at place, steps ...Step) (place, bool) {
	c := g.check
	c.err = nil
	if at.scope = c.traversal(at.scope, steps); c.err != nil || len(steps) == 0 {
		return at, false
	}
	g.eval = *newEvaluation(g.state, g.dialect, &model.Choices{})
	e := &g.eval
	before := len(at.here)
	at.here = e.run(at.here, steps)
	switch {
	case e.mayFail, errors.Is(e.err, errTooLarge):
		return at, false
	case e.err != nil && g.graph.Size() > largeGraph:
		// Without an evaluation nothing bounds the work, and on a large graph a slow query would pass for a hang.
		return at, false
	case errors.Is(e.err, errUnknownStep):
	case e.err != nil && g.Chance(0.9), len(at.here) == 0 && before > 0 && g.Chance(0.88):
		return at, false
	}
	for _, st := range steps {
		keeps := g.language.steps[st.Name].effect == filters && st.Name != "sideEffect" || slices.Contains(transparent, st.Name)
		isScan := (st.Name == "V" || st.Name == "E") && len(st.Args) == 0
		at.needsIndex = isScan && g.lookupsNeedAnIndex || at.needsIndex && keeps
		at.last, at.lastKey = st.Name, cmp.Or(keyOf(st), at.lastKey)
	}
	return at, true
}

// extend draws up to count more steps of those allowed.
func (g *generator) extend(at place, count int, allow func(*declaration) bool) (Traversal, place) {
	var t Traversal
	for tries := 6 * count; tries > 0 && len(t) < count; tries-- {
		steps := g.next(at, allow)
		if next, ok := g.advance(at, steps...); ok {
			t, at = append(slices.Grow(t, count-len(t)), steps...), next
			if at.kind == otherKind || at.pathLost && at.kind == valueKind {
				count = min(count, len(t)+g.IntN(2))
			}
		}
	}
	return t, at
}

func (g *generator) next(at place, allow func(*declaration) bool) Traversal {
	if opensLookup := at.last == "V" || at.last == "E" || at.kind == edgeKind && isHop(at.last); opensLookup && g.Chance(0.4) {
		return g.lookup(at)
	}
	// To sort, cut or merge one traverser can hardly go wrong.
	arranging := 1.0
	if !at.nested {
		arranging = []float64{0.3, 0.5, 1.5, 2}[min(len(at.here), 3)]
	}
	d, ok := model.Weighted(g.Draw, g.language.byKind[at.kind], func(d *declaration) (string, float64) {
		switch {
		case !allow(d):
			return "", 0
		case d.effect == arranges:
			return d.name, d.weight * arranging
		}
		return d.name, d.weight
	})
	if !ok {
		return nil
	}
	if st := d.draw(g, at); st.Name != "" {
		return Traversal{st}
	}
	return nil
}

// child draws an anonymous traversal. It may be empty.
func (g *generator) child(at place, count int, allow func(*declaration) bool) Traversal {
	if at.depth >= mostDepth {
		return nil
	}
	at.depth, at.nested, at.last = at.depth+1, true, ""
	if extra := len(at.here) - mostSampled; extra > 0 {
		at.here = at.here[g.IntN(extra):][:mostSampled]
	}
	at.here = at.here.unordered()
	for i := range at.here {
		at.here[i].lot = nil
	}
	t, _ := g.extend(at, count, allow)
	return t
}

// element draws an element of the place's kind, mostly one that is there. It returns nil if the graph has none.
func (g *generator) element(at place) *node {
	all := g.elements(at.kind == edgeKind)
	switch {
	case at.kind&elementKinds == 0 || len(all) == 0:
		return nil
	case len(at.here) > 0 && g.Chance(0.9):
		return model.Pick(g.Draw, at.here).node
	}
	return model.Pick(g.Draw, all)
}

// key draws a key that the elements here may have, or "".
func (g *generator) key(at place) string {
	if n := g.element(at); n != nil {
		if keys := g.schema.Label(n.Label).Keys; len(keys) > 0 {
			return model.Pick(g.Draw, keys)
		}
	}
	return ""
}

func origin() place { return place{scope: scope{shape: shape{kind: startKind}}, here: start()} }

func (g *generator) source() (Traversal, place) {
	for {
		if t, at := g.extend(origin(), 1, isAnyStep); len(t) > 0 {
			return t, at
		}
	}
}

func (g *generator) traversal() Traversal {
	t, at := g.source()
	if g.Chance(0.1) {
		return append(t, g.total(at)...)
	}
	rest, _ := g.extend(at, model.Pick(g.Draw, []int{1, 2, 2, 3, 3, 3, 4, 4, 5, 6}), isAnyStep)
	return append(t, rest...)
}

// total draws a short way to a count or another total. Engines answer those from their storage, past the steps between.
func (g *generator) total(at place) Traversal {
	t, at := g.extend(at, g.Between(1, 2), func(d *declaration) bool { return d.effect != reduces })
	end, _ := g.extend(at, 1, func(d *declaration) bool { return d.effect == reduces })
	return append(t, end...)
}

// DrawCase implements model.Language.
func (l *Language) DrawCase(d *model.Draw, data model.Dataset, target model.Info) model.Case {
	g := l.generator(d, data.(*Graph), target)
	pages := 0.08
	if g.graph.Size() > largeGraph {
		pages = 0.5
	}
	if !d.Chance(pages) {
		return model.Case{Language: l, Data: data, Query: g.query(g.traversal())}
	}
	listing, rows := g.pagedListing()
	c := model.Case{Language: l, Data: data, Query: g.query(listing)}
	if c.Query.(*Query).isListing() {
		c.PageSize = g.pageSize(rows)
	}
	return c
}

func (l *Language) generator(d *model.Draw, graph *Graph, target model.Info) *generator {
	return &generator{Draw: d, state: graph.final(), dialect: dialectOf(target), language: l, graph: graph, check: l.checker(graph)}
}

func (g *generator) query(t Traversal) *Query {
	return &Query{Traversal: t, Graph: g.graph, language: g.language, modelled: true}
}
