package gremlin

import (
	"iter"
	"maps"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// Reductions implements model.Dataset.
func (g *Graph) Reductions(q model.Query) iter.Seq[model.Dataset] {
	return func(yield func(model.Dataset) bool) {
		if len(g.Writes) > 0 && !yield(g.flattened()) {
			return
		}
		for _, schema := range g.simplerSchemas(q.(*Query).names()) {
			if !yield(g.under(schema)) {
				return
			}
		}
		history := g.history()
		for i := 0; i < len(history) && len(history) < largeGraph; i++ {
			for _, key := range slices.Sorted(maps.Keys(history[i].Properties)) {
				without := g.rebuild(g.Schema, func(j int, w *Write) bool {
					if i == j {
						delete(w.Properties, key)
					}
					return true
				})
				if without.Size() == g.Size() && !yield(without) {
					return
				}
			}
		}
	}
}

// flattened loads the final state at once, in place of the writes that led to it.
func (g *Graph) flattened() *Graph {
	flat := &Graph{Schema: g.Schema}
	for _, n := range g.final().vertices {
		flat.Vertices = append(flat.Vertices, n.Element)
	}
	for _, n := range g.final().edges {
		flat.Edges = append(flat.Edges, n.Element)
	}
	return flat
}

// under returns as much of the graph as fits a smaller schema.
func (g *Graph) under(schema *Schema) *Graph {
	return g.rebuild(schema, func(_ int, w *Write) bool {
		label := schema.Label(w.Label)
		maps.DeleteFunc(w.Properties, func(key string, _ model.Value) bool { return label == nil || !slices.Contains(label.Keys, key) })
		return true
	})
}

// names returns every string that the query has, among them all the keys and labels that it uses.
func (t Traversal) names() map[string]bool {
	names := map[string]bool{}
	t.Walk(func(st Step) {
		for _, arg := range st.Args {
			if name, ok := textOf(arg); ok {
				names[name] = true
			} else if p, ok := arg.(*Pred); ok {
				p.leaves(func(leaf *Pred) {
					for _, l := range leaf.Args {
						names[l.Value.Text] = true
					}
				})
			}
		}
	})
	return names
}

// simplerSchemas come with the boldest first, since each costs the engine a new schema.
func (g *Graph) simplerSchemas(named map[string]bool) []*Schema {
	var keys, idle, labels []string
	for _, key := range g.Keys {
		if !named[key.Name] {
			keys = append(keys, key.Name)
		}
	}
	for _, label := range slices.Concat(g.EdgeLabels, g.VertexLabels) {
		if named[label.Name] {
			continue
		}
		labels = append(labels, label.Name)
		isEnd := slices.ContainsFunc(g.EdgeLabels, func(l Label) bool {
			return !slices.Contains(idle, l.Name) && (l.From == label.Name || l.To == label.Name)
		})
		if !isEnd && !slices.ContainsFunc(g.history(), func(w Write) bool { return w.Label == label.Name }) {
			idle = append(idle, label.Name)
		}
	}
	var all []*Schema
	if len(keys)+len(idle) > 1 {
		all = append(all, g.without(keys, idle))
	}
	if len(g.Indexes) > 1 {
		all = append(all, g.withIndexes(nil))
	}
	for _, label := range labels {
		all = append(all, g.without(nil, []string{label}))
	}
	for _, key := range keys {
		all = append(all, g.without([]string{key}, nil))
	}
	for _, indexes := range withoutOne(g.Indexes) {
		all = append(all, g.withIndexes(indexes))
	}
	for _, labels := range variants(g.VertexLabels, plainerLabels) {
		all = append(all, &Schema{Keys: g.Keys, VertexLabels: labels, EdgeLabels: g.EdgeLabels, Indexes: g.Indexes})
	}
	for _, labels := range variants(g.EdgeLabels, plainerLabels) {
		all = append(all, &Schema{Keys: g.Keys, VertexLabels: g.VertexLabels, EdgeLabels: labels, Indexes: g.Indexes})
	}
	for _, indexes := range variants(g.Indexes, plainerIndexes) {
		all = append(all, g.withIndexes(indexes))
	}
	return all
}

func plainerIndexes(index Index) []Index {
	var all []Index
	if index.Type == Range || index.Type == Shard {
		all = append(all, Index{Label: index.Label, Keys: index.Keys, Type: Secondary})
	}
	if index.Type == Shard && len(index.Keys) == 1 {
		all = append(all, Index{Label: index.Label, Keys: index.Keys, Type: Range})
	}
	for _, keys := range withoutOne(index.Keys) {
		all = append(all, Index{Label: index.Label, Keys: keys, Type: index.Type})
	}
	return all
}

func plainerLabels(l Label) []Label {
	var all []Label
	edit := func(applies bool, change func(*Label)) {
		if plainer := l; applies {
			change(&plainer)
			all = append(all, plainer)
		}
	}
	edit(l.NoLabelIndex, func(l *Label) { l.NoLabelIndex = false })
	for _, keys := range withoutOne(l.SortKeys) {
		edit(true, func(l *Label) { l.SortKeys = keys })
	}
	return all
}

// withIndexes keeps those of the indexes that the schema can have together.
func (s *Schema) withIndexes(indexes []Index) *Schema {
	indexed := &Schema{Keys: s.Keys, VertexLabels: s.VertexLabels, EdgeLabels: s.EdgeLabels}
	for _, index := range indexes {
		if indexed.canAdd(index) {
			indexed.Indexes = append(indexed.Indexes, index)
		}
	}
	return indexed
}

// without returns the schema less some keys and labels, and less all that refers to them.
func (s *Schema) without(keys, labels []string) *Schema {
	kept := func(names []string) []string {
		return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(keys, name) })
	}
	smaller := &Schema{Keys: slices.DeleteFunc(slices.Clone(s.Keys), func(k Key) bool { return slices.Contains(keys, k.Name) })}
	for _, l := range slices.Concat(s.VertexLabels, s.EdgeLabels) {
		l.Keys, l.SortKeys, l.PrimaryKeys = kept(l.Keys), kept(l.SortKeys), kept(l.PrimaryKeys)
		if l.IDs == PrimaryKeyIDs && len(l.PrimaryKeys) == 0 {
			l.IDs = StringIDs
		}
		switch {
		case slices.Contains(labels, l.Name) || slices.Contains(labels, l.From) || slices.Contains(labels, l.To):
		case l.IsEdge():
			smaller.EdgeLabels = append(smaller.EdgeLabels, l)
		default:
			smaller.VertexLabels = append(smaller.VertexLabels, l)
		}
	}
	indexes := slices.Clone(s.Indexes)
	for i := range indexes {
		indexes[i].Keys = kept(indexes[i].Keys)
	}
	return smaller.withIndexes(indexes)
}
