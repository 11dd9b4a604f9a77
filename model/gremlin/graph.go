package gremlin

import (
	"maps"
	"slices"
	"strconv"
	"sync"

	"github.com/fuzzgen/fuzzgen/model"
)

// Graph is a Gremlin dataset: a schema, the elements that are loaded, and the writes that follow.
type Graph struct {
	*Schema
	Vertices []Element
	Edges    []Element
	Writes   []Write

	once  sync.Once
	state *state
}

// Schema is engine-neutral. Graphs that differ only in their elements share one pointer.
type Schema struct {
	Keys         []Key
	VertexLabels []Label
	EdgeLabels   []Label
	Indexes      []Index
}

// Key is a property key.
type Key struct {
	Name string
	Type Type
}

// IDStrategy says where the ids of a vertex label come from.
type IDStrategy string

// Under PrimaryKeyIDs and AutomaticIDs the engine makes the id, as it does for every edge.
// A target then translates between its own and the ID in the graph.
const (
	StringIDs     IDStrategy = "string"
	NumberIDs     IDStrategy = "number"
	UUIDIDs       IDStrategy = "uuid"
	PrimaryKeyIDs IDStrategy = "primary_key"
	AutomaticIDs  IDStrategy = "automatic"
)

// Label is a vertex or an edge label. An element may lack any key but its label's primary and sort keys.
type Label struct {
	Name         string
	Keys         []string
	NoLabelIndex bool

	IDs         IDStrategy // of a vertex label
	PrimaryKeys []string

	From, To string // of an edge label
	SortKeys []string
}

// IsEdge reports whether l labels edges.
func (l *Label) IsEdge() bool { return l.From != "" }

// Required returns the keys that identify an element, and so can neither be absent nor change.
func (l *Label) Required() []string {
	if l.IsEdge() {
		return l.SortKeys
	}
	return l.PrimaryKeys
}

// IndexType is a kind of index, by HugeGraph's names. A secondary index on several keys is a composite one.
type IndexType string

// The kinds of index.
const (
	Secondary IndexType = "secondary"
	Range     IndexType = "range"
	Shard     IndexType = "shard"
	Search    IndexType = "search"
)

// Index is an index on the elements of one label.
type Index struct {
	Label string    `yaml:"label"`
	Keys  []string  `yaml:"keys,flow"`
	Type  IndexType `yaml:"type"`
}

// ID names a vertex or an edge, and no other element of the graph.
type ID string

// Element is a vertex, or an edge if it has ends.
type Element struct {
	ID         ID
	Label      string
	From, To   ID
	Properties Properties
}

// IsEdge reports whether e is an edge.
func (e *Element) IsEdge() bool { return e.From != "" }

// Properties are in the canonical form of their keys' types.
type Properties map[string]model.Value

// Op is a kind of Write.
type Op string

// The kinds of Write.
const (
	Add  Op = "add"  // the whole Element; its ID may be that of one dropped before
	Set  Op = "set"  // the Element's Properties, where a null removes one
	Drop Op = "drop" // the element, and a vertex's edges with it
)

// Write is one committed change after the load. Its Element always has its ID, Label and ends.
type Write struct {
	Op Op
	Element
}

// TypeOf returns the type of a key, or "".
func (s *Schema) TypeOf(key string) Type {
	for _, k := range s.Keys {
		if k.Name == key {
			return k.Type
		}
	}
	return ""
}

// Label returns the vertex or edge label of that name, or nil. No name is both.
func (s *Schema) Label(name string) *Label {
	for _, labels := range [][]Label{s.VertexLabels, s.EdgeLabels} {
		for i := range labels {
			if labels[i].Name == name {
				return &labels[i]
			}
		}
	}
	return nil
}

// IDLiteral returns an element's id as a query spells it, and as id() returns it.
func (s *Schema) IDLiteral(e *Element) Literal {
	switch s.Label(e.Label).IDs {
	case NumberIDs:
		n, _ := strconv.ParseInt(string(e.ID), 10, 64) // checked when the graph was made
		return Literal{Type: Long, Value: model.IntOf(n)}
	case UUIDIDs:
		return Literal{Type: UUID, Value: model.StringOf(string(e.ID))}
	default:
		return text(string(e.ID))
	}
}

// VertexValue is a vertex in a result.
func VertexValue(id ID) model.Value { return model.StringOf("v[" + string(id) + "]") }

// EdgeValue is an edge in a result.
func EdgeValue(id ID) model.Value { return model.StringOf("e[" + string(id) + "]") }

// PropertyValue is a property or a vertex property in a result.
func PropertyValue(key string, value model.Value) model.Value {
	return model.MapOf(model.StringOf("key"), model.StringOf(key), model.StringOf("value"), value)
}

// Size counts the elements and the writes.
func (g *Graph) Size() int { return len(g.Vertices) + len(g.Edges) + len(g.Writes) }

// history is the whole graph as writes: the vertices, the edges, and what follows.
func (g *Graph) history() []Write {
	history := make([]Write, 0, g.Size())
	for _, e := range slices.Concat(g.Vertices, g.Edges) {
		history = append(history, Write{Op: Add, Element: e})
	}
	return append(history, g.Writes...)
}

// Fills reports whether the index ever gets an entry.
func (g *Graph) Fills(index Index) bool {
	return slices.ContainsFunc(g.history(), func(w Write) bool {
		return w.Label == index.Label && slices.ContainsFunc(index.Keys, func(key string) bool { return w.Properties[key].Kind != model.Null })
	})
}

// rebuild makes a graph of g's items as edit leaves them, without those that it rejects or that no longer apply.
func (g *Graph) rebuild(schema *Schema, edit func(i int, w *Write) bool) *Graph {
	built := &Graph{Schema: schema}
	st := newState(schema)
	for i, w := range g.history() {
		w.Properties = maps.Clone(w.Properties)
		if !edit(i, &w) || st.apply(&w) != nil {
			continue
		}
		switch {
		case i < len(g.Vertices):
			built.Vertices = append(built.Vertices, w.Element)
		case i < len(g.Vertices)+len(g.Edges):
			built.Edges = append(built.Edges, w.Element)
		default:
			built.Writes = append(built.Writes, w)
		}
	}
	return built.settled(st)
}

// Keep implements model.Dataset.
func (g *Graph) Keep(keep []bool) model.Dataset {
	return g.rebuild(g.Schema, func(i int, _ *Write) bool { return keep[i] })
}

// settled gives g the state that building it has computed already.
func (g *Graph) settled(st *state) *Graph {
	g.once.Do(func() { g.state = st.finish() })
	return g
}

// final returns the graph as it stands after its writes.
func (g *Graph) final() *state {
	g.once.Do(func() { g.state = g.rebuild(g.Schema, func(int, *Write) bool { return true }).state })
	return g.state
}
