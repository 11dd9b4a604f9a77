package gremlin

import (
	"cmp"
	"iter"
	"slices"
	"strconv"

	"github.com/fuzzgen/fuzzgen/model"
)

// Rewritings implements model.Rewriter. What survives them in a finding, the bug needs.
func (q *Query) Rewritings() iter.Seq2[model.Dataset, model.Query] {
	return func(yield func(model.Dataset, model.Query) bool) {
		offer := func(graph *Graph, t Traversal) bool {
			other, err := q.language.bind(t, graph)
			return err != nil || !other.modelled || graph.Size() != q.Graph.Size() || yield(graph, other)
		}
		for i, label := range q.Graph.VertexLabels {
			if label.IDs != StringIDs && !offer(q.withIDs(i)) {
				return
			}
		}
		for i, key := range q.Graph.Keys {
			if key.Type.isCollection() || key.Type == Blob {
				continue
			}
			values := q.valuesOf(key.Name)
			if key.Type != Int && !offer(q.withRanks(i, Int, values)) {
				return
			}
			if slices.ContainsFunc(values, isOdd) && key.Type.isOrdered() && !offer(q.withRanks(i, key.Type, values)) {
				return
			}
		}
		// The rest only makes a finding read well: an int has an int's name, and ids count from 1.
		names := []string{"n", "m", "i", "j"}
		free := slices.IndexFunc(names, func(name string) bool { return q.Graph.TypeOf(name) == "" })
		for i, key := range q.Graph.Keys {
			if key.Type == Int && free >= 0 && !slices.Contains(names[:free], key.Name) && !offer(q.withKeyName(i, names[free])) {
				return
			}
		}
		if graph, t := q.withIDs(-1); !slices.EqualFunc(graph.history(), q.Graph.history(), func(a, b Write) bool { return a.ID == b.ID }) {
			offer(graph, t)
		}
	}
}

// isOdd reports whether a value is one that encodings tend to get wrong.
func isOdd(l Literal) bool {
	switch v := l.Value; l.Type {
	case String:
		return v.Text == "" || slices.ContainsFunc([]byte(v.Text), func(c byte) bool { return c < 'a' || c > 'z' })
	case Date:
		return v.Text < "2000" || v.Text > "2100"
	default:
		return v.IsNumber() && (v.Number() < 1 || v.Number() > 2000 || v.Number() != float64(int64(v.Number())))
	}
}

// valuesOf returns, in order, the distinct values that the graph has for a key or that the query compares it with.
func (q *Query) valuesOf(key string) []Literal {
	var values []Literal
	for _, v := range q.Graph.final().values[key] {
		values = append(values, Literal{Type: q.Graph.TypeOf(key), Value: v})
	}
	q.mapLiterals(func(st Step) bool { return keyOf(st) == key }, func(l Literal) Literal {
		values = append(values, l)
		return l
	})
	slices.SortFunc(values, orderLiterals)
	return slices.CompactFunc(values, func(a, b Literal) bool { return orderLiterals(a, b) == 0 })
}

func orderLiterals(a, b Literal) int {
	order, _ := compareLiterals(a, b)
	return order
}

// withRanks gives the i'th key a type, and replaces each of its values with the plain one of the same rank.
func (q *Query) withRanks(i int, t Type, values []Literal) (*Graph, Traversal) {
	key := q.Graph.Keys[i]
	ranked := func(l Literal) Literal {
		rank, _ := slices.BinarySearchFunc(values, l, orderLiterals)
		plain := model.IntOf(int64(rank + 1))
		switch t {
		case String:
			plain = model.StringOf(string(rune('a' + rank)))
		case Date:
			plain = model.StringOf(strconv.Itoa(2001+rank) + "-01-01")
		}
		if l.Value, _ = t.Convert(plain); t != Byte {
			l.Type = t
		}
		return l
	}
	schema := *q.Graph.Schema
	schema.Keys = splice(schema.Keys, i, i+1, Key{Name: key.Name, Type: t})
	graph := q.Graph.rebuild(schema.withIndexes(schema.Indexes), func(_ int, w *Write) bool {
		if v := w.Properties[key.Name]; v.Kind != model.Null {
			w.Properties[key.Name] = ranked(Literal{Type: key.Type, Value: v}).Value
		}
		return true
	})
	return graph, q.mapLiterals(func(st Step) bool { return keyOf(st) == key.Name }, ranked)
}

// withIDs gives the i'th vertex label string ids, if there is one, and numbers all string ids from 1.
func (q *Query) withIDs(i int) (*Graph, Traversal) {
	schema := *q.Graph.Schema
	if i >= 0 {
		label := schema.VertexLabels[i]
		label.IDs, label.PrimaryKeys = StringIDs, nil
		schema.VertexLabels = splice(schema.VertexLabels, i, i+1, label)
	}
	renamed, counts := map[ID]ID{}, map[string]int{}
	for _, w := range q.Graph.history() {
		if ids := schema.Label(w.Label).IDs; renamed[w.ID] == "" && ids != NumberIDs && ids != UUIDIDs {
			prefix := map[bool]string{false: "v", true: "e"}[w.IsEdge()]
			counts[prefix]++
			renamed[w.ID] = ID(prefix + strconv.Itoa(counts[prefix]))
		}
	}
	graph := q.Graph.rebuild(&schema, func(_ int, w *Write) bool {
		w.ID, w.From, w.To = cmp.Or(renamed[w.ID], w.ID), cmp.Or(renamed[w.From], w.From), cmp.Or(renamed[w.To], w.To)
		return true
	})
	return graph, q.mapLiterals(func(st Step) bool { return st.IDArgs() >= 0 }, func(id Literal) Literal {
		switch n := q.Graph.final().find(id); {
		case n != nil && renamed[n.ID] != "":
			return text(string(renamed[n.ID]))
		case n == nil && graph.final().find(id) != nil:
			return text("v0") // it must stay absent
		}
		return id
	})
}

// withKeyName renames the i'th key.
func (q *Query) withKeyName(i int, name string) (*Graph, Traversal) {
	old := q.Graph.Keys[i].Name
	rename := func(keys []string) []string {
		if at := slices.Index(keys, old); at >= 0 {
			return splice(keys, at, at+1, name)
		}
		return keys
	}
	schema := &Schema{
		Keys:         splice(q.Graph.Keys, i, i+1, Key{Name: name, Type: q.Graph.Keys[i].Type}),
		VertexLabels: slices.Clone(q.Graph.VertexLabels), EdgeLabels: slices.Clone(q.Graph.EdgeLabels), Indexes: slices.Clone(q.Graph.Indexes),
	}
	for _, labels := range [][]Label{schema.VertexLabels, schema.EdgeLabels} {
		for j, l := range labels {
			labels[j].Keys, labels[j].SortKeys, labels[j].PrimaryKeys = rename(l.Keys), rename(l.SortKeys), rename(l.PrimaryKeys)
		}
	}
	for j, index := range schema.Indexes {
		schema.Indexes[j].Keys = rename(index.Keys)
	}
	graph := q.Graph.rebuild(schema, func(_ int, w *Write) bool {
		if v, ok := w.Properties[old]; ok {
			w.Properties[name] = v
			delete(w.Properties, old)
		}
		return true
	})
	return graph, q.mapSteps(func(st Step) {
		for j, arg := range st.Args[:len(st.Args)-len(st.tail())] {
			if key, _ := textOf(arg); key == old && slices.Contains([]string{"has", "hasNot", "values", "properties", "by"}, st.Name) {
				st.Args[j] = text(name)
			}
		}
	})
}
