package gremlin

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

func init() {
	declare(
		declaration{name: "as", on: elementKinds | valueKind, effect: mapsEach, weight: 1.8, draw: drawAs, scope: scopeAs, eval: evalAs},
		declaration{name: "select", on: anyKind, effect: expands, weight: 5, mods: []string{"by"}, draw: drawSelect, scope: scopeSelect, eval: evalSelect},
		declaration{name: "path", on: elementKinds | valueKind, effect: mapsEach, weight: 0.7, draw: bare("path"), scope: scopePath, eval: evalPath},
		declaration{name: "simplePath", on: elementKinds, weight: 0.4, draw: bare("simplePath"), scope: scopePath, eval: evalSimplePath},
		declaration{name: "cyclicPath", on: elementKinds, weight: 0.2, draw: bare("cyclicPath"), scope: scopePath, eval: evalSimplePath},
	)
}

var stepLabels = []string{"a", "b", "c"}

func drawAs(_ *generator, at place) Step {
	if len(at.labels) == len(stepLabels) {
		return Step{}
	}
	return step("as", text(stepLabels[len(at.labels)]))
}

func scopeAs(c *checker, s scope, st Step) scope {
	labels, ok := textsOf(st.Args)
	c.need(ok && len(labels) > 0 && !s.nested)
	for _, label := range labels {
		s.labels = append(slices.Clip(s.labels), part{label, s.shape})
	}
	return s
}

func evalAs(_ *evaluation, in stream, st Step) stream {
	labels, _ := textsOf(st.Args)
	out := slices.Clone(in)
	for i, t := range out {
		out[i].trail = &trail{object: t.object, labels: slices.Concat(t.labels, labels), before: t.before}
	}
	return out
}

func (t *trail) labelled(label string) *object {
	for ; t != nil; t = t.before {
		if slices.Contains(t.labels, label) {
			return t.object
		}
	}
	return nil
}

func drawSelect(g *generator, at place) Step {
	switch {
	case at.kind == groupKind:
		return step("select", model.Pick(g.Draw, []Token{keysToken, valuesToken}))
	case at.kind == recordKind:
		return step("select", text(model.Pick(g.Draw, at.parts).name))
	case len(at.labels) == 0:
		return Step{}
	case len(at.labels) > 1 && g.Chance(0.4):
		return step("select", text(at.labels[0].name), text(at.labels[1].name))
	}
	label := model.Pick(g.Draw, at.labels)
	st := step("select", text(label.name))
	if g.Chance(0.25) {
		at.scope, at.here = at.reducedTo(label.shape), nil
		st.Mods = []Step{g.by(at)}
	}
	return st
}

func scopeSelect(c *checker, s scope, st Step) scope {
	if s.kind == groupKind && len(st.Args) == 1 && len(st.Mods) == 0 {
		column := slices.IndexFunc([]Token{keysToken, valuesToken}, func(t Token) bool { return isToken(st.Args[0], t) })
		if !c.need(column >= 0) {
			return s
		}
		return s.holding(listShape(s.parts[column].shape))
	}
	names, ok := textsOf(st.Args)
	c.need(ok && len(names) > 0 && len(st.Mods) <= len(names) && s.kind&(groupKind|otherKind) == 0 && !hasRepeats(names))
	// The modulators of select() get the bare object, without its path or labels.
	record := shape{kind: recordKind}
	for i, name := range names {
		selected, found := findPart(s.parts, name)
		if !found {
			selected, found = findPart(s.labels, name)
		}
		if !c.need(found) {
			return s
		}
		record.parts = append(record.parts, part{name, c.by(s.reducedTo(selected), st.Mods, i)})
	}
	if len(names) == 1 {
		return s.holding(record.parts[0].shape)
	}
	return s.holding(record)
}

func hasRepeats(names []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names)
}

func evalSelect(e *evaluation, in stream, st Step) stream {
	names, byName := textsOf(st.Args)
	return in.mapTo(func(t traverser) *object {
		if !byName {
			list := &object{kind: listKind, anyOrder: true}
			for entry := range slices.Chunk(t.items, 2) {
				if isToken(st.Args[0], valuesToken) {
					entry = entry[1:]
				}
				list.items = append(list.items, entry[0])
			}
			return list
		}
		record := &object{kind: recordKind}
		for i, name := range names {
			value := t.named(name)
			if value != nil {
				value = e.by(t.to(value), st.Mods, i)
			}
			if value == nil || len(names) == 1 {
				return value
			}
			record.items = append(record.items, textObject(name), value)
		}
		return record
	})
}

// named looks in the traverser's record, and then along its path.
func (t traverser) named(name string) *object {
	for i := 0; t.kind == recordKind && i < len(t.items); i += 2 {
		if t.items[i].Value.Text == name {
			return t.items[i+1]
		}
	}
	return t.labelled(name)
}

func scopePath(c *checker, s scope, st Step) scope {
	c.need(!s.pathLost && len(st.Args) == 0)
	if st.Name == "path" {
		return s.holding(otherShape)
	}
	return s
}

func (t *trail) objects() []*object {
	var objects []*object
	for ; t != nil; t = t.before {
		objects = append(objects, t.object)
	}
	slices.Reverse(objects)
	return objects
}

func evalPath(_ *evaluation, in stream, _ Step) stream {
	return in.mapTo(func(t traverser) *object { return &object{kind: listKind, key: "path", items: t.objects()} })
}

func evalSimplePath(e *evaluation, in stream, st Step) stream {
	return in.filter(func(t traverser) bool {
		var seen []string
		for _, o := range t.objects() {
			seen = append(seen, e.identify(o))
		}
		return hasRepeats(seen) == (st.Name == "cyclicPath")
	})
}
