package gremlin

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// node is an element of a graph in memory.
type node struct {
	Element
	object
	id       Literal
	from, to *node
	out, in  []*node
	dropped  bool
}

// state is a graph in memory. Applying writes to it is also how they are validated.
type state struct {
	schema          *Schema
	vertices, edges []*node
	byID            map[ID]*node     // with the dropped ones, which a query may still name
	byIdentity      map[string]*node // HugeGraph overwrites an element with the same identity
	values          map[string][]model.Value
}

func newState(schema *Schema) *state {
	return &state{schema: schema, byID: map[ID]*node{}, byIdentity: map[string]*node{}, values: map[string][]model.Value{}}
}

func (s *state) live(id ID) *node {
	if n := s.byID[id]; n != nil && !n.dropped {
		return n
	}
	return nil
}

// apply performs the write, and completes and canonicalises it.
func (s *state) apply(w *Write) error {
	if w.Op == Add {
		return s.add(&w.Element)
	}
	n := s.live(w.ID)
	if n == nil {
		return fmt.Errorf("there is no element %q to %s", w.ID, w.Op)
	}
	w.Label, w.From, w.To = n.Label, n.From, n.To
	if w.Op == Drop {
		for _, gone := range slices.Concat(n.out, n.in, []*node{n}) {
			gone.dropped = true
		}
		return nil
	}
	return s.set(n, w.Properties)
}

func (s *state) set(n *node, properties Properties) error {
	label := s.schema.Label(n.Label)
	if len(properties) == 0 {
		return errors.New("set needs properties")
	}
	if err := s.convert(label, properties); err != nil {
		return err
	}
	for _, key := range label.Required() {
		if _, ok := properties[key]; ok {
			return fmt.Errorf("%q identifies the element, so it cannot change", key)
		}
	}
	updated := Properties{}
	maps.Copy(updated, n.Properties)
	maps.Copy(updated, properties)
	maps.DeleteFunc(updated, isAbsent)
	n.Properties = updated
	return nil
}

func isAbsent(_ string, v model.Value) bool { return v.Kind == model.Null }

func (s *state) convert(label *Label, properties Properties) error {
	for _, key := range slices.Sorted(maps.Keys(properties)) {
		if !slices.Contains(label.Keys, key) {
			return fmt.Errorf("label %q has no key %q", label.Name, key)
		}
		if properties[key].Kind == model.Null {
			continue
		}
		converted, err := s.schema.TypeOf(key).Convert(properties[key])
		if err != nil {
			return fmt.Errorf("key %q: %w", key, err)
		}
		properties[key] = converted
		s.values[key] = append(s.values[key], converted)
	}
	return nil
}

func (s *state) add(e *Element) error {
	label := s.schema.Label(e.Label)
	switch {
	case label == nil || label.IsEdge() != (e.From != "" || e.To != ""):
		return fmt.Errorf("label %q is not declared for this kind of element", e.Label)
	case s.live(e.ID) != nil:
		return fmt.Errorf("id %q is used twice", e.ID)
	case s.byID[e.ID] != nil && s.byID[e.ID].Label != e.Label:
		return fmt.Errorf("id %q had the label %q", e.ID, s.byID[e.ID].Label)
	}
	if err := checkID(e.ID, label.IDs); err != nil {
		return err
	}
	maps.DeleteFunc(e.Properties, isAbsent)
	if err := s.convert(label, e.Properties); err != nil {
		return err
	}
	n := &node{Element: *e, id: s.schema.IDLiteral(e), from: s.live(e.From), to: s.live(e.To)}
	if label.IsEdge() {
		if err := errors.Join(checkEnd(n.from, e.From, label.From), checkEnd(n.to, e.To, label.To)); err != nil {
			return err
		}
	}
	if err := s.claimIdentity(n, label); err != nil {
		return err
	}
	s.byID[n.ID], n.object = n, object{kind: vertexKind, node: n}
	if label.IsEdge() {
		n.kind = edgeKind
		s.edges, n.from.out, n.to.in = append(s.edges, n), append(n.from.out, n), append(n.to.in, n)
	} else {
		s.vertices = append(s.vertices, n)
	}
	return nil
}

func checkID(id ID, strategy IDStrategy) error {
	n, err := strconv.ParseInt(string(id), 10, 64)
	switch {
	case id == "":
		return errors.New("the id is missing")
	case strategy == NumberIDs && (err != nil || strconv.FormatInt(n, 10) != string(id)):
		return fmt.Errorf("id %q is not a number", id)
	case strategy == UUIDIDs && (!uuidForm.MatchString(string(id)) || strings.ToLower(string(id)) != string(id)):
		return fmt.Errorf("id %q is not a UUID in lower case", id)
	}
	return nil
}

func checkEnd(end *node, id ID, label string) error {
	if end == nil {
		return fmt.Errorf("the edge's end %q is not a vertex of the graph", id)
	}
	if end.Label != label {
		return fmt.Errorf("the edge's end %q has the label %q, not %q", id, end.Label, label)
	}
	return nil
}

func (s *state) claimIdentity(n *node, label *Label) error {
	if !label.IsEdge() && label.IDs != PrimaryKeyIDs {
		return nil
	}
	identity := fmt.Appendf(nil, "%q%q%q", n.Label, n.From, n.To)
	for _, key := range label.Required() {
		value, ok := n.Properties[key]
		if !ok {
			return fmt.Errorf("%q lacks %q, which identifies it", n.ID, key)
		}
		identity = append(value.AppendText(identity), ' ')
	}
	if other := s.byIdentity[string(identity)]; other != nil && !other.dropped {
		return fmt.Errorf("%q would overwrite %q: they have the same label, ends, and sort or primary keys", n.ID, other.ID)
	}
	s.byIdentity[string(identity)] = n
	return nil
}

// finish unlinks what was dropped.
func (s *state) finish() *state {
	dropped := func(n *node) bool { return n.dropped }
	s.vertices, s.edges = slices.DeleteFunc(s.vertices, dropped), slices.DeleteFunc(s.edges, dropped)
	for _, v := range s.vertices {
		v.out, v.in = slices.DeleteFunc(v.out, dropped), slices.DeleteFunc(v.in, dropped)
	}
	return s
}

func (s *state) elements(edges bool) []*node {
	if edges {
		return s.edges
	}
	return s.vertices
}

// find returns the element that an id in a query names, even a dropped one, or nil.
func (s *state) find(id Literal) *node {
	name := id.Value.Text
	if id.Value.Kind == model.Int {
		name = strconv.FormatInt(id.Value.Int, 10)
	}
	if n := s.byID[ID(name)]; n != nil && n.id.Value.Kind == id.Value.Kind && (n.id.Type == UUID) == (id.Type == UUID) {
		return n
	}
	return nil
}
