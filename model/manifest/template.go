package manifest

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Template is the text of a command with placeholders in it.
type Template struct {
	source string
	parts  []part
}

// part is literal text when hole is nil.
type part struct {
	text string
	hole *Placeholder
}

// ParseTemplate parses text such as "top {int} {k=field:keyword}". {{ and }} are literal braces.
func ParseTemplate(text string) (*Template, error) {
	t := &Template{source: text}
	rest := strings.TrimSpace(text)
	if rest == "" {
		return nil, errors.New("the template is empty")
	}
	for rest != "" {
		brace := strings.IndexAny(rest, "{}")
		switch {
		case brace < 0:
			t.literal(rest)
			rest = ""
		case strings.HasPrefix(rest[brace:], "{{"), strings.HasPrefix(rest[brace:], "}}"):
			t.literal(rest[:brace+1])
			rest = rest[brace+2:]
		default:
			inside, after, closed := strings.Cut(rest[brace+1:], "}")
			if rest[brace] == '}' || !closed {
				return nil, fmt.Errorf("template %q has an unmatched brace", text)
			}
			t.literal(rest[:brace])
			if err := t.add(inside); err != nil {
				return nil, err
			}
			rest = after
		}
	}
	return t, nil
}

func (t *Template) literal(text string) {
	if text != "" {
		t.parts = append(t.parts, part{text: text})
	}
}

func (t *Template) add(text string) error {
	p, err := parsePlaceholder(text)
	if err != nil {
		return err
	}
	switch {
	case p.Kind == Repeat:
		err = t.defines(text)
	case p.Name == "":
		p.Name = string(p.Kind)
		for n := 2; t.Placeholder(p.Name) != nil; n++ {
			p.Name = string(p.Kind) + strconv.Itoa(n)
		}
	case t.Placeholder(p.Name) != nil:
		err = fmt.Errorf("two placeholders are named %s; write {$%[1]s} to repeat one", p.Name)
	}
	if p.Kind == Value && len(p.Options) > 0 && strings.HasPrefix(p.Options[0], "$") {
		err = errors.Join(err, t.defines(p.Options[0]))
	}
	t.parts = append(t.parts, part{hole: p})
	return err
}

func (t *Template) defines(ref string) error {
	if name, ok := strings.CutPrefix(ref, "$"); !ok || t.Placeholder(name) == nil {
		return fmt.Errorf("%s is not $ and the name of an earlier placeholder of %q", ref, t.source)
	}
	return nil
}

// UnmarshalYAML parses the template.
func (t *Template) UnmarshalYAML(decode func(any) error) error {
	var text string
	if err := decode(&text); err != nil {
		return err
	}
	parsed, err := ParseTemplate(text)
	if err != nil {
		return err
	}
	*t = *parsed
	return nil
}

func (t *Template) String() string { return t.source }

// Placeholders lists the placeholders in order, without repeats.
func (t *Template) Placeholders() []*Placeholder {
	var list []*Placeholder
	for _, p := range t.parts {
		if p.hole != nil && p.hole.Kind != Repeat {
			list = append(list, p.hole)
		}
	}
	return list
}

// Placeholder finds a placeholder by name, or returns nil.
func (t *Template) Placeholder(name string) *Placeholder {
	list := t.Placeholders()
	if i := slices.IndexFunc(list, func(p *Placeholder) bool { return p.Name == name }); i >= 0 {
		return list[i]
	}
	return nil
}

// Fill draws a text for every placeholder. intn gives a number below n, and 0 is the simplest choice.
// language fills the kinds that depend on the scope, given the earlier ones; when it cannot, Fill fails.
func (t *Template) Fill(intn func(n int) int, language func(p *Placeholder, earlier Args) (string, bool)) (Args, bool) {
	args := Args{}
	for _, p := range t.Placeholders() {
		switch p.Kind {
		case Int:
			args[p.Name] = strconv.Itoa(p.low + intn(p.high-p.low+1))
		case Bool, Choice:
			args[p.Name] = p.Options[intn(len(p.Options))]
		default:
			text, ok := language(p, args)
			if !ok {
				return nil, false
			}
			args[p.Name] = text
		}
	}
	return args, true
}

// Expand writes the command.
func (t *Template) Expand(args Args) string {
	var b strings.Builder
	for _, p := range t.parts {
		if p.hole != nil {
			b.WriteString(args[p.hole.Name])
		} else {
			b.WriteString(p.text)
		}
	}
	return strings.TrimSpace(b.String())
}
