package model

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml/ast"
)

// LineError is a fault at one line of a file.
type LineError struct {
	Line  int
	Cause string
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// ErrorAt returns a LineError for a node.
func ErrorAt(node ast.Node, format string, args ...any) error {
	return &LineError{Line: node.GetToken().Position.Line, Cause: fmt.Sprintf(format, args...)}
}

// UnmarshalYAML reads any YAML value. Case files have their aliases resolved before this.
func (v *Value) UnmarshalYAML(node ast.Node) error {
	switch n := node.(type) {
	case *ast.NullNode:
		*v = Value{}
	case *ast.BoolNode:
		*v = BoolOf(n.Value)
	case *ast.IntegerNode:
		switch i := n.Value.(type) {
		case int64:
			*v = IntOf(i)
		case uint64:
			if *v = IntOf(int64(i)); i > math.MaxInt64 {
				*v = FloatOf(float64(i))
			}
		}
	case *ast.FloatNode:
		*v = FloatOf(n.Value)
	case *ast.InfinityNode:
		*v = FloatOf(n.Value)
	case *ast.NanNode:
		*v = FloatOf(math.NaN())
	case *ast.StringNode:
		*v = stringValue(n)
	case *ast.LiteralNode:
		*v = StringOf(n.Value.Value)
	case *ast.SequenceNode:
		items, err := decodeValues(n.Values)
		*v = ListOf(items...)
		return err
	case *ast.MappingNode:
		var nodes []ast.Node
		for _, entry := range n.Values {
			nodes = append(nodes, entry.Key, entry.Value)
		}
		items, err := decodeValues(nodes)
		*v = MapOf(items...)
		return err
	default:
		return ErrorAt(node, "a YAML %s is not supported here", strings.ToLower(node.Type().String()))
	}
	return nil
}

var exponentForm = regexp.MustCompile(`^-?\d+[eE][-+]?\d+$`)

// stringValue reads 1e3 as the number that it is in JSON and YAML 1.2; the parser wants a point in it.
func stringValue(n *ast.StringNode) Value {
	var f float64
	if quoted := strings.ContainsAny(n.Token.Origin, `'"`); !quoted && exponentForm.MatchString(n.Value) {
		if _, err := fmt.Sscan(n.Value, &f); err == nil {
			return FloatOf(f)
		}
	}
	return StringOf(n.Value)
}

func decodeValues(nodes []ast.Node) ([]Value, error) {
	values := make([]Value, len(nodes))
	for i, node := range nodes {
		if err := values[i].UnmarshalYAML(node); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// MarshalYAML writes the value on one line.
func (v Value) MarshalYAML() ([]byte, error) { return v.appendYAML(nil), nil }

// MarshalYAML writes the row on one line.
func (r Row) MarshalYAML() ([]byte, error) { return ListOf(r...).MarshalYAML() }

var (
	plainWord    = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
	reservedWord = regexp.MustCompile(`^(?i:null|true|false|yes|no|on|off)$`)
)

func (v Value) appendYAML(out []byte) []byte {
	switch v.Kind {
	case Float:
		return appendFloatYAML(out, v)
	case String:
		if plainWord.MatchString(v.Text) && !reservedWord.MatchString(v.Text) {
			return append(out, v.Text...)
		}
	case List, Bag, Map:
		brackets := "[]"
		if v.Kind == Map {
			brackets = "{}"
		}
		out = append(out, brackets[0])
		for i, item := range v.Items {
			if v.Kind == Map && i%2 == 1 {
				out = append(out, ": "...)
			} else if i > 0 {
				out = append(out, ", "...)
			}
			out = item.appendYAML(out)
		}
		return append(out, brackets[1])
	default:
	}
	return v.AppendText(out)
}

func appendFloatYAML(out []byte, v Value) []byte {
	switch {
	case math.IsNaN(v.Float):
		return append(out, ".nan"...)
	case math.IsInf(v.Float, 1):
		return append(out, ".inf"...)
	case math.IsInf(v.Float, -1):
		return append(out, "-.inf"...)
	}
	// Without a point, it would come back as an integer.
	mantissa, exponent, hasExponent := strings.Cut(v.String(), "e")
	if out = append(out, mantissa...); !strings.Contains(mantissa, ".") {
		out = append(out, ".0"...)
	}
	if hasExponent {
		out = append(append(out, 'e'), exponent...)
	}
	return out
}
