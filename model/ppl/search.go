package ppl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// searchCommand reads an index or a subsearch. Its one term, if any, is the search expression.
var searchCommand = declaration{
	names: []string{"search"}, starts: true,
	parse: func(p *parser, c *command) {
		p.accept("search")
		var found []*expr
		for !p.accept("source", "=") && !p.accept("index", "=") {
			found = append(found, p.searchAt(0))
		}
		if p.peek().is("[") {
			c.subs = []pipeline{p.subsearch(true)}
		} else {
			for c.index = p.indexName(); p.accept(","); {
				c.index += "," + p.indexName()
			}
		}
		for c.alias = p.alias(); p.more(); {
			found = append(found, p.searchAt(0))
		}
		if len(found) > 0 {
			c.terms = []term{{expr: joined("and", found)}}
		}
	},
	print: func(w *printer, c *command) {
		if w.write("source="); len(c.subs) > 0 {
			w.subsearch(c.subs[0])
		} else {
			for i, name := range strings.Split(c.index, ",") {
				w.write([]string{"", ", "}[min(i, 1)], quoteName(name))
			}
		}
		w.alias(c.alias)
		w.list(c.terms, func(t term) { w.search(t.expr, false) })
	},
	bind: func(b *binder, c *command, _ scope) (scope, runner) {
		require(c.index != "" || len(c.subs) == 1 && len(c.terms) == 0)
		var out scope
		var read runner
		if c.index != "" {
			out, read = b.scanAll(c.index)
		} else {
			out, read = b.subsearch(c.subs[0], nil)
			out.order = order{}
			read = chain(read, func(_ *run, t model.Table) model.Table { return unordered(t) })
		}
		if c.alias != "" {
			out = qualified(out, c.alias)
		}
		if len(c.terms) == 0 {
			return out, read
		}
		b.trait("search")
		found := typed{eval: b.search(c.terms[0].expr, &out)}
		return out, chain(read, keepIf(found))
	},
	draw: func(g *generator, c *command) {
		ix := g.binder.data.Indexes[0]
		if g.Chance(0.1) {
			ix = model.Pick(g.Draw, g.binder.data.Indexes)
		}
		c.index = ix.Name
		if other := model.Pick(g.Draw, g.binder.data.Indexes); other != ix && g.Chance(0.06) {
			c.index += "," + other.Name
		} else if g.Chance(0.08) {
			c.terms = []term{{expr: g.subsearch(ix).search(2)}}
		}
	},
}

func joined(operator string, operands []*expr) *expr {
	e := operands[0]
	for _, next := range operands[1:] {
		e = call(operator, e, next)
	}
	return e
}

func qualified(s scope, alias string) scope {
	s.fields = slices.Clone(s.fields)
	for i := range s.fields {
		s.fields[i].qualifier = alias
	}
	return s
}

func (b *binder) index(name string) *index.Index {
	ix, ok := b.data.Index(name)
	if !ok {
		invalid("there is no index %s", name)
	}
	return ix
}

// scanAll reads the indexes that a list of names and patterns means, if they agree on the fields that they share.
func (b *binder) scanAll(list string) (scope, runner) {
	if !strings.ContainsAny(list, ",*") {
		return b.scan(list)
	}
	for name := range strings.SplitSeq(list, ",") {
		if !strings.Contains(name, "*") {
			b.index(name)
		}
	}
	var scopes []scope
	var runners []runner
	stored := map[string]*index.Field{}
	for _, ix := range b.indexes(list) {
		s, read := b.scan(ix.Name)
		scopes, runners = append(scopes, s), append(runners, read)
		for _, f := range s.fields {
			other := cmp.Or(stored[f.name], f.stored)
			require(other.Mapping == f.stored.Mapping && other.Keyword == f.stored.Keyword && other.Format == f.stored.Format && other.AliasOf == f.stored.AliasOf)
			stored[f.name] = other
		}
	}
	require(len(scopes) > 0)
	out, read := b.stack(scopes, runners, nil, false)
	b.step.traits = append(slices.DeleteFunc(b.step.traits, func(trait string) bool { return trait == "union" }), "several indexes")
	for i, f := range out.fields {
		out.fields[i].stored = stored[f.name]
	}
	return out, read
}

func (b *binder) scan(name string) (scope, runner) {
	ix, out := b.index(name), b.scopes[name]
	out.fields = append(make([]field, 0, len(out.fields)), out.fields...)
	for i := range out.fields {
		f := &out.fields[i]
		if f.id = b.newID(); f.stored.Unique && f.shaky == "" {
			out.keys = append(out.keys, []int{f.id})
		}
		// These change what a plan looks like even where no command names them.
		switch {
		case f.stored.AliasOf != "":
			b.trait("alias in the mapping")
		case f.typ == index.Struct || f.typ == index.Array:
			b.trait("object in the mapping")
		case f.stored.Multi:
			b.trait("several values in a field")
		}
	}
	if ix.HasOwnWindow() {
		b.trait("result window")
	}
	if shards, _ := ix.Settings.Get("number_of_shards"); shards.Number() > 1 {
		b.trait("several shards")
	}
	if len(ix.Rows) > sizeLimit/10 {
		b.trait("many documents")
	}
	return out, func(r *run, _ model.Table) model.Table {
		rows := make([]model.Row, len(ix.Rows))
		if r.sample > 0 {
			rows = rows[:min(len(rows), r.sample)]
		}
		for i := range rows {
			rows[i] = ix.Rows[i]
		}
		return model.Unordered(rows)
	}
}

// searchOperators are in order of precedence, from the loosest.
var searchOperators = []string{"and", "or"}

func (p *parser) searchAt(level int) *expr {
	defer func(depth int) { p.depth = depth }(p.depth)
	switch p.deeper(); {
	case level < len(searchOperators):
		operands := []*expr{p.searchAt(level + 1)}
		for p.accept(searchOperators[level]) {
			p.deeper()
			operands = append(operands, p.searchAt(level+1))
		}
		return joined(searchOperators[level], operands)
	case p.accept("not"):
		return call("not", p.searchAt(level))
	case p.accept("("):
		inner := p.searchAt(0)
		p.expect(")")
		return inner
	case p.peek().is("earliest") || p.peek().is("latest"):
		name := strings.ToLower(p.next().text)
		p.expect("=")
		return call(name, p.searchLiteral())
	}
	if start := p.at; p.atName() {
		name := ref(p.name())
		require(!p.tokens[start].is("source") && !p.tokens[start].is("index"))
		if p.accept("in", "(") {
			e := call("in", name, p.searchLiteral())
			for p.accept(",") {
				e.args = append(e.args, p.searchLiteral())
			}
			p.expect(")")
			return e
		}
		if slices.Contains(comparators, p.peek().text) {
			return call(p.next().text, name, p.searchLiteral())
		}
		p.at = start
	}
	return call("term", p.searchLiteral())
}

var comparators = []string{"=", "!=", "<", "<=", ">", ">="}

func (p *parser) searchLiteral() *expr {
	if t := p.peek(); t.kind == wordToken && p.atName() {
		return &expr{kind: literalExpr, name: p.next().text, value: model.StringOf(t.text), typ: index.String}
	}
	e := p.atom()
	if e.kind != literalExpr {
		p.unexpected()
	}
	return e
}

func (w *printer) search(e *expr, nested bool) {
	switch {
	case e.kind != callExpr:
		w.expr(e, atomLevel)
	case e.name == "term":
		w.expr(e.args[0], atomLevel)
	case e.name == "earliest" || e.name == "latest":
		w.write(e.name, "=", e.args[0].name)
	case e.name == "not":
		w.write("NOT ")
		w.search(e.args[0], true)
	case nested && (e.name == "and" || e.name == "or"):
		w.write("(")
		w.search(e, false)
		w.write(")")
	case e.name == "and" || e.name == "or":
		w.search(e.args[0], true)
		w.write(" ", strings.ToUpper(e.name), " ")
		w.search(e.args[1], true)
	default:
		w.expr(e, orLevel)
	}
}
