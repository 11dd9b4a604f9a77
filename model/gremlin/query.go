package gremlin

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// Query is a traversal over a graph.
type Query struct {
	Traversal
	Graph *Graph
	// Uncommitted are vertices that the query's own transaction adds. Graph has them, and the loaded graph does not.
	Uncommitted []Element
	language    *Language
	modelled    bool // the scope can follow all of it, so it is known to be valid
}

// with returns another query over the same graph, if it is no less surely valid than this one.
func (q *Query) with(t Traversal) (*Query, bool) {
	if len(t) == 0 || t[0].Name != q.Traversal[0].Name && t[0].Name != "V" && t[0].Name != "E" {
		return nil, false
	}
	other, err := q.language.bind(t, q.Graph)
	return other, err == nil && (other.modelled || !q.modelled)
}

// Steps implements model.Query.
func (q *Query) Steps() []string {
	names := make([]string, len(q.Traversal))
	for i, st := range q.Traversal {
		names[i] = st.Name
	}
	return names
}

// Keep implements model.Query.
func (q *Query) Keep(keep []bool) (model.Query, bool) {
	var t Traversal
	for i, st := range q.Traversal {
		if keep[i] {
			t = append(t, st)
		}
	}
	return q.with(t)
}

// Forecast implements model.Forecaster, with a bit for the evaluator.
func (q *Query) Forecast(model.Info) (f model.Forecast) {
	q.Walk(func(st Step) {
		if d := q.language.steps[st.Name]; d != nil && d.eval == nil {
			f.Abstentions = 1
		}
	})
	return f
}

// Unchecked implements model.Unchecked.
func (q *Query) Unchecked() bool { return !q.modelled }

// steadySteps are beyond the model, but are known to give the same for a traverser whatever the order or the bulk.
var steadySteps = []string{
	"valueMap", "elementMap", "inject", "math", "concat", "length", "toLower", "toUpper", "trim", "lTrim", "rTrim",
	"substring", "replace", "split", "asString", "element", "by", "option", "times", "until", "emit",
}

// Contract implements model.Query. It is coarse, since the evaluator nearly always knows better.
func (q *Query) Contract() model.Contract {
	t, contract := q.Traversal, model.Contract{Bags: true}
	last := len(t) - 1
	counted := t[last].Name == "count" && len(t[last].Args) == 0
	for last > 0 && (counted && last == len(t)-1 || declared[t[last].Name] != nil && declared[t[last].Name].effect == mapsEach) {
		last--
	}
	if slices.Contains(windows, t[last].Name) {
		if t = t[:last]; !counted {
			contract.Fixed, contract.Reason = model.FixedCount, "a window without a known order"
		}
	}
	if !q.isSteady(t) {
		contract.Fixed, contract.Reason = model.FixedNothing, "the answer may depend on order, bulk or dialect"
	}
	return contract
}

func (q *Query) isSteady(t Traversal) bool {
	steady := true
	readsPath := t.uses("path", "simplePath", "cyclicPath", "as", "otherV")
	t.Walk(func(st Step) {
		d := q.language.steps[st.Name]
		switch st.Name {
		case "dedup":
			steady = steady && len(st.Mods)+len(st.Args) == 0 && !readsPath && !t.uses("fold", "group", "values")
		case "local", "optional", "choose", "repeat", "union", "option":
			steady = steady && allStateless(st.Args)
		case "by":
			child, isChild := byArg([]Step{st}, 0).(Traversal)
			steady = steady && (!isChild || len(child) > 0 && declared[child[len(child)-1].Name] != nil && child.isProductive() && !child.uses("union"))
		case "map", "sum", "mean", "order":
			steady = false
		case "hasKey", "hasValue":
			steady = steady && q.modelled
		default:
			steady = steady && (d != nil && d.effect != arranges || slices.Contains(steadySteps, st.Name))
		}
		for _, arg := range st.Args {
			if p, ok := arg.(*Pred); ok {
				p.leaves(func(leaf *Pred) { steady = steady && leaf.Op != TextContains })
			}
		}
	})
	return steady
}

// Partitions implements model.Partitioner: the last filter, its opposite and what neither covers give everything once.
func (q *Query) Partitions() []model.Partition {
	last := len(q.Traversal) - 1
	before, filter := q.Traversal[:last:last], q.Traversal[last]
	if d := declared[filter.Name]; !q.modelled || d == nil || d.effect != filters || filter.Name == "sideEffect" || !q.isSteady(q.Traversal) {
		return nil
	}
	rest := []Step{step("not", Traversal{filter})}
	if key := keyOf(filter); key != "" && len(filter.Args) == 2 {
		p, _ := predicateOf(filter.Args[1:])
		if opposite := p.negated(); opposite != nil {
			rest = []Step{step("has", text(key), opposite), step("hasNot", text(key))}
		}
	}
	whole, ok := q.with(before)
	law := model.Partition{Law: "a filter and its opposite", Whole: whole, Parts: []model.Query{q}}
	for _, st := range rest {
		part, valid := q.with(append(before, st))
		law.Parts, ok = append(law.Parts, part), ok && valid
	}
	if !ok {
		return nil
	}
	return []model.Partition{law}
}

// isListing reports whether the query is a scan, or one vertex's edges, with plain filters.
func (q *Query) isListing() bool {
	t := q.Traversal
	if last := t[len(t)-1].Name; last == "id" || last == "values" {
		t = t[:len(t)-1]
	}
	filters := t[1:]
	if t[0].Name == "V" && len(t[0].Args) == 1 && len(t) > 1 && edgeDirections[t[1].Name] != "" {
		filters = t[2:]
	} else if len(t[0].Args) > 0 {
		return false
	}
	return q.modelled && !slices.ContainsFunc(filters, func(st Step) bool {
		return st.Name != "hasLabel" && (keyOf(st) == "" || len(st.Args) < 2)
	})
}

// Pageable implements model.Pager.
func (q *Query) Pageable(via model.Interface) bool {
	return q.isListing() && (via == model.Native || q.Listable())
}

// mostTiles bounds the executions for one case. The last tile takes all that is left.
const mostTiles = 4

// Tiles implements model.Pager.
func (q *Query) Tiles(size int) []model.Query {
	if !q.isSteady(q.Traversal) {
		return nil
	}
	var tiles []model.Query
	for i := range mostTiles {
		high := (i + 1) * size
		if i == mostTiles-1 {
			high = -1
		}
		tile, ok := q.with(append(slices.Clip(q.Traversal), step("range", integer(i*size), integer(high))))
		if !ok {
			return nil
		}
		tiles = append(tiles, tile)
	}
	return tiles
}
