package input

import (
	"errors"
	"regexp"
	"slices"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/fuzzgen/fuzzgen/model"
)

// Limits far above real use, so that a hostile file is refused before it costs much.
const (
	mostNesting      = 64
	mostAliasedNodes = 1_000_000
)

// ErrEmpty is the error for a file that has nothing but comments.
var ErrEmpty = errors.New("the file is empty")

// YAML parses one document, which must be a mapping, and puts what each alias stands for in its place. JSON is YAML too.
func YAML(text []byte) (*ast.MappingNode, error) {
	tokens := lexer.Tokenize(string(text))
	if err := checkNesting(tokens); err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		return nil, err
	}
	docs := slices.DeleteFunc(file.Docs, func(doc *ast.DocumentNode) bool { return doc.Body == nil || doc.Body.Type() == ast.DirectiveType })
	if len(docs) == 0 {
		return nil, ErrEmpty
	}
	if len(docs) > 1 {
		return nil, model.ErrorAt(docs[1].Body, "a file holds one document, and a second starts here")
	}
	r := resolver{anchors: map[string]anchor{}}
	root, ok := r.resolve(docs[0].Body, 0).(*ast.MappingNode)
	if !ok && r.err == nil {
		return nil, model.ErrorAt(docs[0].Body, "a mapping of keys to values is needed here")
	}
	return root, r.err
}

// checkNesting runs before the parser, whose time grows with the square of the depth.
// Nesting by indentation needs no check here, since the file grows likewise.
func checkNesting(tokens token.Tokens) error {
	brackets, dashes, line := 0, 0, 0
	for _, t := range tokens {
		if t.Position.Line != line {
			dashes, line = 0, t.Position.Line
		}
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets--
		case token.SequenceEntryType, token.MappingKeyType:
			dashes++
		default:
		}
		if brackets+dashes > mostNesting {
			return &model.LineError{Line: line, Cause: "this is nested too deeply"}
		}
	}
	return nil
}

var leadingZero = regexp.MustCompile(`^[-+]?0\d`)

type anchor struct {
	node ast.Node
	size int
}

type resolver struct {
	anchors        map[string]anchor
	nodes, aliased int
	err            error
}

func (r *resolver) resolve(node ast.Node, depth int) ast.Node {
	if r.nodes++; depth > mostNesting && r.err == nil {
		r.err = model.ErrorAt(node, "this is nested too deeply")
	}
	if r.err != nil {
		return node
	}
	switch n := node.(type) {
	case *ast.AnchorNode:
		before := r.nodes
		value := r.resolve(n.Value, depth)
		r.anchors[n.Name.GetToken().Value] = anchor{value, r.nodes - before}
		return value
	case *ast.AliasNode:
		a, ok := r.anchors[n.Value.GetToken().Value]
		if r.nodes, r.aliased = r.nodes+a.size, r.aliased+a.size; ok && r.aliased <= mostAliasedNodes {
			return a.node
		}
		r.err = model.ErrorAt(n, "the alias has no anchor before it, or aliases stand for more than a million values")
	case *ast.TagNode:
		if _, scalar := n.Value.(ast.ScalarNode); scalar && n.Start.Value == "!!str" && n.Value.Type() != ast.LiteralType {
			return model.AsText(n.Value)
		}
		n.Value = r.resolve(n.Value, depth+1)
	case *ast.IntegerNode:
		if leadingZero.MatchString(n.Token.Value) {
			r.err = model.ErrorAt(n, "%s may be text, decimal or octal; put it in quotes, or drop the leading zero", n.Token.Value)
		}
	case *ast.SequenceNode:
		for i, item := range n.Values {
			n.Values[i] = r.resolve(item, depth+1)
		}
	case *ast.MappingNode:
		for _, entry := range n.Values {
			entry.Value = r.resolve(entry.Value, depth+1)
		}
		merge(n)
	}
	return node
}

// merge applies the key <<, which adds the entries that a mapping does not have itself.
func merge(mapping *ast.MappingNode) {
	at := slices.IndexFunc(mapping.Values, func(entry *ast.MappingValueNode) bool { return entry.Key.IsMergeKey() })
	if at < 0 {
		return
	}
	sources := []ast.Node{mapping.Values[at].Value}
	if list, ok := sources[0].(*ast.SequenceNode); ok {
		sources = list.Values
	}
	if slices.ContainsFunc(sources, func(source ast.Node) bool { return source.Type() != ast.MappingType }) {
		return
	}
	mapping.Values = slices.Delete(mapping.Values, at, at+1)
	for _, source := range sources {
		for _, entry := range source.(*ast.MappingNode).Values {
			if ValueOf(mapping, entry.Key.GetToken().Value) == nil {
				mapping.Values = append(mapping.Values, entry)
			}
		}
	}
}

// ValueOf returns what a mapping has under a key, or nil.
func ValueOf(mapping *ast.MappingNode, key string) ast.Node {
	for _, entry := range mapping.Values {
		if entry.Key.GetToken().Value == key {
			return entry.Value
		}
	}
	return nil
}
