package model

import (
	"reflect"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// Decode reads a node into a struct, and refuses keys that it does not have.
func Decode[T any](node ast.Node) (T, error) {
	var decoded T
	node, err := typed(node, reflect.TypeFor[T]())
	if err != nil {
		return decoded, err
	}
	err = yaml.NodeToValue(node, &decoded, yaml.Strict())
	return decoded, err
}

// typed keeps the library from converting scalars, which would make the text "1.1" of 1.10 and the integer 2 of 2.5.
// It copies what it changes, since aliases share their nodes.
func typed(node ast.Node, t reflect.Type) (ast.Node, error) {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() == reflect.Interface || reflect.PointerTo(t).Implements(reflect.TypeFor[yaml.NodeUnmarshaler]()) {
		return node, nil
	}
	switch n := node.(type) {
	case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.InfinityNode, *ast.NanNode:
		if t.Kind() == reflect.String {
			return AsText(n), nil
		}
		if number, ok := n.(*ast.FloatNode); ok && t.Kind() == reflect.Int && number.Value != float64(int(number.Value)) {
			return nil, ErrorAt(n, "%s is of the wrong type: a whole number is needed", number.Token.Value)
		}
	case *ast.SequenceNode:
		if t.Kind() == reflect.Slice {
			return typedItems(*n, t.Elem())
		}
	case *ast.MappingNode:
		if t.Kind() == reflect.Struct || t.Kind() == reflect.Map {
			return typedEntries(*n, t)
		}
	}
	return node, nil
}

// AsText is a scalar as it was written.
func AsText(scalar ast.Node) *ast.StringNode {
	written := scalar.GetToken()
	return ast.String(token.DoubleQuote(written.Value, `"`+written.Value+`"`, written.Position))
}

func typedItems(list ast.SequenceNode, item reflect.Type) (_ ast.Node, err error) {
	list.Values = slices.Clone(list.Values)
	for i := range list.Values {
		if list.Values[i], err = typed(list.Values[i], item); err != nil {
			return nil, err
		}
	}
	return &list, nil
}

func typedEntries(mapping ast.MappingNode, t reflect.Type) (_ ast.Node, err error) {
	mapping.Values = slices.Clone(mapping.Values)
	for i, original := range mapping.Values {
		entry := *original
		if _, scalar := entry.Key.(ast.ScalarNode); scalar && entry.Key.Type() != ast.StringType && !entry.Key.IsMergeKey() {
			entry.Key = AsText(entry.Key)
		}
		if value := typeUnder(t, entry.Key.GetToken().Value); value != nil {
			if entry.Value, err = typed(entry.Value, value); err != nil {
				return nil, err
			}
		}
		mapping.Values[i] = &entry
	}
	return &mapping, nil
}

// typeUnder returns the type that a map or a struct has under a key, or nil.
func typeUnder(t reflect.Type, key string) reflect.Type {
	if t.Kind() == reflect.Map {
		return t.Elem()
	}
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if options == "inline" {
			if inner := typeUnder(field.Type, key); inner != nil {
				return inner
			}
		} else if name == key {
			return field.Type
		}
	}
	return nil
}
