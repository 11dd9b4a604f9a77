package manifest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
)

// Form is one way to write a command, with its effects. Every default claims as little as it can,
// except Result: a command is expected to give the same rows for the same input.
type Form struct {
	Template *Template `yaml:"template"`
	Since    Version   `yaml:"since"`    // the first version that has the form
	Start    bool      `yaml:"start"`    // it begins a query instead of continuing one
	Requires Condition `yaml:"requires"` // where it may be generated

	Fields Fields `yaml:"fields"`
	Order  Order  `yaml:"order"`
	Rows   Rows   `yaml:"rows"`
	Result Result `yaml:"result"`

	// Input lists the kinds of traverser that a step accepts (any, when empty), and Output is the
	// kind that it gives (the same, when empty). The language defines the kinds.
	Input  []string `yaml:"input"`
	Output string   `yaml:"output"`

	Pushes   []Push    `yaml:"pushes"` // nil when undeclared; see Pushed
	Then     Then      `yaml:"then"`
	Refusals []Refusal `yaml:"refusals"`
}

// Order is a form's effect on the order of rows.
type Order string

// The effects on order.
const (
	OrderNone Order = "none" // the default
	OrderKeep Order = "keep"
)

// Rows says how output rows relate to input rows.
type Rows string

// The relations between output and input rows.
const (
	RowsNew    Rows = "new"    // the default: no key stays unique, and any field may be null
	RowsFilter Rows = "filter" // each input row gives at most one
	RowsKeep   Rows = "keep"   // each input row gives exactly one
)

// Result says how much of the output two correct executions must agree on.
type Result string

// The degrees of agreement.
const (
	ResultFixed   Result = "fixed"    // the default: the same rows
	ResultByOrder Result = "by-order" // the same rows if the input is totally ordered, else the same count
	ResultCount   Result = "count"    // the same count
	ResultFree    Result = "free"     // nothing
)

// Then says whether the commands after this one can still be pushed down.
type Then string

// What may follow a command.
const (
	ThenUnknown Then = "unknown" // the default: the shape oracle abstains on what follows
	ThenOpen    Then = "open"
	ThenClosed  Then = "closed"
)

// Fields is a form's effect on the fields: Only (if not nil) is applied first, then Drop, then Add.
// A name is literal, or $x for what placeholder x was filled with; see Args.Names.
type Fields struct {
	Known bool // false for "unknown", the default; "keep" sets only this
	Only  []string
	Drop  []string
	Add   []Added // a name that exists is replaced
}

// Added is a field that a form creates. Type is a type of the language, or $x for the type of field x.
type Added struct{ Name, Type string }

// UnmarshalYAML reads keep, unknown, or a mapping of only, drop and add.
func (f *Fields) UnmarshalYAML(decode func(any) error) error {
	var word string
	if decode(&word) == nil {
		if word != "keep" && word != "unknown" {
			return fmt.Errorf("fields is %q; want keep, unknown, or a mapping of only, drop and add", word)
		}
		*f = Fields{Known: word == "keep"}
		return nil
	}
	var change struct {
		Only []string      `yaml:"only"`
		Drop []string      `yaml:"drop"`
		Add  yaml.MapSlice `yaml:"add"`
	}
	if err := decode(&change); err != nil {
		return err
	}
	*f = Fields{Known: true, Only: change.Only, Drop: change.Drop}
	for _, item := range change.Add {
		typ, ok := item.Value.(string)
		if !ok {
			return fmt.Errorf("added field %v needs a type", item.Key)
		}
		f.Add = append(f.Add, Added{Name: fmt.Sprint(item.Key), Type: typ})
	}
	return nil
}

// Push is a token that the plan must show (Token) or is free to show (May) when the condition holds.
type Push struct {
	Token string    `yaml:"token"`
	May   string    `yaml:"may"`
	When  Condition `yaml:"when"`
}

// UnmarshalYAML also accepts a bare token.
func (p *Push) UnmarshalYAML(decode func(any) error) error {
	if decode(&p.Token) == nil {
		return nil
	}
	type plain Push
	return decode((*plain)(p))
}

// Pushed gives the tokens that the form must and may push. It is not declared when there is no pushes key.
func (f *Form) Pushed(s Situation) (must, may []string, declared bool) {
	for _, p := range f.Pushes {
		switch {
		case !p.When.Holds(s):
		case p.Token != "":
			must = append(must, p.Token)
		default:
			may = append(may, p.May)
		}
	}
	return must, may, f.Pushes != nil
}

// Refusal is an error with which the engine may rightly decline the form.
type Refusal struct {
	Message string    `yaml:"message"` // a literal part of the engine's message
	Reason  string    `yaml:"reason"`
	When    Condition `yaml:"when"`
}

// minRefusal keeps a refusal from swallowing unrelated errors with a word such as "Exception".
const minRefusal = 12

// Refuses gives the reason why an error message is a declared refusal.
func (f *Form) Refuses(message string, s Situation) (reason string, ok bool) {
	for _, r := range f.Refusals {
		if strings.Contains(message, r.Message) && r.When.Holds(s) {
			return r.Reason, true
		}
	}
	return "", false
}

// complete fills in the defaults and checks what the decoder cannot.
func (f *Form) complete() error {
	if f.Template == nil {
		return errors.New("needs a template, or a skip with its reason")
	}
	errs := []error{
		oneOf("order", &f.Order, OrderNone, OrderKeep),
		oneOf("rows", &f.Rows, RowsNew, RowsFilter, RowsKeep),
		oneOf("result", &f.Result, ResultFixed, ResultByOrder, ResultCount, ResultFree),
		oneOf("then", &f.Then, ThenUnknown, ThenOpen, ThenClosed),
		f.Requires.check(f.Template),
	}
	names := slices.Concat(f.Fields.Only, f.Fields.Drop)
	for _, added := range f.Fields.Add {
		names = append(names, added.Name, added.Type)
	}
	for _, name := range names {
		if strings.HasPrefix(name, "$") {
			errs = append(errs, f.Template.defines(name))
		}
	}
	for _, p := range f.Pushes {
		if (p.Token == "") == (p.May == "") {
			errs = append(errs, errors.New("a push needs either token or may"))
		}
		errs = append(errs, p.When.check(f.Template))
	}
	for _, r := range f.Refusals {
		if len(r.Message) < minRefusal || strings.TrimSpace(r.Reason) == "" {
			errs = append(errs, fmt.Errorf("a refusal needs a reason and a message of at least %d characters", minRefusal))
		}
		errs = append(errs, r.When.check(f.Template))
	}
	return errors.Join(errs...)
}

// oneOf sets an empty value to the first allowed one.
func oneOf[T ~string](key string, value *T, allowed ...T) error {
	if *value == "" {
		*value = allowed[0]
	}
	if !slices.Contains(allowed, *value) {
		return fmt.Errorf("%s is %q; want one of %v", key, *value, allowed)
	}
	return nil
}
