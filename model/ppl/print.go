package ppl

import (
	"slices"
	"strings"
)

// printer writes the canonical spelling of a query.
type printer struct {
	strings.Builder
	qualified bool // names may begin with the alias of a side
}

func (p pipeline) String() string {
	var w printer
	w.pipeline(p)
	return w.String()
}

func (e *expr) String() string {
	var w printer
	w.expr(e, orLevel)
	return w.String()
}

func (w *printer) write(texts ...string) {
	for _, text := range texts {
		w.WriteString(text)
	}
}

func (w *printer) pipeline(p pipeline) {
	for i, c := range p {
		if i > 0 {
			w.write(" | ")
		}
		if c.raw != "" {
			w.write(c.raw)
		} else {
			builtIn[c.name].print(w, c)
		}
	}
}

func (w *printer) subsearch(p pipeline) {
	w.write("[ ")
	w.pipeline(p)
	w.write(" ]")
}

// dataset is the inverse of parser.dataset.
func (w *printer) dataset(p pipeline) {
	if c := p[0]; len(p) == 1 && c.name == "search" && c.index != "" && !strings.Contains(c.index, ",") && c.alias == "" && len(c.terms) == 0 {
		w.name(c.index)
	} else {
		w.subsearch(p)
	}
}

// reserved are the keywords that cannot be names, or that would end a list of names.
var reserved = []string{"by", "as", "on", "in", "and", "or", "xor", "not", "true", "false", "over", "else"}

// awkward are other words that the server does not always take for names.
var awkward = []string{"start", "end", "interval", "filter", "bins", "minspan", "aligntime", "useother", "otherstr", "nullstr", "like"}

func quoteName(name string) string {
	plain := !slices.ContainsFunc(reserved, token{text: name}.is) && !slices.ContainsFunc(awkward, token{text: name}.is)
	for part := range strings.SplitSeq(name, ".") {
		if plain = plain && part != ""; plain {
			kind, size := scan(part)
			plain = kind == wordToken && size == len(part)
		}
	}
	if plain {
		return name
	}
	return "`" + name + "`"
}

func (w *printer) name(name string) { w.write(quoteName(name)) }

// reference leaves a qualifier outside the quotes, where it would be a part of the name.
func (w *printer) reference(name string) {
	if qualifier, rest, ok := strings.Cut(name, "."); ok && w.qualified && rest != "" && quoteName(qualifier) == qualifier && quoteName(name) != name {
		w.write(qualifier, ".`", rest, "`")
		return
	}
	w.name(name)
}

func (w *printer) alias(name string) {
	if name != "" {
		w.write(" as ", quoteName(name))
	}
}

// options writes those of the keys that the command has.
func (w *printer) options(c *command, keys ...string) {
	for _, o := range c.options {
		if slices.Contains(keys, o.key) {
			w.write(" ", o.key, "=", o.value)
		}
	}
}

// positional writes an option without its key.
func (w *printer) positional(c *command, key string) {
	if value, ok := c.option(key); ok {
		w.write(" ", value)
	}
}

// list writes a space, and then the terms with commas between them.
func (w *printer) list(terms []term, write func(term)) {
	for i, t := range terms {
		if i > 0 {
			w.write(",")
		}
		w.write(" ")
		write(t)
	}
}

func (w *printer) terms(terms []term) {
	w.list(terms, func(t term) {
		w.expr(t.expr, orLevel)
		w.alias(t.as)
	})
}

func (w *printer) by(terms []term) {
	if len(terms) > 0 {
		w.write(" by")
		w.terms(terms)
	}
}

// expr writes an expression, in parentheses if it binds less tightly than the level.
func (w *printer) expr(e *expr, least int) {
	level, isOperator := levels[e.name]
	switch {
	case e.kind == refExpr:
		w.reference(e.name)
	case e.kind == literalExpr || e.kind == wordExpr:
		w.write(e.name)
	case isOperator && level < least:
		w.write("(")
		w.operation(e, level)
		w.write(")")
	case isOperator:
		w.operation(e, level)
	case e.kind == subExpr:
		if e.name == "exists" {
			w.write("exists ")
		}
		w.subsearch(e.sub)
	case e.name == "interval":
		w.write("interval ")
		w.expr(e.args[0], atomLevel)
		w.write(" ", e.args[1].name)
	default:
		w.write(e.name)
		w.arguments(e.name, e.args)
	}
}

func (w *printer) operation(e *expr, level int) {
	if e.name == "not" {
		w.write("not ")
		w.expr(e.args[0], atomLevel)
		return
	}
	if level == compareLevel {
		w.expr(e.args[0], sumLevel)
	} else {
		w.expr(e.args[0], level)
	}
	w.write(" ", strings.TrimSuffix(e.name, " operator"))
	switch {
	case e.kind == subExpr:
		w.write(" ")
		w.subsearch(e.sub)
	case strings.HasSuffix(e.name, "in"):
		w.write(" ")
		w.arguments("", e.args[1:])
	default:
		for i, arg := range e.args[1:] {
			w.write([]string{" ", " and "}[i])
			w.expr(arg, level+1)
		}
	}
}

func (w *printer) arguments(function string, args []*expr) {
	w.write("(")
	for i, arg := range args {
		last := i == len(args)-1
		switch separator := separators[function]; {
		case i == 0:
		case last && separator != "" && (function != "case" || i%2 == 0):
			w.write(" ", separator, " ")
		default:
			w.write(", ")
		}
		if function == "case" && (last || i%2 == 1) || function == "position" {
			w.expr(arg, sumLevel)
		} else {
			w.expr(arg, orLevel)
		}
	}
	w.write(")")
}
