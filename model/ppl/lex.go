package ppl

import (
	"errors"
	"strings"
)

type tokenKind uint8

const (
	endToken    tokenKind = iota
	wordToken             // a name or a keyword
	numberToken           // with any letters after it, as in 1d
	stringToken
	quotedToken // a name in backticks
	signToken
)

type token struct {
	kind  tokenKind
	text  string
	start int
}

func (t token) end() int { return t.start + len(t.text) }

// is reports whether the token is this keyword or sign.
func (t token) is(text string) bool { return strings.EqualFold(t.text, text) }

func (t token) isName() bool { return t.kind == wordToken || t.kind == quotedToken }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func startsName(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '@' || c == '*'
}

func continuesName(c byte) bool { return startsName(c) && c != '@' || isDigit(c) || c == '-' }

// lex splits a query into tokens. Like the server, it drops comments and characters that mean nothing.
func lex(text string) ([]token, error) {
	var tokens []token
	for at := 0; at < len(text); {
		kind, size := scan(text[at:])
		if size == 0 {
			return nil, errors.New("a quotation mark is not closed")
		}
		if kind != endToken {
			tokens = append(tokens, token{kind, text[at : at+size], at})
		}
		at += size
	}
	return append(tokens, token{start: len(text)}), nil
}

// scan measures the token at the start of text. Its kind is endToken for what is dropped.
func scan(text string) (tokenKind, int) {
	run := func(from int, holds func(byte) bool) int {
		for from < len(text) && holds(text[from]) {
			from++
		}
		return from
	}
	switch c, two := text[0], text[:min(2, len(text))]; {
	case two == "//":
		return endToken, run(0, func(c byte) bool { return c != '\n' && c != '\r' })
	case two == "/*" && strings.Contains(text[2:], "*/"):
		return endToken, strings.Index(text[2:], "*/") + len("/**/")
	case c == '\'' || c == '"':
		return stringToken, quotedLength(text)
	case c == '`':
		return quotedToken, quotedLength(text)
	case startsName(c):
		return wordToken, run(1, continuesName)
	case isDigit(c) || c == '.' && len(two) == 2 && isDigit(two[1]):
		size := run(0, isDigit)
		if size+1 < len(text) && text[size] == '.' && isDigit(text[size+1]) {
			size = run(size+1, isDigit)
		}
		if size < len(text) && startsName(text[size]) {
			size = run(size+1, continuesName)
		}
		return numberToken, size
	case two == "==" || two == "!=" || two == "<=" || two == ">=" || two == "->":
		return signToken, 2
	case strings.IndexByte("|,.=<>+-/%!:()[]{}~&^", c) >= 0:
		return signToken, 1
	}
	return endToken, 1
}

func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == '\\', text[i] == text[0] && i+1 < len(text) && text[i+1] == text[0]:
			i++
		case text[i] == text[0]:
			return i + 1
		}
	}
	return 0
}

// unquote returns what a string literal or a quoted name stands for, and other text as it is.
func unquote(text string) string {
	if len(text) < 2 || !strings.Contains("'\"`", text[:1]) {
		return text
	}
	mark, inner := text[0], text[1:len(text)-1]
	if mark == '`' {
		return inner
	}
	var plain strings.Builder
	for i := 0; i < len(inner); i++ {
		if i+1 < len(inner) && (inner[i] == '\\' && strings.IndexByte(`\'"`, inner[i+1]) >= 0 || inner[i] == mark && inner[i+1] == mark) {
			i++
		}
		plain.WriteByte(inner[i])
	}
	return plain.String()
}

var escaper = strings.NewReplacer(`\`, `\\`, `'`, `\'`)

func quote(text string) string { return "'" + escaper.Replace(text) + "'" }
