package gremlin

import "slices"

// declaration is all that fuzzgen knows of one step.
type declaration struct {
	name   string
	on     kind // what it may follow
	effect effect
	weight float64
	mods   []string // the modulators that the model knows
	// draw returns the step, or no step at all if none fits here.
	draw func(g *generator, at place) Step
	// scope checks the arguments and returns the scope after the step.
	scope func(c *checker, s scope, st Step) scope
	// eval is nil for a step that the evaluator does not know.
	eval func(e *evaluation, in stream, st Step) stream
}

// effect is what a step does to the stream of traversers.
type effect uint8

const (
	filters  effect = iota // it passes some on, each judged alone
	mapsEach               // it gives exactly one for each
	expands                // it gives any number for each
	arranges               // what it passes on depends on the others: limit, dedup, order
	reduces                // it gives one for all
)

var (
	declarations []*declaration
	declared     = map[string]*declaration{}
)

// declare is called from init functions, because steps and their child traversals refer to each other.
func declare(ds ...declaration) {
	for _, d := range ds {
		declarations = append(declarations, &d)
		declared[d.name] = &d
	}
}

// isStateless reports whether the traversal treats each traverser alone.
func (t Traversal) isStateless() bool {
	return !slices.ContainsFunc(t, func(st Step) bool {
		d := declared[st.Name]
		return d == nil || d.effect >= arranges || st.Name == "union" && !allStateless(st.Args)
	})
}

func allStateless(args []Arg) bool {
	return !slices.ContainsFunc(args, func(arg Arg) bool {
		child, ok := arg.(Traversal)
		return ok && !child.isStateless()
	})
}

// uses reports whether any instruction, at any depth, has one of the names.
func (t Traversal) uses(names ...string) bool {
	found := false
	t.Walk(func(st Step) { found = found || slices.Contains(names, st.Name) })
	return found
}
