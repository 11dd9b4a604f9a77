package gremlin

import (
	"errors"
	"maps"

	"github.com/goccy/go-yaml/ast"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
)

// Language is Gremlin, as a model.Language.
type Language struct {
	steps  map[string]*declaration
	byKind map[kind][]*declaration // those that can be drawn after each kind
	rules  manifest.Declarations
}

func newLanguage(all []*declaration) *Language {
	l := &Language{steps: maps.Clone(declared), byKind: map[kind][]*declaration{}}
	for _, d := range all {
		l.steps[d.name] = d
		for k := vertexKind; k <= startKind; k <<= 1 {
			if d.on&k != 0 && d.weight > 0 {
				l.byKind[k] = append(l.byKind[k], d)
			}
		}
	}
	return l
}

// Name implements model.Language.
func (*Language) Name() string { return "gremlin" }

// DatasetKey implements model.Language.
func (*Language) DatasetKey() string { return "graph" }

// DecodeDataset implements model.Language.
func (*Language) DecodeDataset(node ast.Node) (model.Dataset, error) { return DecodeGraph(node) }

// Parse implements model.Language.
func (l *Language) Parse(text string, data model.Dataset) (model.Query, error) {
	t, err := ParseTraversal(text, func(name string) bool { return l.steps[name] != nil })
	if err != nil {
		return nil, err
	}
	graph := data.(*Graph)
	typeDecimals(t, graph.Schema)
	return l.bind(t, graph)
}

func (l *Language) checker(graph *Graph) *checker {
	return &checker{Schema: graph.Schema, find: graph.final().find, steps: l.steps}
}

func (l *Language) bind(t Traversal, graph *Graph) (*Query, error) {
	c := l.checker(graph)
	c.traversal(scope{shape: shape{kind: startKind}}, t)
	if c.err != nil && !errors.Is(c.err, errBeyond) {
		return nil, c.err
	}
	return &Query{Traversal: t, Graph: graph, language: l, modelled: c.err == nil}, nil
}

// typeDecimals gives each fraction without a suffix the type of the key named last before it, as its author meant.
func typeDecimals(t Traversal, schema *Schema) {
	var beside Type
	var retype func(l *Literal)
	retype = func(l *Literal) {
		for i := range l.Items {
			retype(&l.Items[i])
		}
		if l.Type == decimal && beside == Float {
			*l = Literal{Type: Float, Value: model.SingleOf(float32(l.Value.Float))}
		} else if l.Type == decimal {
			l.Type = Double
		}
	}
	t.Walk(func(st Step) {
		for i, arg := range st.Args {
			switch a := arg.(type) {
			case Literal:
				if key, ok := textOf(a); ok && schema.TypeOf(key) != "" {
					_, beside = schema.TypeOf(key).Split()
				}
				retype(&a)
				st.Args[i] = a
			case *Pred:
				a.leaves(func(leaf *Pred) { retype(&Literal{Items: leaf.Args}) })
			}
		}
	})
}
