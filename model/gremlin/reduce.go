package gremlin

import (
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// Reductions implements model.Query. Besides what is smaller, it yields what is plainer,
// so that the many forms of one bug meet in few.
func (q *Query) Reductions() iter.Seq[model.Query] {
	return func(yield func(model.Query) bool) {
		for _, t := range slices.Concat(q.shortcuts(), q.simplerSteps(q.Traversal)) {
			if other, ok := q.with(t); ok && !yield(other) {
				return
			}
		}
	}
}

// shortcuts replace the way to some elements with a source that gives them at once.
func (q *Query) shortcuts() []Traversal {
	var all []Traversal
	if q.Traversal[0].Name == "E" {
		all = append(all, splice(q.Traversal, 0, 1, step("V")))
	}
	for i := len(q.Traversal); i > 1; i-- {
		all = append(all, splice(q.Traversal, 0, i, step("V")), splice(q.Traversal, 0, i, step("E")))
		if i > 2 {
			all = append(all, splice(q.Traversal, 0, i, step("V"), step("outE")))
		}
	}
	return all
}

func splice[S ~[]E, E any](s S, from, to int, with ...E) S {
	return slices.Concat(s[:from], with, s[to:])
}

// variants returns s with each item in turn replaced by each of its variants.
func variants[S ~[]E, E any](s S, of func(E) []E) []S {
	var all []S
	for i, item := range s {
		for _, variant := range of(item) {
			all = append(all, splice(s, i, i+1, variant))
		}
	}
	return all
}

// withoutOne returns s without each item in turn.
func withoutOne[S ~[]E, E any](s S) []S {
	all := make([]S, len(s))
	for i := range s {
		all[i] = splice(s, i, i+1)
	}
	return all
}

func (q *Query) simplerSteps(t Traversal) []Traversal {
	var all []Traversal
	for i, st := range t {
		for _, replacement := range replacements(st) {
			if all = append(all, splice(t, i, i+1, replacement...)); i < len(t)-1 {
				all = append(all, splice(t, i, len(t), replacement...))
			}
		}
	}
	return append(all, variants(t, q.simplerStep)...)
}

// replacements are other steps to stand in a step's place: its children, or a plainer spelling.
func replacements(st Step) []Traversal {
	var all []Traversal
	for instruction := range (Traversal{st}).Instructions() {
		for _, arg := range instruction.Args {
			child, ok := arg.(Traversal)
			if !ok {
				continue
			}
			// Strategies treat a count that is only tested apart from one that is returned, so lifting it would reach another bug.
			if !slices.Contains(testers, instruction.Name) || !slices.ContainsFunc(child, func(st Step) bool { return st.Name == "is" }) || !child.uses("count") {
				all = append(all, child)
			}
			if at := slices.IndexFunc(child, func(st Step) bool { return st.Name == "count" }); at > 0 {
				all = append(all, child[:at])
			}
			// A branch beside a test of loops() is valid outside the repeat, where the whole or() is not.
			if len(child) == 1 && child.uses("loops") {
				all = append(all, replacements(child[0])...)
			}
			if st.Name != "filter" {
				all = append(all, Traversal{step("filter", child)})
			}
		}
	}
	if name := plainerNames[st.Name]; name != "" {
		all = append(all, Traversal{{Name: name, Args: st.Args}})
	}
	switch low, high := st.bounds(); {
	case st.Name == "range" && len(st.Args) < 2:
	case st.Name == "range" && high != math.MaxInt64:
		all = append(all, Traversal{step("limit", st.Args[1])}, Traversal{step("skip", st.Args[0])})
	case st.Name == "range" && low >= 0:
		all = append(all, Traversal{step("skip", st.Args[0])})
	case st.Name == "has" && len(st.Args) == 3:
		all = append(all, Traversal{step("hasLabel", st.Args[0]), step("has", st.Args[1:]...)})
	case slices.Contains([]string{"fold", "group", "groupCount", "min", "max", "sum", "mean"}, st.Name):
		all = append(all, Traversal{step("count")})
	case (st.Name == "to" || st.Name == "toE") && len(st.Args) > 0:
		all = append(all, Traversal{step("outE", st.Args[1:]...)}, Traversal{step("inE", st.Args[1:]...)}, Traversal{step("bothE", st.Args[1:]...)})
	case st.Name == "or" || st.Name == "and":
		all = append(all, joinedTests(st)...)
	}
	if (Traversal{st}).uses(barrierSteps...) {
		all = append(all, Traversal{step("barrier")})
	}
	return append(all, splitTest(st)...)
}

// barrierSteps wait for all their input, which is all that some bugs need of them.
var barrierSteps = strings.Fields("count fold group groupCount min max sum mean order dedup limit skip range tail sample aggregate")

var plainerNames = map[string]string{
	"both": "out", "in": "out", "out": "outE", "bothE": "outE", "inE": "outE", "otherV": "inV", "bothV": "inV", "outV": "inV",
	"tail": "limit", "sample": "limit", "properties": "values", "coalesce": "flatMap", "map": "flatMap", "optional": "local", "flatMap": "local",
}

// joinedTests spells or(has(k, p), has(k, q)) as has(k, p.or(q)).
func joinedTests(st Step) []Traversal {
	children, ok := argsOf[Traversal](st.Args)
	if !ok || len(children) != 2 || len(children[0]) != 1 || len(children[1]) != 1 {
		return nil
	}
	a, b := children[0][0], children[1][0]
	p, isP := testOf(a)
	q, isQ := testOf(b)
	if !isP || !isQ || a.Name != b.Name || keyOf(a) != keyOf(b) {
		return nil
	}
	return []Traversal{{withTest(a, connect(st.Name, p, q))}}
}

// splitTest spells has(k, p.and(q)) as has(k, p).has(k, q).
func splitTest(st Step) []Traversal {
	if p, ok := testOf(st); ok && p.Op == "and" {
		return []Traversal{{withTest(st, p.Parts[0]), withTest(st, p.Parts[1])}}
	}
	return nil
}

// testOf returns the predicate of a step that makes one test.
func testOf(st Step) (*Pred, bool) {
	if conditions := st.conditions(); len(conditions) == 1 {
		return predicateOf(conditions[0].tail)
	}
	return nil, false
}

func withTest(st Step, p *Pred) Step {
	var test Arg = p
	if p.Op == "eq" {
		test = p.Args[0]
	}
	return step(st.Name, splice(st.Args, len(st.Args)-len(st.tail()), len(st.Args), test)...)
}

func (q *Query) simplerStep(st Step) []Step {
	var all []Step
	for _, mods := range slices.Concat(withoutOne(st.Mods), variants(st.Mods, q.simplerStep)) {
		all = append(all, Step{Name: st.Name, Args: st.Args, Lead: st.Lead, Mods: mods})
	}
	for _, lead := range slices.Concat(withoutOne(st.Lead), variants(st.Lead, q.simplerStep)) {
		all = append(all, Step{Name: st.Name, Args: st.Args, Lead: lead, Mods: st.Mods})
	}
	lists := withoutOne(st.Args)
	if len(st.Args) > 1 {
		lists = append([][]Arg{nil}, lists...)
	}
	for _, args := range append(lists, variants(st.Args, func(arg Arg) []Arg { return q.simplerArg(st, arg) })...) {
		all = append(all, Step{Name: st.Name, Args: args, Lead: st.Lead, Mods: st.Mods})
	}
	return all
}

func (q *Query) simplerArg(st Step, arg Arg) []Arg {
	var all []Arg
	switch a := arg.(type) {
	case Traversal:
		for _, t := range append(withoutOne(a), q.simplerSteps(a)...) {
			if len(t) > 0 {
				all = append(all, t)
			}
		}
	case *Pred:
		if (a.Op == "eq" || a.Op == "within" && len(a.Args) == 1) && st.Name != "where" {
			all = append(all, a.Args[0])
		}
		all = append(all, asArgs(simplerPredicates(a, q.heldBy(keyOf(st))))...)
	case Literal:
		if n := int(a.Value.Int); a.Type.isInteger() && n > 1 && (st.Name == "times" || slices.Contains(windows, st.Name)) {
			all = asArgs([]Literal{integer(1), integer(n / 2), integer(n - 1)})
		} else if a.Type.isInteger() && n == 0 && slices.Contains(windows, st.Name) {
			all = append(all, integer(1))
		}
	}
	return all
}
