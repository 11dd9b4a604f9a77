package gremlin

import (
	"errors"
	"fmt"
	"slices"
)

// kind is what a traverser holds. Kinds are bits, so that a declaration can name several.
type kind uint16

const (
	vertexKind kind = 1 << iota
	edgeKind
	propertyKind
	valueKind
	listKind
	recordKind // a map with the names that project() or select() gave
	groupKind  // a map from group() or groupCount()
	otherKind  // ids, paths, map entries and mixtures, which can only be counted or returned
	startKind  // nothing yet

	elementKinds = vertexKind | edgeKind
	anyKind      = startKind - 1
)

// shape is the static type of a traverser.
type shape struct {
	kind  kind
	typ   Type   // of a value or a property; "" if it varies or may be null
	parts []part // a list's item, a record's fields, or a group's key and value
}

type part struct {
	name string
	shape
}

var (
	vertexShape = shape{kind: vertexKind}
	edgeShape   = shape{kind: edgeKind}
	otherShape  = shape{kind: otherKind}
)

func valueShape(t Type) shape {
	if collection, item := t.Split(); collection != "" {
		return listShape(valueShape(item))
	}
	return shape{kind: valueKind, typ: t}
}

func listShape(item shape) shape { return shape{kind: listKind, parts: []part{{shape: item}}} }

func (s shape) equals(other shape) bool {
	return s.kind == other.kind && s.typ == other.typ &&
		slices.EqualFunc(s.parts, other.parts, func(a, b part) bool { return a.name == b.name && a.equals(b.shape) })
}

// or is the shape of a stream with traversers of both shapes.
func (s shape) or(other shape) shape {
	switch {
	case s.kind == 0 || s.equals(other):
		return other
	case s.kind == other.kind && s.kind&(valueKind|propertyKind) != 0:
		return shape{kind: s.kind}
	}
	return otherShape
}

// scope is what the model knows between two steps.
type scope struct {
	shape
	labels     []part // from as()
	fromVertex bool   // these edges were reached from a vertex, so otherV() has a meaning
	pathLost   bool   // a reducing step began a new path
	nested     bool
	inLoop     bool
}

// holding returns the scope after a step to something of that shape.
func (s scope) holding(next shape) scope {
	s.shape, s.fromVertex = next, false
	return s
}

func (s scope) reducedTo(next shape) scope {
	return scope{shape: next, pathLost: true, nested: s.nested}
}

func findPart(parts []part, name string) (shape, bool) {
	for _, p := range slices.Backward(parts) {
		if p.name == name {
			return p.shape, true
		}
	}
	return shape{}, false
}

// errBeyond is the verdict on a query that may be valid, but that the model cannot follow.
var errBeyond = errors.New("beyond the model")

// checker computes scopes. It keeps its first error.
type checker struct {
	*Schema
	find  func(id Literal) *node
	steps map[string]*declaration
	err   error
}

func (c *checker) invalid(format string, args ...any) {
	if c.err == nil {
		c.err = fmt.Errorf(format, args...)
	}
}

// need reports whether the model can go on, and gives up unless known is true.
func (c *checker) need(known bool) bool {
	if !known && c.err == nil {
		c.err = errBeyond
	}
	return c.err == nil
}

func (c *checker) traversal(s scope, t Traversal) scope {
	for _, st := range t {
		s = c.step(s, st)
	}
	return s
}

func (c *checker) step(s scope, st Step) scope {
	d := c.steps[st.Name]
	if !c.need(d != nil) {
		return s
	}
	for _, mod := range st.Mods {
		c.need(slices.Contains(d.mods, mod.Name))
	}
	if s.kind&d.on == 0 && s.kind&(elementKinds|startKind) != 0 && d.on&propertyKind == 0 {
		c.invalid("%s() cannot follow the step before it", st.Name)
	}
	if !c.need(s.kind&d.on != 0 && (len(st.Lead) == 0 || st.Name == "repeat")) {
		return s
	}
	return d.scope(c, s, st)
}

// child returns the scope at the end of an argument that must be a traversal.
func (c *checker) child(s scope, arg Arg) scope {
	t, ok := arg.(Traversal)
	if !c.need(ok) {
		return s
	}
	inner := s
	inner.nested = true
	end := c.traversal(inner, t)
	end.nested = s.nested
	return end
}

func (c *checker) key(arg Arg) Type {
	name, ok := textOf(arg)
	t := c.TypeOf(name)
	if c.need(ok) && t == "" {
		c.invalid("the graph has no key %q", name)
	}
	return t
}

func (c *checker) label(arg Arg, edge bool) {
	name, ok := textOf(arg)
	if label := c.Label(name); c.need(ok) && (label == nil || label.IsEdge() != edge) {
		c.invalid("the graph has no label %q for this kind of element", name)
	}
}

// hasPlainIDs reports whether every id of that kind of element is a string that the engine keeps as it is.
func (s *Schema) hasPlainIDs(k kind) bool {
	return k == vertexKind && !slices.ContainsFunc(s.VertexLabels, func(l Label) bool { return l.IDs != StringIDs })
}

// plain is the scope function of a step that takes no arguments and gives the shape.
func plain(gives shape) func(*checker, scope, Step) scope {
	return func(c *checker, s scope, st Step) scope {
		c.need(len(st.Args) == 0)
		return s.holding(gives)
	}
}

// unchanged is the scope function of a step that takes no arguments and passes traversers on.
func unchanged(c *checker, s scope, st Step) scope {
	c.need(len(st.Args) == 0)
	return s
}
