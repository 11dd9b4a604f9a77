package gremlin

import (
	"math"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

func init() {
	declare(
		declaration{name: "count", on: anyKind, effect: reduces, weight: 3.5, draw: bare("count"), scope: scopeCount, eval: evalCount},
		declaration{name: "fold", on: anyKind, effect: reduces, weight: 0.8, draw: bare("fold"), scope: scopeFold, eval: evalFold},
		extreme("min", -1), extreme("max", 1), total("sum"), total("mean"),
		declaration{name: "groupCount", on: elementKinds | valueKind, effect: reduces, weight: 0.8, mods: []string{"by"}, draw: drawGroupCount, scope: scopeGroup, eval: evalGroup},
		declaration{name: "group", on: elementKinds, effect: reduces, weight: 0.8, mods: []string{"by"}, draw: drawGroup, scope: scopeGroup, eval: evalGroup},
	)
}

func only(o *object) stream { return stream{traverser{}.to(o)} }

func scopeCount(c *checker, s scope, st Step) scope {
	return unchanged(c, s, st).reducedTo(valueShape(Long))
}

func evalCount(_ *evaluation, in stream, _ Step) stream { return only(countObject(in.size())) }

func scopeFold(c *checker, s scope, st Step) scope {
	return unchanged(c, s, st).reducedTo(listShape(s.shape))
}

func evalFold(_ *evaluation, in stream, _ Step) stream {
	list := &object{kind: listKind, anyOrder: len(in.ties()) < len(in)}
	for _, t := range in {
		list.items = append(list.items, t.object)
	}
	return only(list)
}

func extreme(name string, sign int) declaration {
	return declaration{
		name: name, on: valueKind, effect: reduces, weight: 2, draw: bare(name),
		scope: func(c *checker, s scope, st Step) scope {
			c.need(s.typ.isOrdered())
			return unchanged(c, s, st).reducedTo(s.shape)
		},
		eval: func(_ *evaluation, in stream, _ Step) stream {
			if len(in) == 0 {
				return nil
			}
			return only(slices.MaxFunc(in, func(a, b traverser) int {
				order, _ := compareLiterals(a.Literal, b.Literal)
				return order * sign
			}).object)
		},
	}
}

// totalType stands for the type of a sum or a mean, which differs between versions.
const totalType Type = "total"

func total(name string) declaration {
	return declaration{
		name: name, on: valueKind, effect: reduces, weight: 2, draw: bare(name),
		scope: func(c *checker, s scope, st Step) scope {
			c.need(s.typ.isNumber())
			return unchanged(c, s, st).reducedTo(otherShape)
		},
		eval: func(e *evaluation, in stream, _ Step) stream {
			if len(in) == 0 {
				return nil
			}
			sum := e.sum(in)
			if n := float64(len(in)); name == "mean" {
				sum = model.Value{Kind: model.Float, Single: sum.Single, Slack: sum.Slack / float32(n), Float: sum.Number() / n}
			}
			return only(valueObject(totalType, sum))
		},
	}
}

// sum gives a float the error that adding in any order can cause.
func (e *evaluation) sum(in stream) model.Value {
	sum := model.Value{Kind: in[0].Value.Kind, Single: in[0].Value.Single}
	magnitude := 0.0
	for _, t := range in {
		sum.Int, sum.Float = sum.Int+t.Value.Int, sum.Float+t.Value.Float
		magnitude += math.Abs(t.Value.Number())
	}
	if magnitude > 0x1p62 {
		e.abstain(errOverflow)
	}
	if epsilon := 0x1p-52; sum.Kind == model.Float {
		if sum.Single {
			epsilon = 0x1p-23
		}
		sum.Slack = float32(magnitude * epsilon * float64(len(in)))
	}
	return sum
}

func drawGroupCount(g *generator, at place) Step {
	st := step("groupCount")
	if at.kind != valueKind && g.Chance(0.8) {
		st.Mods = []Step{g.by(at)}
	}
	return st
}

func drawGroup(g *generator, at place) Step {
	st := Step{Name: "group", Mods: []Step{g.by(at)}}
	if at.needsIndex = false; g.Chance(0.7) {
		reducer := step(model.Pick(g.Draw, []string{"count", "fold"}))
		st.Mods = append(st.Mods, step("by", append(g.child(at, g.Between(0, 2), isStatelessStep), reducer)))
	}
	return st
}

// groupValue returns the traversal that reduces each group.
func groupValue(st Step) (Traversal, bool) {
	switch {
	case st.Name == "groupCount":
		return Traversal{step("count")}, len(st.Mods) < 2
	case len(st.Mods) < 2:
		return Traversal{step("fold")}, true
	}
	t, _ := byArg(st.Mods, 1).(Traversal)
	last := len(t) - 1
	return t, len(st.Mods) == 2 && last >= 0 && t[:last].isStateless() && (t[last].Name == "count" || t[last].Name == "fold")
}

func scopeGroup(c *checker, s scope, st Step) scope {
	value, ok := groupValue(st)
	key := c.by(s, st.Mods, 0)
	c.need(ok && len(st.Args) == 0 && key.kind&(elementKinds|valueKind) != 0)
	// Keys of several types could print alike, and then could not be told apart in a result.
	c.need(key.kind != valueKind || c.read(s, byArg(st.Mods, 0)).typ != "")
	return s.reducedTo(shape{kind: groupKind, parts: []part{{shape: key}, {shape: c.child(s, value).shape}}})
}

func evalGroup(e *evaluation, in stream, st Step) stream {
	value, _ := groupValue(st)
	result := &object{kind: groupKind}
	keys, groups := e.keyed(in, st.Mods)
	for i, group := range groups {
		if reduced := e.run(group.unordered(), value); len(reduced) == 1 {
			result.items = append(result.items, keys[i], reduced[0].object)
		}
	}
	return only(result)
}
