package gremlin

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// pagedListing draws a listing, and says how many rows it has. A cursor can hardly go wrong within one page, so it looks for several.
func (g *generator) pagedListing() (t Traversal, rows int) {
	const tries = 4
	listing := g.filteredListing
	if g.Chance(0.5) {
		listing = g.lookupListing
	}
	var end place
	for range tries {
		if t, end = listing(); len(end.here) > 1 {
			break
		}
	}
	if g.Chance(0.2) { // as a REST listing may end
		window, _ := g.extend(end, 1, func(d *declaration) bool { return slices.Contains(windows, d.name) })
		t = append(t, window...)
	}
	return t, len(end.here)
}

// listed draws what a cursor can start from: a source, or a hop to the edges of one vertex.
func (g *generator) listed() (Traversal, place) {
	t, at := g.source()
	if t[0].Name != "V" || len(t[0].Args) == 0 || len(g.edges) == 0 {
		return t, at
	}
	// Going by an edge favours the vertices that have enough of them to fill pages.
	edge := model.Pick(g.Draw, g.edges)
	t[0].Args = []Arg{model.Pick(g.Draw, []*node{edge.from, edge.from, edge.to}).id}
	at, _ = g.advance(origin(), t...)
	hop, at := g.extend(at, 1, func(d *declaration) bool { return edgeDirections[d.name] != "" })
	return append(t, hop...), at
}

func (g *generator) filteredListing() (Traversal, place) {
	t, at := g.listed()
	if n := g.element(at); n != nil && len(t) == 1 && g.Chance(0.5) {
		t = append(t, step("hasLabel", text(n.Label)))
		at, _ = g.advance(at, t[1])
	}
	filters := model.Pick(g.Draw, []int{0, 0, 1, 1, 2})
	rest, end := g.extend(at, filters, func(d *declaration) bool { return d.name == "has" || d.name == "hasLabel" })
	return append(t, rest...), end
}

// lookupListing follows an access path, since each kind of index has a cursor of its own.
func (g *generator) lookupListing() (Traversal, place) {
	const tries = 3
	t, at := g.listed()
	for range tries {
		filters := g.lookup(at)
		if end, ok := g.advance(at, filters...); ok {
			return append(t, filters...), end
		}
	}
	return t, at
}

// pageSize draws a size on or beside a boundary: one of the rows, or a round number such as engines batch by.
func (g *generator) pageSize(rows int) int {
	if rows < largeGraph {
		return g.Between(max(rows/8, 1), max(rows-1, 2))
	}
	if round := model.Pick(g.Draw, boundaries); round*20 > rows {
		return round + model.Pick(g.Draw, []int{-1, 0, 0, 1})
	}
	return rows / g.Between(2, 9)
}
