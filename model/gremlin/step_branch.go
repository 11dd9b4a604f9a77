package gremlin

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

func init() {
	const on = elementKinds | valueKind
	declare(
		declaration{name: "union", on: on, effect: expands, weight: 2, draw: branches("union", 1, 3, isAnyStep), scope: scopeUnion, eval: evalUnion},
		declaration{name: "coalesce", on: on, effect: expands, weight: 1, draw: branches("coalesce", 2, 3, isAnyStep), scope: scopeCoalesce, eval: evalCoalesce},
		declaration{name: "flatMap", on: on, effect: expands, weight: 0.5, draw: branches("flatMap", 1, 1, isAnyStep), scope: scopeCoalesce, eval: evalCoalesce},
		declaration{name: "map", on: on, effect: expands, weight: 0.5, draw: branches("map", 1, 1, isAnyStep), scope: scopeCoalesce, eval: evalMap},
		declaration{name: "local", on: on, effect: expands, weight: 1.5, draw: branches("local", 1, 1, isAnyStep), scope: scopeUnion, eval: evalLocal},
		declaration{name: "optional", on: on, effect: expands, weight: 1, draw: branches("optional", 1, 1, isStatelessStep), scope: scopeOptional, eval: evalOptional},
		declaration{name: "choose", on: on, effect: expands, weight: 1.2, mods: []string{"option"}, draw: drawChoose, scope: scopeChoose, eval: evalChoose},
	)
}

func isAnyStep(*declaration) bool { return true }

func isStatelessStep(d *declaration) bool { return d.effect < arranges }

func branches(name string, least, most int, allow func(*declaration) bool) func(*generator, place) Step {
	return func(g *generator, at place) Step {
		at.needsIndex = false
		st := step(name)
		for range g.Between(least, most) {
			child := g.child(at, g.Between(1, 3), allow)
			if len(child) == 0 {
				return Step{}
			}
			st.Args = append(st.Args, child)
		}
		return st
	}
}

// merged is the scope after traversers went through any one of the children.
func (c *checker) merged(s scope, children []Arg) scope {
	out := s.holding(shape{})
	c.need(len(children) > 0)
	for _, child := range children {
		end := c.child(s, child)
		if out.shape = out.or(end.shape); end.pathLost {
			out = out.reducedTo(out.shape)
		}
	}
	return out
}

func scopeUnion(c *checker, s scope, st Step) scope {
	c.need(st.Name == "union" || len(st.Args) == 1)
	return c.merged(s, st.Args)
}

// evalUnion gives each branch the whole stream, so a limit() or count() inside is over all of it.
func evalUnion(e *evaluation, in stream, st Step) stream {
	var out stream
	for _, arg := range st.Args {
		child := arg.(Traversal)
		if len(in) == 0 && slices.ContainsFunc(child, func(st Step) bool { return declared[st.Name] == nil || declared[st.Name].effect == reduces }) {
			e.abstain(errUndefined)
		}
		out = append(out, e.run(in.unordered(), child)...)
	}
	return out.unordered()
}

func scopeCoalesce(c *checker, s scope, st Step) scope {
	c.need(st.Name == "coalesce" || len(st.Args) == 1)
	return s.holding(c.merged(s, st.Args).shape)
}

func evalCoalesce(e *evaluation, in stream, st Step) stream {
	return e.expand(in, func(t traverser, emit func(*object)) {
		for _, child := range st.Args {
			results := e.settle(e.each(t, child))
			for _, result := range results {
				emit(result.object)
			}
			if len(results) > 0 {
				return
			}
		}
	})
}

func evalMap(e *evaluation, in stream, st Step) stream {
	return in.mapTo(func(t traverser) *object { return e.first(t, st.Args[0]) })
}

// seesBulk reports whether equal traversers may reach, as one, a local() that cuts or counts them.
// These steps hand a traverser to their children with its bulk.
func (s Step) seesBulk() bool {
	switch s.Name {
	case "local":
		if !allStateless(s.Args) {
			return true
		}
	case "optional", "choose", "option", "union", "repeat":
	default:
		return false
	}
	return slices.ContainsFunc(s.Mods, Step.seesBulk) || slices.ContainsFunc(s.Args, func(arg Arg) bool {
		child, ok := arg.(Traversal)
		return ok && slices.ContainsFunc(child, Step.seesBulk)
	})
}

func evalLocal(e *evaluation, in stream, st Step) stream {
	var out stream
	for _, t := range in {
		out = append(out, e.each(t, st.Args[0])...)
	}
	return out.unordered()
}

// Versions of TinkerPop differ in whether a limit() or dedup() in these branches counts for each traverser or for all.
func (c *checker) statelessBranches(s scope, children []Arg, orSelf bool) scope {
	c.need(allStateless(children))
	out := c.merged(s, children)
	if orSelf {
		out.shape = out.or(s.shape)
	}
	return out
}

func scopeOptional(c *checker, s scope, st Step) scope {
	c.need(len(st.Args) == 1)
	return c.statelessBranches(s, st.Args, true)
}

func evalOptional(e *evaluation, in stream, st Step) stream {
	var out stream
	for _, t := range in {
		if results := e.each(t, st.Args[0]); len(results) > 0 {
			out = append(out, results...)
		} else {
			out = append(out, t)
		}
	}
	return out.unordered()
}

func drawChoose(g *generator, at place) Step {
	at.needsIndex = false
	st := branches("choose", 1, 2, isStatelessStep)(g, at)
	n := g.element(at)
	if n == nil || g.Chance(0.7) {
		if test := g.test(at); len(test) > 0 && len(st.Args) > 0 {
			return step("choose", append([]Arg{test}, st.Args...)...)
		}
		return Step{}
	}
	options := step("choose", Traversal{step("label")})
	for i, child := range st.Args {
		options.Mods = append(options.Mods, step("option", []Arg{text(n.Label), noneToken}[i], child))
	}
	return options
}

func scopeChoose(c *checker, s scope, st Step) scope {
	if !c.need(len(st.Args) > 0) {
		return s
	}
	chooser := c.child(s, st.Args[0])
	if len(st.Mods) == 0 {
		c.need(len(st.Args) <= 3)
		return c.statelessBranches(s, st.Args[1:], len(st.Args) == 2)
	}
	var children []Arg
	var picks []string
	for _, option := range st.Mods {
		if !c.need(len(option.Args) == 2 && len(st.Args) == 1 && chooser.typ == String && st.Args[0].(Traversal).isProductive()) {
			return s
		}
		_, isText := textOf(option.Args[0])
		pick := string(option.Args[0].appendTo(nil))
		c.need((isText || isToken(option.Args[0], noneToken)) && !slices.Contains(picks, pick))
		children, picks = append(children, option.Args[1]), append(picks, pick)
	}
	return c.statelessBranches(s, children, !slices.Contains(picks, "Pick.none"))
}

func evalChoose(e *evaluation, in stream, st Step) stream {
	var out stream
	for _, t := range in {
		if branch := e.branch(t, st); branch != nil {
			out = append(out, e.each(t, branch)...)
		}
	}
	return out.unordered()
}

func (e *evaluation) branch(t traverser, st Step) Arg {
	var otherwise Arg = Traversal{}
	if len(st.Mods) == 0 {
		if e.yields(t, st.Args[0]) {
			return st.Args[1]
		}
		return append(slices.Clip(st.Args), otherwise)[2]
	}
	if !e.choosePassesTheRest {
		otherwise = nil
	}
	choice := e.first(t, st.Args[0])
	for _, option := range st.Mods {
		pick, isText := textOf(option.Args[0])
		if !isText {
			otherwise = option.Args[1]
		} else if choice != nil && model.Equal(choice.Value, model.StringOf(pick)) {
			return option.Args[1]
		}
	}
	return otherwise
}
