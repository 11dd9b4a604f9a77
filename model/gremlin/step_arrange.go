package gremlin

import (
	"math"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

var windows = []string{"limit", "skip", "range", "tail", "sample"}

func init() {
	declare(
		window("limit", 2.5, 1), window("skip", 1, 1), window("range", 1.5, 2), window("tail", 0.5, 1), window("sample", 0.4, 1),
		declaration{name: "dedup", on: anyKind, effect: arranges, weight: 2, mods: []string{"by"}, draw: drawDedup, scope: scopeDedup, eval: evalDedup},
		declaration{name: "order", on: elementKinds | valueKind, effect: arranges, weight: 3, mods: []string{"by"}, draw: drawOrder, scope: scopeOrder, eval: evalOrder},
	)
}

func window(name string, weight float64, arity int) declaration {
	return declaration{
		name: name, on: anyKind, effect: arranges, weight: weight,
		draw: func(g *generator, at place) Step {
			size := len(at.here)
			n := model.Pick(g.Draw, []int{0, 1, 1, 1, 2, 2, 3, size / 2, max(size-1, 1), size, size + 1})
			if arity == 1 {
				return step(name, integer(n))
			}
			return step(name, integer(n/2), integer(model.Pick(g.Draw, []int{-1, n / 2, n/2 + 1, n + 1, n + 2})))
		},
		scope: func(c *checker, s scope, st Step) scope {
			n, ok := integersOf(st.Args)
			if c.need(ok && len(n) == arity && n[0] >= 0) && arity == 2 && n[1] != -1 && n[1] < n[0] {
				c.invalid("range(%d, %d) ends before it starts", n[0], n[1])
			}
			return s
		},
		eval: func(_ *evaluation, in stream, st Step) stream {
			switch name {
			case "sample":
				in = in.unordered()
			case "tail":
				n, _ := integersOf(st.Args)
				return in.window(int64(in.size())-n[0], math.MaxInt64)
			}
			return in.window(st.bounds())
		},
	}
}

// bounds returns the positions that a limit(), skip() or range() keeps.
func (s Step) bounds() (low, high int64) {
	n, _ := integersOf(s.Args)
	switch {
	case len(n) == 0:
		return 0, math.MaxInt64
	case s.Name == "skip", s.Name == "range" && n[len(n)-1] == -1:
		return n[0], math.MaxInt64
	case s.Name == "range":
		return n[0], n[len(n)-1]
	}
	return 0, n[0]
}

func drawDedup(g *generator, at place) Step {
	st := step("dedup")
	if at.kind&elementKinds != 0 && g.Chance(0.25) {
		st.Mods = []Step{g.by(at)}
	}
	return st
}

func scopeDedup(c *checker, s scope, st Step) scope {
	c.need(len(st.Args) == 0 && len(st.Mods) <= 1)
	c.by(s, st.Mods, 0)
	return s
}

// keyed pairs traversers with what their first modulator gives, and drops those for which it gives nothing.
func (e *evaluation) keyed(in stream, mods []Step) (keys []*object, groups []stream) {
	at := map[string]int{}
	for _, t := range in {
		key := e.by(t, mods, 0)
		if key == nil {
			continue
		}
		id := e.identify(key)
		if _, ok := at[id]; !ok {
			at[id], keys, groups = len(keys), append(keys, key), append(groups, nil)
		}
		groups[at[id]] = append(groups[at[id]], t)
	}
	return keys, groups
}

func evalDedup(e *evaluation, in stream, st Step) stream {
	if len(in) < 2 && len(st.Mods) == 0 {
		return in
	}
	var out stream
	_, groups := e.keyed(in, st.Mods)
	for _, group := range groups {
		if len(st.Mods) == 0 && !e.readsPath {
			group = group[:1]
		}
		out = append(out, group.window(0, 1)...)
	}
	return out
}

func drawOrder(g *generator, at place) Step {
	st := step("order")
	for more := true; more; more = at.kind != valueKind && g.Chance(0.3) {
		by := g.by(at)
		if g.schema.hasPlainIDs(at.kind) && g.Chance(0.25) {
			by = step("by", idToken)
		}
		if g.Chance(0.5) {
			by.Args = append(by.Args, model.Pick(g.Draw, []Token{ascToken, descToken, descToken}))
		}
		if len(by.Args) > 0 {
			st.Mods = append(st.Mods, by)
		}
	}
	return st
}

func scopeOrder(c *checker, s scope, st Step) scope {
	c.need(len(st.Args) == 0)
	for i := range max(1, len(st.Mods)) {
		arg := byArg(st.Mods, i)
		key := c.read(s, arg)
		c.need(key.kind == valueKind && key.typ.isOrdered() || isToken(arg, idToken) && c.hasPlainIDs(s.kind))
	}
	for _, by := range st.Mods {
		c.need(len(by.Args) < 2 || len(by.Args) == 2 && isOrderToken(by.Args[1]))
	}
	return s
}

func evalOrder(e *evaluation, in stream, st Step) stream {
	type row struct {
		traverser
		keys []*object
	}
	var rows []row
	for _, t := range in {
		r := row{traverser: t}
		for i := range max(1, len(st.Mods)) {
			key := e.by(t, st.Mods, i)
			if key != nil && (key.Value.Slack > 0 && len(in) > 1 || math.IsNaN(key.Value.Float)) {
				e.abstain(errInexact)
			}
			r.keys = append(r.keys, key)
		}
		if !slices.Contains(r.keys, nil) {
			rows = append(rows, r)
		} else if e.orderMayKeepAbsent {
			e.abstain(errUndefined)
		}
	}
	compare := func(a, b row) int {
		for i := range a.keys {
			order, _ := compareLiterals(a.keys[i].Literal, b.keys[i].Literal)
			if len(st.Mods) > 0 && slices.ContainsFunc(st.Mods[i].Args, func(arg Arg) bool { return isToken(arg, descToken) }) {
				order = -order
			}
			if order != 0 {
				return order
			}
		}
		return 0
	}
	slices.SortStableFunc(rows, compare)
	out := make(stream, len(rows))
	for i, r := range rows {
		if r.tie = int32(i); i > 0 && compare(rows[i-1], r) == 0 {
			r.tie = out[i-1].tie
		}
		out[i] = r.traverser
	}
	return out
}
