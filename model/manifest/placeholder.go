package manifest

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Kind is what a placeholder stands for.
type Kind string

// The kinds that a language fills. Options narrow them: {field:number|date}.
const (
	Field     Kind = "field"     // a field or property key in scope; options are types
	FieldList Kind = "fields"    // one or more distinct fields, with commas between; options are types
	Name      Kind = "name"      // a name that is not in scope
	Value     Kind = "value"     // a literal; the option is a type, or $x for a value of field x
	Predicate Kind = "predicate" // a condition on what is in scope
	Source    Kind = "source"    // the name of an index
	Label     Kind = "label"     // a label; the option is vertex or edge
	Subquery  Kind = "subquery"  // a nested pipeline or anonymous traversal
)

// The kinds that this package fills.
const (
	Int    Kind = "int"    // {int} is 1 to 5; {int:-2..9} gives the range
	Bool   Kind = "bool"   // true or false
	Choice Kind = "choice" // one of the options, which may be empty: {choice:| desc}
	Repeat Kind = "repeat" // {$x} repeats what placeholder x was filled with
)

var kinds = []Kind{Field, FieldList, Name, Value, Predicate, Source, Label, Subquery, Int, Bool, Choice}

// Placeholder is a hole in a template, written {kind}, {kind:options} or {name=kind:options}.
type Placeholder struct {
	Name    string // by default its kind, numbered from the second on: field, field2
	Kind    Kind
	Options []string

	low, high int
}

var placeholderSyntax = regexp.MustCompile(`^(?:(\w+)=)?(\w+)(?::(.*))?$`)

func parsePlaceholder(text string) (*Placeholder, error) {
	if name, ok := strings.CutPrefix(text, "$"); ok {
		return &Placeholder{Name: name, Kind: Repeat}, nil
	}
	m := placeholderSyntax.FindStringSubmatch(text)
	if m == nil || !slices.Contains(kinds, Kind(m[2])) {
		return nil, fmt.Errorf("{%s} is not a placeholder; the kinds are %v, and {{ is a literal brace", text, kinds)
	}
	p := &Placeholder{Name: m[1], Kind: Kind(m[2]), low: 1, high: 5}
	if m[3] != "" {
		p.Options = strings.Split(m[3], "|")
	}
	switch {
	case p.Kind == Bool:
		p.Options = []string{"false", "true"}
	case p.Kind == Choice && len(p.Options) == 0:
		return nil, fmt.Errorf("{%s} needs options, as in {choice:a|b}", text)
	case p.Kind == Int && m[3] != "":
		from, to, _ := strings.Cut(m[3], "..")
		low, errLow := strconv.ParseInt(from, 10, 32)
		high, errHigh := strconv.ParseInt(to, 10, 32)
		if errLow != nil || errHigh != nil || low > high {
			return nil, fmt.Errorf("{%s} needs a range of 32-bit integers, as in {int:0..9}", text)
		}
		p.low, p.high = int(low), int(high)
	}
	return p, nil
}

// Args holds the text that each placeholder was filled with, by name.
type Args map[string]string

// Names resolves field names: $x becomes the field or fields of placeholder x, and others stay.
func (a Args) Names(refs ...string) []string {
	var names []string
	for _, ref := range refs {
		name, ok := strings.CutPrefix(ref, "$")
		if !ok {
			names = append(names, ref)
			continue
		}
		for field := range strings.SplitSeq(a[name], ",") {
			names = append(names, strings.Trim(field, " `'\""))
		}
	}
	return names
}
