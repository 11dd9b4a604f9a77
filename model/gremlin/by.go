package gremlin

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// byArg returns what the i'th use of a step's by() modulators reads, or nil for the traverser itself.
// They are used in turn, and again from the first.
func byArg(mods []Step, i int) Arg {
	if len(mods) == 0 {
		return nil
	}
	args := mods[i%len(mods)].Args
	if len(args) == 0 || isOrderToken(args[0]) {
		return nil
	}
	return args[0]
}

func isOrderToken(arg Arg) bool { return isToken(arg, ascToken) || isToken(arg, descToken) }

// by returns the shape that the i'th modulator gives. It refuses a direction, which only order() takes.
func (c *checker) by(s scope, mods []Step, i int) shape {
	for _, mod := range mods {
		c.need(len(mod.Args) <= 1 && !slices.ContainsFunc(mod.Args, isOrderToken))
	}
	given := c.read(s, byArg(mods, i))
	if _, isKey := byArg(mods, i).(Literal); isKey {
		return given.or(valueShape("")) // it is null in some dialects, if the key is absent
	}
	return given
}

func (c *checker) read(s scope, arg Arg) shape {
	switch arg.(type) {
	case nil:
		return s.shape
	case Traversal:
		return c.child(s, arg).shape
	}
	switch c.need(s.kind&elementKinds != 0); {
	case isToken(arg, labelToken):
		return valueShape(String)
	case isToken(arg, idToken):
		return otherShape
	}
	return valueShape(c.key(arg))
}

// by returns nil where the modulator gives nothing, and so drops the traverser.
func (e *evaluation) by(t traverser, mods []Step, i int) *object {
	switch arg := byArg(mods, i); arg.(type) {
	case nil:
		return t.object
	case Traversal:
		first := e.first(t, arg)
		e.mayFail = e.mayFail || first == nil && e.absentIsNull
		return first
	default:
		if v, ok := e.read(t.object, arg); ok {
			return valueObject(v.Type, v.Value)
		}
		if e.absentIsNull {
			return nullObject
		}
		return nil
	}
}

// isProductive reports whether the traversal gives something for every traverser.
func (t Traversal) isProductive() bool {
	for _, st := range slices.Backward(t) {
		if st.Name == "count" || st.Name == "fold" {
			return true
		}
		if d := declared[st.Name]; d == nil || d.effect != mapsEach {
			return false
		}
	}
	return true
}

// by draws a modulator that gives a plain value.
func (g *generator) by(at place) Step {
	if at.kind&elementKinds == 0 {
		return step("by")
	}
	at.needsIndex = false
	key := g.key(at)
	switch n := g.IntN(10); {
	case n < 6 && key != "" && g.schema.TypeOf(key).isOrdered():
		return step("by", text(key))
	case n < 8:
		return step("by", append(g.child(at, g.Between(1, 2), isStatelessStep), step("count")))
	}
	return step("by", model.Pick(g.Draw, []Arg{labelToken, Traversal{step("label")}}))
}

// identify returns an object's identity, for a step whose answer depends on it.
func (e *evaluation) identify(o *object) string {
	if !o.isDefinite() {
		e.abstain(errInexact)
	}
	return o.identity()
}
