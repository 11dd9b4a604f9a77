package g4

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endOfFile tokenKind = iota
	word                // a name or a number
	literal             // 'text', held without its quotes but with its escapes
	charSet             // [a-z], held likewise
	punctuation
)

type token struct {
	kind tokenKind
	text string
	line int
}

// scanner reads tokens on demand, because the parser must skip foreign code unread.
// After an error it yields only endOfFile, which ends every loop of the parser.
type scanner struct {
	file string
	rest string
	line int
	next token
	err  error
}

func (s *scanner) failAt(line int, format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf("%s:%d: %s", s.file, line, fmt.Sprintf(format, args...))
	}
	s.rest, s.next = "", token{line: line}
}

func (s *scanner) fail(format string, args ...any) { s.failAt(s.next.line, format, args...) }

func (s *scanner) cut(n int) string {
	text := s.rest[:n]
	s.rest, s.line = s.rest[n:], s.line+strings.Count(text, "\n")
	return text
}

func (s *scanner) skipSpace() {
	for {
		s.cut(len(s.rest) - len(strings.TrimLeft(s.rest, " \t\r\n\f\uFEFF")))
		switch {
		case strings.HasPrefix(s.rest, "//"):
			comment, _, _ := strings.Cut(s.rest, "\n")
			s.cut(len(comment))
		case strings.HasPrefix(s.rest, "/*"):
			comment, _, closed := strings.Cut(s.rest[2:], "*/")
			if !closed {
				s.failAt(s.line, "a comment is not closed")
				return
			}
			s.cut(len(comment) + len("/**/"))
		default:
			return
		}
	}
}

// take returns the next token and scans the one after it.
func (s *scanner) take() token {
	taken := s.next
	s.skipSpace()
	s.next = token{kind: punctuation, line: s.line}
	first, size := utf8.DecodeRuneInString(s.rest)
	switch {
	case s.rest == "":
		s.next.kind = endOfFile
	case isWord(first):
		s.next.kind, s.next.text = word, s.cut(len(s.rest)-len(strings.TrimLeftFunc(s.rest, isWord)))
	case first == '\'':
		s.enclosed(literal, '\'')
	case first == '[':
		s.enclosed(charSet, ']')
	case strings.HasPrefix(s.rest, "->"), strings.HasPrefix(s.rest, "+="), strings.HasPrefix(s.rest, ".."):
		s.next.text = s.cut(2)
	default:
		s.next.text = s.cut(size)
	}
	return taken
}

func isWord(c rune) bool { return c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) }

func (s *scanner) enclosed(kind tokenKind, closer byte) {
	for i := 1; i < len(s.rest) && s.rest[i] != '\n'; i++ {
		switch s.rest[i] {
		case '\\':
			i++
		case closer:
			s.next.kind, s.next.text = kind, s.cut(i + 1)[1:i]
			return
		}
	}
	s.fail("%c is not closed on its line", s.rest[0])
}

// skipCode skips the rest of the braces that the next token opens.
func (s *scanner) skipCode() {
	depth := 1
	for i := range len(s.rest) {
		switch s.rest[i] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				s.cut(i + 1)
				s.take()
				return
			}
		}
	}
	s.fail("{ is not closed")
}

func (s *scanner) at(text string) bool {
	return (s.next.kind == word || s.next.kind == punctuation) && s.next.text == text
}

func (s *scanner) accept(text string) bool {
	found := s.at(text)
	if found {
		s.take()
	}
	return found
}

func (s *scanner) expect(text string) {
	if !s.accept(text) {
		s.unexpected(text)
	}
}

func (s *scanner) name() string {
	if s.next.kind != word {
		s.unexpected("a name")
	}
	return s.take().text
}

func (s *scanner) unexpected(want string) {
	if s.next.kind == endOfFile {
		s.fail("expected %s, found the end of the file", want)
	} else {
		s.fail("expected %s, found %q", want, s.next.text)
	}
}

// until reports whether a list goes on, and takes its closer if not.
func (s *scanner) until(closer string) bool { return s.err == nil && !s.accept(closer) }
