package gremlin

import (
	"math"
	"slices"
)

// Listing is a query as HugeGraph's REST API lists vertices and edges.
type Listing struct {
	Edges      bool
	Vertex     *Literal // the id whose edges are listed, if any
	Direction  string   // "OUT", "IN" or "BOTH", with Vertex
	Label      string   // "" for any
	Conditions []Condition
	Offset     int64
	Limit      int64 // -1 for none
}

// Condition is the one predicate of a Listing on a key.
type Condition struct {
	Key  string
	Pred *Pred
}

var edgeDirections = map[string]string{"outE": "OUT", "inE": "IN", "bothE": "BOTH"}

// Listing returns the query's REST form, if it has one.
func (t Traversal) Listing() (Listing, bool) {
	var l Listing
	filters := t[1:]
	switch source := t[0]; {
	case len(source.Args) == 0 && (source.Name == "V" || source.Name == "E"):
		l.Edges = source.Name == "E"
	case source.Name == "V" && len(source.Args) == 1 && len(t) > 1 && edgeDirections[t[1].Name] != "":
		id, isID := source.Args[0].(Literal)
		labels, ok := textsOf(t[1].Args)
		if !isID || !ok || len(labels) > 1 {
			return l, false
		}
		l = Listing{Edges: true, Vertex: &id, Direction: edgeDirections[t[1].Name]}
		if filters = t[2:]; len(labels) == 1 {
			l.Label = labels[0]
		}
	default:
		return l, false
	}
	l.Limit = -1
	if last := len(filters) - 1; last >= 0 && slices.Contains([]string{"limit", "skip", "range"}, filters[last].Name) {
		if _, plain := integersOf(filters[last].Args); !plain {
			return l, false
		}
		low, high := filters[last].bounds()
		if l.Offset, filters = low, filters[:last]; high != math.MaxInt64 && high >= 0 {
			l.Limit = high - low
		}
	}
	for _, s := range filters {
		if !l.add(s) {
			return l, false
		}
	}
	return l, true
}

func (l *Listing) add(s Step) bool {
	if labels, ok := textsOf(s.Args); ok && s.Name == "hasLabel" && len(labels) == 1 && l.Label == "" {
		l.Label = labels[0]
		return true
	}
	if s.Name != "has" || len(s.Args) != 2 {
		return false
	}
	key, isKey := textOf(s.Args[0])
	p, isPred := predicateOf(s.Args[1:])
	if !isKey || !isPred || len(p.Parts) > 0 {
		return false
	}
	for _, other := range l.Conditions {
		if other.Key == key {
			return false
		}
	}
	l.Conditions = append(l.Conditions, Condition{Key: key, Pred: p})
	return true
}

// Listable implements model.Lister.
func (q *Query) Listable() bool {
	const mostListed = 100_000 // the API refuses a window that ends far beyond this
	l, ok := q.Listing()
	return ok && q.modelled && max(l.Offset, l.Limit) <= mostListed &&
		!slices.ContainsFunc(l.Conditions, func(c Condition) bool { return !c.Pred.isListable() })
}

// isListable follows the API's documentation: ranges take numbers and dates, and there are no connectives.
func (p *Pred) isListable() bool {
	for _, arg := range p.Args {
		plain := arg.Type == String || arg.Type == Boolean
		if !arg.Type.isNumber() && arg.Type != Date && (!plain || p.Op != "eq" && p.Op != "within" && p.Op != TextContains) {
			return false
		}
	}
	switch p.Op {
	case "eq", "neq", "lt", "lte", "gt", "gte", "between", "inside", "outside", "within", TextContains:
		return len(p.Args) > 0
	}
	return false
}

// predicateOf reads the tail of has(), is(), hasLabel() and the like: a predicate, or constants to equal.
func predicateOf(args []Arg) (*Pred, bool) {
	if len(args) == 1 {
		if p, ok := args[0].(*Pred); ok {
			return p, true
		}
	}
	literals, ok := argsOf[Literal](args)
	if len(literals) == 1 {
		return pred("eq", literals...), true
	}
	return pred("within", literals...), ok && len(literals) > 0
}
