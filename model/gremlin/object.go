package gremlin

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/fuzzgen/fuzzgen/model"
)

// object is what a traverser holds while the evaluator runs.
type object struct {
	kind     kind
	node     *node     // an element, or the owner of a property
	key      string    // of a property; it also keeps a path from equalling a list
	Literal            // of a value or a property
	items    []*object // a map alternates keys and values
	anyOrder bool      // of a list
}

var nullObject = &object{kind: valueKind}

func valueObject(t Type, v model.Value) *object {
	collection, itemType := t.Split()
	if collection == "" {
		return &object{kind: valueKind, Literal: Literal{Type: t, Value: v}}
	}
	list := &object{kind: listKind, anyOrder: collection == "set"}
	for _, item := range v.Items {
		list.items = append(list.items, valueObject(itemType, item))
	}
	return list
}

func textObject(s string) *object { return valueObject(String, model.StringOf(s)) }

func countObject(n int) *object { return valueObject(Long, model.IntOf(int64(n))) }

// result is the object as an engine returns it.
func (o *object) result() model.Value {
	switch o.kind {
	case vertexKind:
		return VertexValue(o.node.ID)
	case edgeKind:
		return EdgeValue(o.node.ID)
	case propertyKind:
		return PropertyValue(o.key, o.Value)
	case valueKind:
		return o.Value
	default:
	}
	items := make([]model.Value, len(o.items))
	for i, item := range o.items {
		items[i] = item.result()
	}
	switch {
	case o.kind != listKind:
		return model.MapOf(items...)
	case o.anyOrder:
		return model.BagOf(items...)
	}
	return model.ListOf(items...)
}

// identity is equal for two objects just when Java's equals() says so.
func (o *object) identity() string {
	switch o.kind {
	case vertexKind, edgeKind:
		return string(o.node.ID)
	case valueKind:
		return string(o.Value.AppendText(append([]byte{0}, o.Type...)))
	case propertyKind:
		// Vertex properties have ids; edge properties are equal by key and value.
		owner := ""
		if !o.node.IsEdge() {
			owner = string(o.node.ID)
		}
		return "\x01" + owner + "\x00" + o.key + "\x00" + o.Value.String()
	default:
	}
	parts := make([]string, len(o.items))
	for i, item := range o.items {
		parts[i] = item.identity()
	}
	if o.anyOrder {
		slices.Sort(parts)
	}
	return "\x02" + string(rune(o.kind)) + o.key + strings.Join(parts, "\x03") + "\x04"
}

// isDefinite reports whether every engine would agree on what equals the object.
func (o *object) isDefinite() bool {
	return o.Value.Slack == 0 && o.Type != totalType && (!o.anyOrder || len(o.items) < 2) && (o.kind != groupKind || len(o.items) < 3) &&
		!slices.ContainsFunc(o.items, func(item *object) bool { return !item.isDefinite() })
}

// compareLiterals orders two values of one type, or two numbers. Null comes first.
func compareLiterals(a, b Literal) (order int, ok bool) {
	switch x, y := a.Value, b.Value; {
	case x.Kind == model.Null || y.Kind == model.Null:
		return cmp.Compare(x.Kind, y.Kind), true
	case a.Type == b.Type && a.Type == String:
		return compareUTF16(x.Text, y.Text), true
	default:
		return model.Compare(x, y), a.Type == b.Type || x.IsNumber() && y.IsNumber()
	}
}

// compareUTF16 orders strings as Java does, which differs from UTF-8 only beyond U+FFFF.
func compareUTF16(a, b string) int {
	if strings.IndexByte(a, 0xf0) < 0 && strings.IndexByte(b, 0xf0) < 0 {
		return strings.Compare(a, b)
	}
	return slices.Compare(utf16.Encode([]rune(a)), utf16.Encode([]rune(b)))
}
