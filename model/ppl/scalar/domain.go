package scalar

import (
	"encoding/json"
	"regexp"

	"github.com/fuzzgen/fuzzgen/model"
)

// Domain is the values for which the manual gives a function a result. Outside it, a clear error is right too.
type Domain struct {
	Refusal  string
	Message  *regexp.Regexp
	Excludes func(model.Value) bool
}

var (
	positive = &Domain{
		Refusal: "a logarithm of zero or less", Message: regexp.MustCompile(`logarithm of zero or negative`),
		Excludes: func(v model.Value) bool { return v.IsNumber() && v.Number() <= 0 },
	}
	wellFormed = &Domain{
		Refusal: "an edit of a text that is not JSON", Message: regexp.MustCompile(`fail to parse input|JsonParseException|Invalid input for JSON_(SET|REMOVE)`),
		Excludes: func(v model.Value) bool { return v.Kind == model.String && !json.Valid([]byte(v.Text)) },
	}
)

var domains = map[string]*Domain{
	"ln": positive, "log": positive, "log2": positive, "log10": positive,
	"json_append": wellFormed, "json_delete": wellFormed, "json_set": wellFormed,
}

// Domain returns the domain of the function's first argument, or nil if it takes every value of its type.
func (f *Func) Domain() *Domain { return domains[f.Name] }
