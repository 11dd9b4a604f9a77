package gremlin

import (
	"slices"
	"strconv"

	"github.com/fuzzgen/fuzzgen/model"
)

// keyChoices names each key after its type, so that a finding reads well.
var keyChoices = []struct {
	Key
	weight float64
}{
	{Key{"n", Int}, 5}, {Key{"m", Int}, 3}, {Key{"s", String}, 5}, {Key{"t", String}, 2}, {Key{"l", Long}, 2},
	{Key{"d", Double}, 2}, {Key{"f", Float}, 1.5}, {Key{"b", Byte}, 1}, {Key{"ok", Boolean}, 1.5}, {Key{"at", Date}, 1.5},
	{Key{proseKey, String}, 2}, {Key{"u", UUID}, 0.6}, {Key{"blob", Blob}, 0.4},
	{Key{"tags", "list<string>"}, 0.5}, {Key{"flags", "set<int>"}, 0.5},
}

// DrawDataset implements model.Language.
func (l *Language) DrawDataset(d *model.Draw, target model.Info) (model.Dataset, int) {
	schema := drawSchema(d, target)
	b := graphBuilder{Draw: d, graph: &Graph{Schema: schema}, state: newState(schema), absent: model.Pick(d, []float64{0, 0, 0.1, 0.3})}
	vertices, edges, cases := d.Between(3, 10), d.Between(4, 18), 400
	if d.Chance(0.2) {
		// One label, or one vertex's edges, crosses a boundary.
		beyond := model.Pick(d, boundaries) + model.Pick(d, []int{1, 1, 2, 20})
		if cases, b.crowded = 40, true; d.Chance(0.5) {
			vertices = beyond
		} else {
			edges = beyond
		}
		if edges == beyond && len(schema.EdgeLabels[0].SortKeys) == 0 {
			vertices = beyond + beyond/2 // without sort keys, each edge of the hub needs an end of its own
			schema.EdgeLabels[0].To = schema.VertexLabels[0].Name
		}
	}
	for i := 0; len(b.graph.Vertices) < vertices && i < 3*vertices; i++ {
		if w := b.vertex(); b.apply(&w) == nil {
			b.graph.Vertices = append(b.graph.Vertices, w.Element)
		}
	}
	for i := 0; len(b.graph.Edges) < edges && i < 3*edges; i++ {
		if w := b.edge(); b.apply(&w) == nil {
			b.graph.Edges = append(b.graph.Edges, w.Element)
		}
	}
	for writes := model.Pick(d, []int{0, 0, 0, 4, 10}); writes > 0; writes-- {
		if w := b.write(); b.apply(&w) == nil {
			b.graph.Writes = append(b.graph.Writes, w)
		}
	}
	return b.graph.settled(b.state), cases
}

func drawSchema(d *model.Draw, target model.Info) *Schema {
	s := &Schema{}
	for count := d.Between(3, 6); len(s.Keys) < count; {
		i, _ := model.Weighted(d, d.Perm(len(keyChoices)), func(i int) (string, float64) {
			key := keyChoices[i]
			if s.TypeOf(key.Name) != "" || target.Engine == "janusgraph" && (key.Type == Blob || key.Type.isCollection()) {
				return "", 0
			}
			return "key " + key.Name, key.weight
		})
		s.Keys = append(s.Keys, keyChoices[i].Key)
	}
	strategies := map[string][]IDStrategy{
		"hugegraph":   {NumberIDs, UUIDIDs, PrimaryKeyIDs, PrimaryKeyIDs, AutomaticIDs},
		"tinkergraph": {NumberIDs, UUIDIDs},
	}[target.Engine]
	mixedIDs := len(strategies) > 0 && d.Chance(0.4)
	for _, name := range []string{"p", "q", "r"}[:d.Between(1, 3)] {
		label := s.drawLabel(d, name, target)
		if label.IDs = StringIDs; mixedIDs && d.Chance(0.7) {
			label.IDs = model.Pick(d, strategies)
		}
		if label.IDs == PrimaryKeyIDs {
			if label.PrimaryKeys = s.drawScalarKeys(d, &label, 2); len(label.PrimaryKeys) == 0 {
				label.IDs = StringIDs
			}
		}
		s.VertexLabels = append(s.VertexLabels, label)
	}
	for _, name := range []string{"e", "k", "w"}[:d.Between(1, 3)] {
		label := s.drawLabel(d, name, target)
		label.From, label.To = model.Pick(d, s.VertexLabels).Name, model.Pick(d, s.VertexLabels).Name
		if d.Chance(0.6) {
			label.SortKeys = s.drawScalarKeys(d, &label, 3)
		}
		s.EdgeLabels = append(s.EdgeLabels, label)
	}
	everywhere := d.Chance(0.75)
	s.drawIndexes(d, s.VertexLabels, d.Between(2, 5), everywhere)
	s.drawIndexes(d, s.EdgeLabels, d.Between(1, 3), everywhere)
	return s
}

func (s *Schema) drawLabel(d *model.Draw, name string, target model.Info) Label {
	label := Label{Name: name, NoLabelIndex: target.Engine == "hugegraph" && d.Chance(0.04)}
	for _, key := range s.Keys {
		if d.Chance(0.75) {
			label.Keys = append(label.Keys, key.Name)
		}
	}
	return label
}

// drawScalarKeys draws up to most of a label's keys that can be part of an id or a composite index.
func (s *Schema) drawScalarKeys(d *model.Draw, label *Label, most int) []string {
	keys := slices.DeleteFunc(slices.Clone(label.Keys), func(key string) bool { return !s.TypeOf(key).isOrdered() })
	d.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
	return keys[:min(len(keys), d.Between(1, most))]
}

// drawIndexes puts each index on one label, or on every label that has its keys.
func (s *Schema) drawIndexes(d *model.Draw, labels []Label, count int, everywhere bool) {
	for range count {
		label := model.Pick(d, labels)
		index := Index{Keys: s.drawScalarKeys(d, &label, 3), Type: model.Pick(d, []IndexType{Secondary, Shard})}
		if len(label.Keys) > 0 && d.Chance(0.65) {
			key := model.Pick(d, label.Keys)
			switch t := s.TypeOf(key); {
			case key == proseKey:
				index = Index{Keys: []string{key}, Type: Search}
			case (t.isNumber() || t == Date) && d.Chance(0.8):
				index = Index{Keys: []string{key}, Type: Range}
			case t != Blob:
				index = Index{Keys: []string{key}, Type: Secondary}
			}
		}
		for _, other := range labels {
			if index.Label = other.Name; (everywhere || other.Name == label.Name) && s.canAdd(index) {
				s.Indexes = append(s.Indexes, index)
			}
		}
	}
}

// canAdd reports whether an index is valid and not redundant, which HugeGraph would refuse.
func (s *Schema) canAdd(index Index) bool {
	if s.checkIndex(index) != nil {
		return false
	}
	primary := s.Label(index.Label).PrimaryKeys
	if len(primary) > 0 && (index.Type == Secondary || index.Type == Shard) &&
		!slices.ContainsFunc(primary, func(key string) bool { return !slices.Contains(index.Keys, key) }) {
		return false
	}
	return !slices.ContainsFunc(s.Indexes, func(other Index) bool {
		return other.Label == index.Label && other.Keys[0] == index.Keys[0] && (other.Type == Search) == (index.Type == Search)
	})
}

// graphBuilder draws writes. The state rejects those that would break the schema.
type graphBuilder struct {
	*model.Draw
	*state
	graph   *Graph
	absent  float64 // the chance that a key is left out
	crowded bool
	serial  int
}

func (b *graphBuilder) label(labels []Label) *Label {
	if b.crowded && b.Chance(0.99) {
		return &labels[0]
	}
	return &labels[b.IntN(len(labels))]
}

func (b *graphBuilder) properties(label *Label) Properties {
	b.serial++
	properties := Properties{}
	for _, key := range label.Keys {
		if slices.Contains(label.Required(), key) || !b.Chance(b.absent) {
			properties[key] = b.value(key)
		}
	}
	required := label.Required()
	for _, key := range required {
		// An id cannot be empty, and many elements need more identities than the usual few values give.
		last := b.crowded && key == required[len(required)-1]
		switch t := b.schema.TypeOf(key); {
		case t == String && (last || properties[key].Text == ""):
			properties[key] = model.StringOf(properties[key].Text + " " + strconv.Itoa(b.serial))
		case t.isNumber() && last:
			properties[key] = model.IntOf(int64(b.serial - 20))
		}
	}
	return properties
}

func (b *graphBuilder) value(key string) model.Value {
	if key == proseKey {
		return drawProse(b.Draw)
	}
	return drawValue(b.Draw, b.schema.TypeOf(key))
}

func (b *graphBuilder) vertex() Write {
	label, n := b.label(b.schema.VertexLabels), len(b.vertices)+1
	if n <= len(b.schema.VertexLabels) {
		label = &b.schema.VertexLabels[n-1] // so that every edge label has its ends
	}
	id := "v" + strconv.Itoa(n)
	switch label.IDs {
	case NumberIDs:
		id = strconv.FormatInt(int64(n)*model.Pick(b.Draw, []int64{1, 1, 1, -1, 1 << 40}), 10)
	case UUIDIDs:
		id = uuid(n)
	default:
	}
	return Write{Op: Add, Element: Element{ID: ID(id), Label: label.Name, Properties: b.properties(label)}}
}

func (b *graphBuilder) edge() Write {
	label := b.label(b.schema.EdgeLabels)
	return Write{Op: Add, Element: Element{
		ID: ID("e" + strconv.Itoa(len(b.edges)+1)), Label: label.Name,
		From: b.end(label.From, b.crowded || b.Chance(0.3)), To: b.end(label.To, false), Properties: b.properties(label),
	}}
}

// end draws a vertex of the label. The hub is the first.
func (b *graphBuilder) end(label string, hub bool) ID {
	offset := 0
	if !hub {
		offset = b.IntN(len(b.vertices))
	}
	for i := range b.vertices {
		if v := b.vertices[(offset+i)%len(b.vertices)]; v.Label == label && !v.dropped {
			return v.ID
		}
	}
	return ""
}

// write changes or drops an element, or brings back a dropped one with new values.
func (b *graphBuilder) write() Write {
	all := slices.Concat(b.vertices, b.edges)
	n := model.Pick(b.Draw, all)
	gone := slices.DeleteFunc(all, func(n *node) bool {
		return b.live(n.ID) != nil || n.IsEdge() && (b.live(n.From) == nil || b.live(n.To) == nil)
	})
	if len(gone) > 0 && b.Chance(0.55) {
		n = model.Pick(b.Draw, gone)
	} else if len(b.graph.Writes) > 0 && b.Chance(0.3) {
		n = b.byID[model.Pick(b.Draw, b.graph.Writes).ID]
	}
	label := b.schema.Label(n.Label)
	w := Write{Op: Drop, Element: Element{ID: n.ID, Label: n.Label, From: n.From, To: n.To}}
	switch {
	case n.dropped:
		w.Op, w.Properties = Add, b.properties(label)
		for _, key := range label.Required() {
			w.Properties[key] = n.Properties[key]
		}
	case len(label.Keys) > 0 && b.Chance(0.6):
		key := model.Pick(b.Draw, label.Keys)
		// Setting a collection appends to it on some engines, and replaces it on others.
		if w.Op, w.Properties = Set, (Properties{key: {}}); b.Chance(0.8) && !b.schema.TypeOf(key).isCollection() {
			w.Properties[key] = b.value(key)
		}
	}
	return w
}
