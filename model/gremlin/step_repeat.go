package gremlin

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

func init() {
	declare(
		declaration{
			name: "repeat", on: elementKinds, effect: expands, weight: 1.5, mods: []string{"times", "until", "emit"},
			draw: drawRepeat, scope: scopeRepeat, eval: evalRepeat,
		},
		declaration{
			name: "loops", on: anyKind, effect: mapsEach,
			scope: func(c *checker, s scope, st Step) scope {
				c.need(s.inLoop)
				return plain(valueShape(Int))(c, s, st)
			},
			eval: func(_ *evaluation, in stream, _ Step) stream {
				return in.mapTo(func(t traverser) *object { return valueObject(Int, model.IntOf(int64(t.loops))) })
			},
		},
	)
}

func drawRepeat(g *generator, at place) Step {
	at.needsIndex = false
	body := g.child(at, g.Between(1, 3), func(d *declaration) bool { return isStatelessStep(d) && d.name != "repeat" })
	test := g.test(at)
	if len(body) == 0 || len(test) == 0 {
		return Step{}
	}
	rounds := integer(model.Pick(g.Draw, []int{0, 1, 1, 2, 2, 2, 2, 3}))
	mods := []Step{step("times", rounds)}
	if g.Chance(0.25) {
		mods[0] = step("until", Traversal{step("or", test, Traversal{step("loops"), step("is", pred("gte", rounds))})})
	} else if g.Chance(0.15) {
		mods = append(mods, step("emit", test))
	}
	if len(mods) == 1 && g.Chance(0.3) {
		mods = append(mods, step("emit"))
	}
	st := step("repeat", body)
	for _, mod := range mods {
		if g.Chance(0.25) && at.last != "repeat" {
			st.Lead = append(st.Lead, mod)
		} else {
			st.Mods = append(st.Mods, mod)
		}
	}
	return st
}

func scopeRepeat(c *checker, s scope, st Step) scope {
	if !c.need(len(st.Args) == 1 && !s.inLoop && allStateless(st.Args)) {
		return s
	}
	inner := s.holding(s.shape)
	inner.inLoop = true
	end := c.child(inner, st.Args[0])
	c.need(end.equals(s.shape) && !end.pathLost)
	bounded := false
	for _, mod := range slices.Concat(st.Lead, st.Mods) {
		switch {
		case mod.Name == "times":
			_, ok := integersOf(mod.Args)
			bounded = ok && len(mod.Args) == 1
		case len(mod.Args) == 1:
			c.child(inner, mod.Args[0])
			bounded = bounded || c.err == nil && mod.Name == "until" && mod.Args[0].(Traversal).boundsLoops()
		default:
			c.need(mod.Name == "emit" && len(mod.Args) == 0)
		}
	}
	// Another until() may or may not end, and a hang would be blamed on the engine.
	c.need(bounded)
	return s.holding(s.shape)
}

// boundsLoops reports whether the traversal surely yields from some round on.
func (t Traversal) boundsLoops() bool {
	if len(t) == 1 && t[0].Name == "or" {
		return slices.ContainsFunc(t[0].Args, func(arg Arg) bool { return arg.(Traversal).boundsLoops() })
	}
	if len(t) != 2 || t[0].Name != "loops" || t[1].Name != "is" {
		return false
	}
	p, _ := predicateOf(t[1].Args)
	return p.Op == "gte" || p.Op == "gt"
}

func evalRepeat(e *evaluation, in stream, st Step) stream {
	var out stream
	// sift moves out what the modulators on one side of the body end or emit, and returns what goes on.
	sift := func(s stream, mods []Step) stream {
		return s.filter(func(t traverser) bool {
			ends := slices.ContainsFunc(mods, func(mod Step) bool { return mod.Name != "emit" && e.holds(t, mod) })
			if ends || slices.ContainsFunc(mods, func(mod Step) bool { return mod.Name == "emit" && e.holds(t, mod) }) {
				t.loops = 0
				out = append(out, t)
			}
			return !ends
		})
	}
	for in = in.unordered(); len(in) > 0 && e.err == nil; in = sift(in, st.Mods) {
		in = slices.Clone(e.settle(e.run(sift(in, st.Lead), st.Args[0].(Traversal))))
		for i := range in {
			in[i].loops++
		}
	}
	return out.unordered()
}

func (e *evaluation) holds(t traverser, mod Step) bool {
	if times, ok := integersOf(mod.Args); ok {
		return len(times) == 0 || int64(t.loops) >= times[0]
	}
	return e.yields(t, mod.Args[0])
}
