package quote

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Line spells out, as Go does, each character that cannot be seen or that could move the cursor.
func Line(s string) string {
	var out strings.Builder
	for _, r := range s {
		if unicode.IsPrint(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// Lines is Line for text that keeps its line breaks.
func Lines(s string) string {
	lines := strings.Split(strings.TrimRight(s, "\n"), "\n")
	for i, line := range lines {
		lines[i] = Line(line)
	}
	return strings.Join(lines, "\n")
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// Shell makes one word of a POSIX shell.
func Shell(s string) string {
	if plainWord.MatchString(s) {
		return s
	}
	return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'"
}

// ticks returns a run of at least that many backquotes, longer than any in s.
func ticks(s string, least int) string {
	run := strings.Repeat("`", least)
	for strings.Contains(s, run) {
		run += "`"
	}
	return run
}

// Span makes inline code in Markdown.
func Span(s string) string {
	s = Line(s)
	mark := ticks(s, 1)
	if s == "" || len(mark) > 1 {
		s = " " + s + " "
	}
	return mark + s + mark
}

// Block makes a fenced block in Markdown, with its final line break.
func Block(language, s string) string {
	mark := ticks(s, 3)
	return mark + language + "\n" + strings.TrimRight(s, "\n") + "\n" + mark + "\n"
}
