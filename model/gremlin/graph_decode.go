package gremlin

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/goccy/go-yaml/ast"

	"github.com/fuzzgen/fuzzgen/model"
)

// The file's sections stay nodes until they are checked, so that each error has its line.
type graphFile struct {
	Keys         ast.Node   `yaml:"keys"`
	VertexLabels ast.Node   `yaml:"vertex_labels"`
	EdgeLabels   ast.Node   `yaml:"edge_labels"`
	Indexes      []ast.Node `yaml:"indexes"`
	Vertices     []ast.Node `yaml:"vertices"`
	Edges        []ast.Node `yaml:"edges"`
	Writes       []ast.Node `yaml:"writes"`
}

type labelFile struct {
	From        string     `yaml:"from,omitempty"`
	To          string     `yaml:"to,omitempty"`
	Keys        []string   `yaml:"keys,omitempty"`
	SortKeys    []string   `yaml:"sort_keys,omitempty"`
	IDs         IDStrategy `yaml:"ids,omitempty"`
	PrimaryKeys []string   `yaml:"primary_keys,omitempty"`
	LabelIndex  *bool      `yaml:"label_index,omitempty"`
}

type elementFile struct {
	Op         Op                     `yaml:"op"`
	ID         ID                     `yaml:"id"`
	Label      string                 `yaml:"label"`
	From       ID                     `yaml:"from"`
	To         ID                     `yaml:"to"`
	Properties map[string]model.Value `yaml:"properties"`
}

// DecodeGraph reads and checks the graph of a case file.
func DecodeGraph(root ast.Node) (*Graph, error) {
	file, err := model.Decode[graphFile](root)
	if err != nil {
		return nil, err
	}
	schema, err := decodeSchema(&file)
	if err != nil {
		return nil, err
	}
	g, st := &Graph{Schema: schema}, newState(schema)
	loaded := len(file.Vertices) + len(file.Edges)
	for i, node := range slices.Concat(file.Vertices, file.Edges, file.Writes) {
		e, err := model.Decode[elementFile](node)
		if err != nil {
			return nil, err
		}
		isVertex := i < len(file.Vertices)
		if i < loaded && (e.Op != "" || isVertex != (e.From == "" && e.To == "")) {
			return nil, model.ErrorAt(node, "a vertex has an id, a label and properties; an edge has from and to besides")
		}
		if i >= loaded && e.Op != Add && e.Op != Set && e.Op != Drop {
			return nil, model.ErrorAt(node, "the op of a write is add, set or drop, not %q", e.Op)
		}
		if !isVertex && i < loaded && e.ID == "" {
			e.ID = freeEdgeID(st, len(g.Edges)+1)
		}
		w := Write{Op: cmp.Or(e.Op, Add), Element: Element{ID: e.ID, Label: e.Label, From: e.From, To: e.To, Properties: e.Properties}}
		if err := st.apply(&w); err != nil {
			return nil, model.ErrorAt(node, "%v", err)
		}
		switch {
		case isVertex:
			g.Vertices = append(g.Vertices, w.Element)
		case i < loaded:
			g.Edges = append(g.Edges, w.Element)
		default:
			g.Writes = append(g.Writes, w)
		}
	}
	return g.settled(st), nil
}

func freeEdgeID(st *state, n int) ID {
	id := ID("e" + strconv.Itoa(n))
	for st.byID[id] != nil {
		id += "_"
	}
	return id
}

// eachEntry visits a mapping in the file's order, since engines number a schema's parts in the order of creation.
func eachEntry(node ast.Node, visit func(name string, value ast.Node) error) error {
	if node == nil || node.Type() == ast.NullType {
		return nil
	}
	mapping, ok := node.(*ast.MappingNode)
	if !ok {
		return model.ErrorAt(node, "a mapping of names is needed here")
	}
	for _, entry := range mapping.Values {
		if err := visit(entry.Key.GetToken().Value, entry.Value); err != nil {
			return err
		}
	}
	return nil
}

func decodeSchema(file *graphFile) (*Schema, error) {
	s := &Schema{}
	err := eachEntry(file.Keys, func(name string, node ast.Node) error {
		t, err := model.Decode[Type](node)
		if err == nil && !t.isValid() {
			return model.ErrorAt(node, "unknown type %q; use one of %v, or list<...> or set<...> of one", t, scalarTypes)
		}
		s.Keys = append(s.Keys, Key{Name: name, Type: t})
		return err
	})
	if err != nil {
		return nil, err
	}
	if err := s.decodeLabels(file.VertexLabels, &s.VertexLabels, false); err != nil {
		return nil, err
	}
	if err := s.decodeLabels(file.EdgeLabels, &s.EdgeLabels, true); err != nil {
		return nil, err
	}
	for _, node := range file.Indexes {
		index, err := model.Decode[Index](node)
		if err != nil {
			return nil, err
		}
		if err := s.checkIndex(index); err != nil {
			return nil, model.ErrorAt(node, "%v", err)
		}
		s.Indexes = append(s.Indexes, index)
	}
	return s, nil
}

func (s *Schema) decodeLabels(section ast.Node, into *[]Label, edges bool) error {
	return eachEntry(section, func(name string, node ast.Node) error {
		var f labelFile
		var err error
		if node.Type() == ast.SequenceType {
			f.Keys, err = model.Decode[[]string](node)
		} else {
			f, err = model.Decode[labelFile](node)
		}
		if err != nil {
			return err
		}
		label := Label{
			Name: name, Keys: f.Keys, NoLabelIndex: f.LabelIndex != nil && !*f.LabelIndex,
			IDs: f.IDs, PrimaryKeys: f.PrimaryKeys, From: f.From, To: f.To, SortKeys: f.SortKeys,
		}
		if !edges && label.IDs == "" {
			if label.IDs = StringIDs; len(f.PrimaryKeys) > 0 {
				label.IDs = PrimaryKeyIDs
			}
		}
		if err := s.checkLabel(&label, edges); err != nil {
			return model.ErrorAt(node, "label %q: %v", name, err)
		}
		*into = append(*into, label)
		return nil
	})
}
