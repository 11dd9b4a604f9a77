package gremlin

import (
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
			if label.IDs != StringIDs && !offer(q.withStringIDs(i)) {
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
		plain, _ = t.Convert(plain)
		return queryLiteral(Literal{Type: t, Value: plain})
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

// withStringIDs gives the i'th vertex label plain ids.
func (q *Query) withStringIDs(i int) (*Graph, Traversal) {
	schema, label := *q.Graph.Schema, q.Graph.VertexLabels[i]
	label.IDs, label.PrimaryKeys = StringIDs, nil
	schema.VertexLabels = splice(schema.VertexLabels, i, i+1, label)
	return q.Graph.under(&schema), q.mapLiterals(func(st Step) bool { return st.IDArgs() >= 0 }, func(id Literal) Literal {
		if n := q.Graph.final().find(id); n != nil && n.Label == label.Name {
			return text(string(n.ID))
		}
		return id
	})
}

// mapLiterals copies the traversal, and changes the ids and the tested constants of the chosen steps.
func (t Traversal) mapLiterals(chosen func(Step) bool, change func(Literal) Literal) Traversal {
	mapped := slices.Clone(t)
	for i, st := range t {
		from := 0
		if conditions := st.conditions(); len(conditions) > 0 {
			from = len(st.Args) - len(conditions[len(conditions)-1].tail)
		}
		args := slices.Clone(st.Args)
		for j, arg := range args {
			switch a := arg.(type) {
			case Traversal:
				args[j] = a.mapLiterals(chosen, change)
			case Literal:
				if j >= from && chosen(st) {
					args[j] = change(a)
				}
			case *Pred:
				if chosen(st) {
					args[j] = a.mapLiterals(change)
				}
			}
		}
		mapped[i].Args = args
		mapped[i].Lead, mapped[i].Mods = Traversal(st.Lead).mapLiterals(chosen, change), Traversal(st.Mods).mapLiterals(chosen, change)
	}
	return mapped
}

func (p *Pred) mapLiterals(change func(Literal) Literal) *Pred {
	mapped := &Pred{Op: p.Op}
	for _, arg := range p.Args {
		mapped.Args = append(mapped.Args, change(arg))
	}
	for _, part := range p.Parts {
		mapped.Parts = append(mapped.Parts, part.mapLiterals(change))
	}
	return mapped
}
