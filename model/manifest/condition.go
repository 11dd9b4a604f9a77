package manifest

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"github.com/fuzzgen/fuzzgen/model"
)

// Condition holds when all of its parts do; the zero Condition always holds.
// Placeholders are written $x, and commands by the names of their rules.
type Condition struct {
	Types     map[string][]string `yaml:"types"`      // every field of the placeholder has one of these types
	Is        map[string][]string `yaml:"is"`         // the placeholder was filled with one of these texts
	Indexed   []string            `yaml:"indexed"`    // every field of these placeholders is still a bare indexed field
	Previous  []string            `yaml:"previous"`   // the command just before is one of these
	After     []string            `yaml:"after"`      // some earlier command is one of these
	OnlyAfter []string            `yaml:"only_after"` // every earlier command but the source is one of these
	Since     Version             `yaml:"since"`
	Not       *Condition          `yaml:"not"`
}

// Situation is what a language knows about one use of a form.
type Situation struct {
	Args    Args
	Earlier []string // the rule names of the commands before it, without the source
	Version string   // the engine's; empty means the newest
	// HasType reports whether a field has a type, or belongs to a family such as "number".
	HasType func(field, typ string) bool
	// Indexed reports whether a field is still a bare indexed field.
	Indexed func(field string) bool
}

// Holds evaluates the condition.
func (c *Condition) Holds(s Situation) bool {
	for ref, types := range c.Types {
		for _, field := range s.Args.Names(ref) {
			if !slices.ContainsFunc(types, func(typ string) bool { return s.HasType(field, typ) }) {
				return false
			}
		}
	}
	for ref, texts := range c.Is {
		if !slices.Contains(texts, s.Args[strings.TrimPrefix(ref, "$")]) {
			return false
		}
	}
	for _, field := range s.Args.Names(c.Indexed...) {
		if !s.Indexed(field) {
			return false
		}
	}
	return c.follows(s.Earlier) && c.Since.Reached(s.Version) && (c.Not == nil || !c.Not.Holds(s))
}

func (c *Condition) follows(earlier []string) bool {
	if c.Previous != nil && (len(earlier) == 0 || !slices.Contains(c.Previous, earlier[len(earlier)-1])) {
		return false
	}
	if c.After != nil && !slices.ContainsFunc(earlier, func(name string) bool { return slices.Contains(c.After, name) }) {
		return false
	}
	return c.OnlyAfter == nil || !slices.ContainsFunc(earlier, func(name string) bool { return !slices.Contains(c.OnlyAfter, name) })
}

func (c *Condition) check(t *Template) error {
	var errs []error
	for _, ref := range slices.Concat(slices.Sorted(maps.Keys(c.Types)), slices.Sorted(maps.Keys(c.Is)), c.Indexed) {
		errs = append(errs, t.defines(ref))
	}
	if c.Not != nil {
		errs = append(errs, c.Not.check(t))
	}
	return errors.Join(errs...)
}

// Version is a dotted release number such as 3.5.
type Version string

var dotted = regexp.MustCompile(`\d+(\.\d+)*`)

// UnmarshalYAML takes the text as written, because as a number 3.10 would become 3.1.
func (v *Version) UnmarshalYAML(node ast.Node) error {
	text := node.GetToken().Value
	if text == "" || dotted.FindString(text) != text {
		return fmt.Errorf("%q is not a version such as 3.5", text)
	}
	*v = Version(text)
	return nil
}

// Reached reports whether a version is v or later. The empty version is the newest.
func (v Version) Reached(version string) bool {
	return model.Version(version).AtLeast(model.Version(v))
}
