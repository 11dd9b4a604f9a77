package gremlin

import (
	"maps"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

func init() {
	declare(
		declaration{name: "values", on: elementKinds, effect: expands, weight: 3.5, draw: drawKeys("values", 0.1), scope: scopeProperties, eval: evalProperties},
		declaration{name: "properties", on: elementKinds, effect: expands, weight: 1, draw: drawKeys("properties", 0.5), scope: scopeProperties, eval: evalProperties},
		accessor("id", elementKinds, 0.7, idToken, plain(otherShape)),
		accessor("label", elementKinds, 0.5, labelToken, plain(valueShape(String))),
		accessor("key", propertyKind, 3, keyToken, plain(valueShape(String))),
		accessor("value", propertyKind, 6, valueToken, func(c *checker, s scope, st Step) scope {
			return plain(valueShape(s.typ))(c, s, st)
		}),
		declaration{name: "constant", on: anyKind, effect: mapsEach, weight: 0.15, draw: drawConstant, scope: scopeConstant, eval: evalConstant},
		declaration{name: "project", on: elementKinds, effect: expands, weight: 1, mods: []string{"by"}, draw: drawProject, scope: scopeProject, eval: evalProject},
		declaration{name: "unfold", on: listKind | groupKind | recordKind, effect: expands, weight: 12, draw: bare("unfold"), scope: scopeUnfold, eval: evalUnfold},
	)
}

func accessor(name string, on kind, weight float64, token Token, scope func(*checker, scope, Step) scope) declaration {
	return declaration{
		name: name, on: on, effect: mapsEach, weight: weight, draw: bare(name), scope: scope,
		eval: func(e *evaluation, in stream, _ Step) stream {
			return in.mapTo(func(t traverser) *object {
				v, _ := e.read(t.object, token)
				return valueObject(v.Type, v.Value)
			})
		},
	}
}

func drawKeys(name string, severalChance float64) func(*generator, place) Step {
	return func(g *generator, at place) Step {
		first, second := g.key(at), g.key(at)
		switch {
		case first == "" || second == "":
			return Step{}
		case !g.Chance(severalChance):
			return step(name, text(first))
		case first == second:
			return step(name)
		}
		return step(name, text(first), text(second))
	}
}

func scopeProperties(c *checker, s scope, st Step) scope {
	keys, _ := textsOf(st.Args)
	c.need(!hasRepeats(keys))
	var types []Type
	for _, arg := range st.Args {
		types = append(types, c.key(arg))
	}
	for i := 0; len(st.Args) == 0 && i < len(c.Keys); i++ {
		types = append(types, c.Keys[i].Type)
	}
	if !c.need(len(types) > 0) {
		return s
	}
	var gives shape
	for _, t := range types {
		if st.Name == "values" {
			gives = gives.or(valueShape(t))
		} else if t.isCollection() {
			gives = gives.or(otherShape)
		} else {
			gives = gives.or(shape{kind: propertyKind, typ: t})
		}
	}
	return s.holding(gives)
}

func evalProperties(e *evaluation, in stream, st Step) stream {
	named, _ := textsOf(st.Args)
	return e.expand(in, func(t traverser, emit func(*object)) {
		keys := named
		if len(keys) == 0 {
			keys = slices.Sorted(maps.Keys(t.node.Properties))
		}
		for _, key := range keys {
			switch v, ok := e.read(t.object, text(key)); {
			case ok && st.Name == "values":
				emit(valueObject(v.Type, v.Value))
			case ok:
				emit(&object{kind: propertyKind, node: t.node, key: key, Literal: v})
			}
		}
	})
}

func drawConstant(g *generator, _ place) Step {
	return step("constant", g.literal(model.Pick(g.Draw, []Type{Int, String})))
}

func scopeConstant(c *checker, s scope, st Step) scope {
	constants, ok := argsOf[Literal](st.Args)
	if !c.need(ok && len(constants) == 1 && constants[0].Type.isValid()) {
		return s
	}
	return s.holding(valueShape(constants[0].Type))
}

func evalConstant(_ *evaluation, in stream, st Step) stream {
	constant := &object{kind: valueKind, Literal: st.Args[0].(Literal)}
	return in.mapTo(func(traverser) *object { return constant })
}

func drawProject(g *generator, at place) Step {
	st := step("project")
	at.needsIndex = false
	for _, name := range []string{"x", "y"}[:g.Between(1, 2)] {
		by := g.by(at)
		if g.Chance(0.25) {
			by = step("by", append(g.child(at, g.Between(1, 2), isStatelessStep), step("fold")))
		}
		st.Args, st.Mods = append(st.Args, text(name)), append(st.Mods, by)
	}
	return st
}

func scopeProject(c *checker, s scope, st Step) scope {
	names, ok := textsOf(st.Args)
	c.need(ok && len(names) > 0 && len(st.Mods) <= len(names) && !hasRepeats(names))
	record := shape{kind: recordKind}
	for i, name := range names {
		record.parts = append(record.parts, part{name, c.by(s, st.Mods, i)})
		_, shadows := findPart(s.labels, name)
		c.need(!shadows)
	}
	return s.holding(record)
}

// evalProject leaves out a name whose modulator gives nothing, where select() drops the traverser.
func evalProject(e *evaluation, in stream, st Step) stream {
	names, _ := textsOf(st.Args)
	return in.mapTo(func(t traverser) *object {
		record := &object{kind: recordKind}
		for i, name := range names {
			if value := e.by(t, st.Mods, i); value != nil {
				record.items = append(record.items, textObject(name), value)
			}
		}
		return record
	})
}

func scopeUnfold(c *checker, s scope, st Step) scope {
	if s.kind == listKind {
		return plain(s.parts[0].shape)(c, s, st)
	}
	return plain(otherShape)(c, s, st)
}

func evalUnfold(e *evaluation, in stream, _ Step) stream {
	out := e.expand(in, func(t traverser, emit func(*object)) {
		if t.kind == listKind {
			for _, item := range t.items {
				emit(item)
			}
			return
		}
		for entry := range slices.Chunk(t.items, 2) {
			emit(&object{kind: otherKind, items: entry})
		}
	})
	if len(in) == 1 && in[0].kind == listKind && !in[0].anyOrder {
		for i := range out {
			out[i].tie = int32(i)
		}
	}
	return out
}
