package gremlin

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// What each kind of index can answer.
var (
	lookupOps      = []string{"eq", "within"}
	rangeLookupOps = slices.Concat(lookupOps, rangeOps)
	searchOps      = []string{TextContains}
	collectionOps  = []string{CollectionContains}
)

// accessPaths lists the key sequences by which an engine can find elements of a label:
// its indexes, and its primary or sort keys, which behave as one.
func (s *Schema) accessPaths(label string, fromVertex bool) []Index {
	l := s.Label(label)
	if fromVertex {
		if len(l.SortKeys) == 0 {
			return nil
		}
		return []Index{{Label: label, Keys: l.SortKeys, Type: Shard}}
	}
	var paths []Index
	for _, index := range s.Indexes {
		if index.Label == label {
			paths = append(paths, index)
		}
	}
	if len(l.PrimaryKeys) > 0 {
		paths = append(paths, Index{Label: label, Keys: l.PrimaryKeys})
	}
	return paths
}

// opsOn returns the operators that may be drawn for a key, of those that the index can answer if one is needed.
func (g *generator) opsOn(key string, index *Index) []string {
	switch t := g.schema.TypeOf(key); {
	case t == Blob, t.isCollection() && !g.hasCollectionFilters:
		return nil
	case t.isCollection():
		return collectionOps
	case index != nil && index.Type == Search, index == nil && key == proseKey && g.Chance(0.5):
		return searchOps
	case index == nil:
		return opsFor(t)
	case index.Type == Range, index.Type == Shard && (t.isNumber() || t == Date || t.isOrdered() && g.Chance(0.3)):
		return rangeLookupOps
	}
	return lookupOps
}

// filterKey draws a key of n's label to filter by, and the operators that suit it here.
func (g *generator) filterKey(at place, n *node) (string, []string) {
	if at.needsIndex && g.Chance(0.97) {
		paths := slices.DeleteFunc(g.schema.accessPaths(n.Label, false), func(index Index) bool { return index.Type == "" })
		if len(paths) == 0 {
			return "", nil
		}
		index := model.Pick(g.Draw, paths)
		if i := slices.IndexFunc(paths, func(other Index) bool { return other.Keys[0] == at.lastKey }); i >= 0 && g.Chance(0.5) {
			index = paths[i]
		}
		return index.Keys[0], g.opsOn(index.Keys[0], &index)
	}
	keys := g.schema.Label(n.Label).Keys
	if len(keys) == 0 {
		return "", nil
	}
	key := model.Pick(g.Draw, keys)
	if slices.Contains(keys, at.lastKey) && g.Chance(0.4) {
		key = at.lastKey
	}
	return key, g.opsOn(key, nil)
}

// lookup draws filters that follow one access path: equal on a prefix of its keys, then any test of the next.
func (g *generator) lookup(at place) Traversal {
	n := g.element(at)
	if n == nil {
		return nil
	}
	paths := g.schema.accessPaths(n.Label, at.fromVertex)
	if len(paths) == 0 {
		return nil
	}
	index := model.Pick(g.Draw, paths)
	keys := index.Keys
	var t Traversal
	if index.Type != "" {
		keys = keys[:g.Between(1, len(keys))]
	}
	if index.Type == "" || !at.fromVertex && g.Chance(0.6) {
		t = append(t, step("hasLabel", text(n.Label)))
	}
	for i, key := range keys {
		value, known := n.Properties[key]
		switch ops := g.opsOn(key, &index); {
		case len(ops) == 0:
			return t
		case i < len(keys)-1 && known && g.Chance(0.8):
			t = append(t, step("has", text(key), g.spellable(Literal{Type: g.schema.TypeOf(key), Value: value})))
		case i < len(keys)-1:
			t = append(t, g.has(at, n, key, lookupOps))
		case at.needsIndex || index.Type == Search:
			t = append(t, g.has(at, n, key, ops))
		default:
			t = append(t, g.has(at, n, key, g.opsOn(key, nil)))
		}
	}
	return t
}
