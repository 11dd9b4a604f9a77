package manifest

import (
	"regexp"
	"strconv"
	"strings"
)

// maxMatchSteps bounds backtracking, which a template of many open placeholders makes exponential.
const maxMatchSteps = 100_000

const (
	quoted = `'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`
	name   = "(?:[\\pL_@][\\pL\\pN_@.-]*|`[^`]*`|" + quoted + ")"
)

var shapes = map[Kind]*regexp.Regexp{
	Field:     regexp.MustCompile(`^` + name + `$`),
	FieldList: regexp.MustCompile(`^` + name + `(?:\s*,\s*` + name + `)*$`),
	Name:      regexp.MustCompile(`^` + name + `$`),
	Source:    regexp.MustCompile(`^` + name + `$`),
	Label:     regexp.MustCompile(`^` + name + `$`),
	Value:     regexp.MustCompile(`^(?:` + quoted + `|[\w.+-]+(?:\(.*\))?)$`),
}

// Match is the inverse of Expand: it finds the arguments with which the template gives text.
// The amount of space between tokens does not matter. accept, if not nil, lets a language
// turn down the text found for a placeholder that it fills.
func (t *Template) Match(text string, accept func(p *Placeholder, text string) bool) (Args, bool) {
	m := matcher{text: text, args: Args{}, accept: accept}
	if !m.match(t.parts, 0) {
		return nil, false
	}
	return m.args, true
}

type matcher struct {
	text   string
	args   Args
	accept func(*Placeholder, string) bool
	steps  int
}

func (m *matcher) match(parts []part, at int) bool {
	if m.steps++; m.steps > maxMatchSteps {
		return false
	}
	if len(parts) == 0 {
		return m.skipSpace(at) == len(m.text)
	}
	p, rest := parts[0].hole, parts[1:]
	switch {
	case p == nil:
		return m.literal(parts[0].text, rest, at)
	case p.Kind == Repeat:
		return m.literal(m.args[p.Name], rest, at)
	case p.Kind == Bool || p.Kind == Choice:
		for _, option := range p.Options {
			if m.args[p.Name] = option; m.literal(option, rest, at) {
				return true
			}
		}
		return false
	}
	at = m.skipSpace(at)
	for _, end := range m.ends(at) {
		if m.args[p.Name] = m.text[at:end]; m.fits(p, m.text[at:end]) && m.match(rest, end) {
			return true
		}
	}
	return false
}

// literal matches want and then the rest. Space is free except inside quotes and words.
func (m *matcher) literal(want string, rest []part, at int) bool {
	var quote byte
	for i := range len(want) {
		c := want[i]
		switch {
		case quote == 0 && isSpace(c):
			if m.insideWord(at) {
				return false
			}
			at = m.skipSpace(at)
			continue
		case quote == 0 && (i == 0 || !isWord(c) || !isWord(want[i-1])):
			at = m.skipSpace(at)
		}
		if at == len(m.text) || m.text[at] != c {
			return false
		}
		at++
		quote = nextQuote(quote, c)
	}
	return m.match(rest, at)
}

// ends lists where a placeholder that starts at from can end: outside quotes and brackets.
func (m *matcher) ends(from int) []int {
	var ends []int
	var quote byte
	depth := 0
	for i := from; i < len(m.text); i++ {
		c := m.text[i]
		switch {
		case quote != 0 && c == '\\':
			i++
		case quote == 0 && strings.IndexByte("([{", c) >= 0:
			depth++
		case quote == 0 && strings.IndexByte(")]}", c) >= 0:
			depth--
		case quote == 0 && depth == 0 && c == '|':
			return ends
		}
		if depth < 0 {
			break
		}
		if quote = nextQuote(quote, c); quote == 0 && depth == 0 && !isSpace(c) {
			ends = append(ends, i+1)
		}
	}
	return ends
}

func (m *matcher) fits(p *Placeholder, text string) bool {
	m.steps++
	if p.Kind == Int {
		// Outside its range, the declared effects may not be true.
		n, err := strconv.Atoi(text)
		return err == nil && p.low <= n && n <= p.high
	}
	if shape := shapes[p.Kind]; shape != nil && !shape.MatchString(text) {
		return false
	}
	return m.accept == nil || m.accept(p, text)
}

func (m *matcher) skipSpace(at int) int {
	for at < len(m.text) && isSpace(m.text[at]) {
		at++
	}
	return at
}

func (m *matcher) insideWord(at int) bool {
	return at > 0 && at < len(m.text) && isWord(m.text[at-1]) && isWord(m.text[at])
}

// nextQuote gives the quote that is open after c, or 0.
func nextQuote(open, c byte) byte {
	switch {
	case open == 0 && (c == '\'' || c == '"' || c == '`'):
		return c
	case open == c:
		return 0
	}
	return open
}

func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\n' || c == '\r' }

func isWord(c byte) bool {
	return c == '_' || c >= 0x80 || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}
