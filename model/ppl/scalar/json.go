package scalar

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

var (
	aDocument = Param{Class: Text, Hint: JSONText}
	aMember   = Param{Class: Integer | Text | Truth}
	// JSONPaths are the paths that a generator asks for.
	JSONPaths = strs("a", "b", "b{0}", "b{}", "c.d", "z")
)

var jsons = []*Func{
	{Name: "json_valid", Family: "json", Since: "3.4", Params: []Param{aDocument}, Result: boolean, eval: func(c Call) model.Value {
		if valid := json.Valid([]byte(c.text(0))); valid || isMalformed(c.text(0)) {
			return model.BoolOf(valid)
		}
		return Unknown
	}},
	ofDocument("json", nil, str, Null, func(c Call, tree model.Value) model.Value { return OneOf(c.Args[0], encode(tree)) }),
	ofDocument("json_extract", []Param{JSONPaths}, str, Unknown, func(c Call, tree model.Value) model.Value {
		switch found := extract(tree, c.text(1)); {
		case found.Kind == model.Null || found.Kind == model.String || IsOpen(found):
			return found
		default:
			return encode(found)
		}
	}),
	ofDocument("json_extract", []Param{JSONPaths, JSONPaths}, str, Unknown, func(c Call, tree model.Value) model.Value {
		return encode(model.ListOf(extract(tree, c.text(1)), extract(tree, c.text(2))))
	}),
	ofDocument("json_array_length", nil, integer, Null, func(_ Call, tree model.Value) model.Value {
		if tree.Kind != model.List {
			return Null
		}
		return intOf(len(tree.Items))
	}),
	ofDocument("json_keys", nil, str, Null, keys),
	ofDocument("json_delete", []Param{strs("a", "c.d", "z")}, str, Unknown, func(c Call, tree model.Value) model.Value {
		return edited(tree, c.text(1), func([]model.Value) []model.Value { return nil })
	}),
	ofDocument("json_set", []Param{strs("a", "c.d"), aMember}, str, Unknown, func(c Call, tree model.Value) model.Value {
		return edited(tree, c.text(1), func(member []model.Value) []model.Value { return []model.Value{member[0], c.Args[2]} })
	}),
	ofDocument("json_append", []Param{strs("a", "b"), aMember}, str, Unknown, func(c Call, tree model.Value) model.Value {
		return edited(tree, c.text(1), func(member []model.Value) []model.Value {
			if member[1].Kind != model.List {
				return member
			}
			return []model.Value{member[0], model.ListOf(append(slices.Clone(member[1].Items), c.Args[2])...)}
		})
	}),
	{Name: "json_object", Family: "json", Params: []Param{strs("a", "b"), aMember}, Result: str, total: true, eval: func(c Call) model.Value {
		return encodeArguments(model.Map, c.Args)
	}},
	{Name: "json_array", Family: "json", Params: []Param{aMember, aMember}, Shape: atLeast(1, aMember), Result: str, total: true, eval: func(c Call) model.Value {
		return encodeArguments(model.List, c.Args)
	}},
}

// ofDocument declares a function of a JSON text, with its value for a text that is not JSON.
func ofDocument(name string, rest []Param, result Type, malformed model.Value, eval func(Call, model.Value) model.Value) *Func {
	return &Func{Name: name, Family: "json", Params: append([]Param{aDocument}, rest...), Result: result, total: true, eval: func(c Call) model.Value {
		switch text := c.text(0); {
		case c.Args[0].Kind == model.Null:
			return Null
		case slices.ContainsFunc(c.Args, func(v model.Value) bool { return v.Kind == model.Null || IsOpen(v) }):
		case json.Valid([]byte(text)):
			decoder := json.NewDecoder(strings.NewReader(text))
			decoder.UseNumber()
			return eval(c, decode(decoder))
		case isMalformed(text):
			return malformed
		}
		return Unknown
	}}
}

// isMalformed reports whether not even a lenient parser could find a value at the start of the text.
func isMalformed(text string) bool {
	var first json.RawMessage
	return strings.TrimSpace(text) != "" && json.NewDecoder(strings.NewReader(text)).Decode(&first) != nil
}

// decode reads valid JSON. A Map keeps its members in the order of the text, and a fraction is Unknown, as it has several spellings.
func decode(decoder *json.Decoder) model.Value {
	token, _ := decoder.Token()
	switch t := token.(type) {
	case json.Delim:
		container := model.Value{Kind: model.List}
		if t == '{' {
			container.Kind = model.Map
		}
		for decoder.More() {
			container.Items = append(container.Items, decode(decoder))
		}
		_, _ = decoder.Token()
		return container
	case json.Number:
		if n, err := t.Int64(); err == nil {
			return model.IntOf(n)
		}
		return Unknown
	case string:
		return model.StringOf(t)
	case bool:
		return model.BoolOf(t)
	}
	return Null
}

func encodeArguments(kind model.Kind, args []model.Value) model.Value {
	if slices.ContainsFunc(args, isNull) { // the manual does not say whether a null is left out
		return Unknown
	}
	return encode(model.Value{Kind: kind, Items: args})
}

func encode(v model.Value) model.Value {
	if IsOpen(v) || v.Slack > 0 || strings.ContainsFunc(v.Text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return Unknown
	}
	brackets, ok := map[model.Kind]string{model.List: "[]", model.Map: "{}"}[v.Kind]
	if !ok {
		return model.StringOf(v.String())
	}
	text := []byte{brackets[0]}
	for i, item := range v.Items {
		part := encode(item)
		switch {
		case IsOpen(part):
			return Unknown
		case v.Kind == model.Map && i%2 == 1:
			text = append(text, ':')
		case i > 0:
			text = append(text, ',')
		}
		text = append(text, part.Text...)
	}
	return model.StringOf(string(append(text, brackets[1])))
}

func keys(_ Call, tree model.Value) model.Value {
	if tree.Kind != model.Map {
		return Null
	}
	var names []model.Value
	for member := range slices.Chunk(tree.Items, 2) {
		names = append(names, member[0])
	}
	if !slices.IsSortedFunc(names, model.Compare) { // the manual does not say in which order they come
		return Unknown
	}
	return encode(model.ListOf(names...))
}

var pathStep = regexp.MustCompile(`^(\w+)(\{\d*\})?$`)

func extract(tree model.Value, path string) model.Value {
	found, wildcard := []model.Value{tree}, strings.Contains(path, "{}")
	for step := range strings.SplitSeq(path, ".") {
		parts := pathStep.FindStringSubmatch(step)
		if parts == nil || tree.Kind == model.List {
			return Unknown
		}
		var next []model.Value
		for _, at := range found {
			member, ok := at.Get(parts[1])
			i, err := strconv.Atoi(strings.Trim(parts[2], "{}"))
			switch {
			case ok && parts[2] == "":
				next = append(next, member)
			case ok && member.Kind != model.List:
				return Unknown
			case err != nil:
				next = append(next, member.Items...)
			case i < len(member.Items):
				next = append(next, member.Items[i])
			}
		}
		found = next
	}
	switch {
	case wildcard && len(found) > 1:
		return model.ListOf(found...)
	case wildcard: // the manual does not say whether so few are still a list
		return Unknown
	case len(found) == 0:
		return Null
	case found[0].Kind == model.Null:
		return OneOf(Null, model.StringOf("null"))
	}
	return found[0]
}

// edited replaces the key and value at a path of plain keys. It is Unknown if they are not there.
func edited(tree model.Value, path string, change func(member []model.Value) []model.Value) model.Value {
	var edit func(at model.Value, keys []string) model.Value
	edit = func(at model.Value, keys []string) model.Value {
		for i := 0; at.Kind == model.Map && i < len(at.Items); i += 2 {
			if member := at.Items[i : i+2]; member[0].Text == keys[0] {
				if len(keys) == 1 {
					member = change(member)
				} else {
					member = []model.Value{member[0], edit(member[1], keys[1:])}
				}
				at.Items = slices.Concat(at.Items[:i], member, at.Items[i+2:])
				return at
			}
		}
		return Unknown
	}
	return encode(edit(tree, strings.Split(path, ".")))
}
