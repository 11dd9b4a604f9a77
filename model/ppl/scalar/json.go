package scalar

import (
	"bytes"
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
	JSONPaths = strs("a", "b", "b{0}", "c.d", "z")
)

var jsons = []*Func{
	{Name: "json_valid", Family: "json", Since: "3.4", Params: []Param{aDocument}, Result: boolean, eval: func(c Call) model.Value {
		if valid := json.Valid([]byte(c.text(0))); valid || isMalformed(c.text(0)) {
			return model.BoolOf(valid)
		}
		return Unknown
	}},
	{Name: "json_extract", Family: "json", Params: []Param{aDocument, JSONPaths}, Result: str, eval: func(c Call) model.Value {
		return Extract(c.Args[0], c.text(1))
	}},
	{Name: "json_array_length", Family: "json", Params: []Param{aDocument}, Result: integer, eval: func(c Call) model.Value {
		var items []json.RawMessage
		if json.Unmarshal([]byte(c.text(0)), &items) != nil || items == nil {
			return Null
		}
		return intOf(len(items))
	}},
	{Name: "json_keys", Family: "json", Params: []Param{aDocument}, Result: str, eval: keys},
	{Name: "json_object", Family: "json", Params: []Param{strs("a", "b"), aMember}, Result: str, total: true, eval: func(c Call) model.Value {
		return encode("{", c.Args, ":", "}")
	}},
	{Name: "json_array", Family: "json", Params: []Param{aMember, aMember}, Shape: atLeast(1, aMember), Result: str, total: true, eval: func(c Call) model.Value {
		return encode("[", c.Args, ",", "]")
	}},
}

// isMalformed reports whether not even a lenient parser could find a value at the start of the text.
func isMalformed(text string) bool {
	var first json.RawMessage
	return strings.TrimSpace(text) != "" && json.NewDecoder(strings.NewReader(text)).Decode(&first) != nil
}

func encode(open string, values []model.Value, between, end string) model.Value {
	var parts []string
	for _, v := range values {
		if v.Kind == model.Null || v.Kind == model.Float || IsOpen(v) || v.Slack > 0 || strings.ContainsFunc(v.Text, func(r rune) bool { return !strconv.IsPrint(r) }) {
			return Unknown
		}
		parts = append(parts, v.String())
	}
	return model.StringOf(open + strings.Join(parts, between) + end)
}

func keys(c Call) model.Value {
	var object map[string]json.RawMessage
	if json.Unmarshal([]byte(c.text(0)), &object) != nil || object == nil {
		return Null
	}
	var names []model.Value
	decoder := json.NewDecoder(strings.NewReader(c.text(0)))
	for _, err := decoder.Token(); err == nil && decoder.More(); err = decoder.Decode(new(json.RawMessage)) {
		token, _ := decoder.Token() // the text is a valid object
		name, _ := token.(string)
		names = append(names, model.StringOf(name))
	}
	if !slices.IsSortedFunc(names, model.Compare) { // the manual does not say in which order they come
		return Unknown
	}
	return encode("[", names, ",", "]")
}

var pathStep = regexp.MustCompile(`^(\w+)(?:\{(\d+)\})?$`)

// Extract returns what a path without wildcards finds in a JSON text, as text.
func Extract(document model.Value, path string) model.Value {
	at := json.RawMessage(document.Text)
	if document.Kind == model.Null {
		return Null
	}
	if !json.Valid(at) {
		return Unknown
	}
	for step := range strings.SplitSeq(path, ".") {
		parts := pathStep.FindStringSubmatch(step)
		if parts == nil || bytes.HasPrefix(at, []byte("[")) {
			return Unknown
		}
		var object map[string]json.RawMessage
		if json.Unmarshal(at, &object) != nil || object[parts[1]] == nil {
			return Null
		}
		at = object[parts[1]]
		if i, err := strconv.Atoi(parts[2]); err == nil {
			var items []json.RawMessage
			if json.Unmarshal(at, &items) != nil || i >= len(items) {
				return Null
			}
			at = items[i]
		}
	}
	return jsonText(at)
}

func jsonText(raw json.RawMessage) model.Value {
	var text string
	var compact bytes.Buffer
	switch {
	case string(raw) == "null":
		return OneOf(Null, model.StringOf("null"))
	case json.Unmarshal(raw, &text) == nil:
		return model.StringOf(text)
	case bytes.ContainsAny(raw, `.\`) || json.Compact(&compact, raw) != nil: // these have several spellings
		return Unknown
	}
	return model.StringOf(compact.String())
}
