package ppl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var joinOptions = []string{"type", "overwrite", "max", "left", "right"}

// joinCommand has either a condition, as its one term, or a list of common fields, in by.
var joinCommand = declaration{
	names: []string{"join"}, weight: 4,
	parse: parseJoin,
	print: func(w *printer, c *command) {
		if len(c.terms) > 0 && c.has("type") {
			w.write(c.text("type", ""), " join")
		} else {
			w.write("join")
			w.options(c, "type")
		}
		w.options(c, "overwrite", "max")
		w.options(c, "left")
		if w.options(c, "right"); len(c.terms) > 0 {
			w.write(" on")
		}
		w.qualified = len(c.terms) > 0
		w.terms(slices.Concat(c.terms, c.by))
		w.qualified = false
		w.write(" ")
		w.dataset(c.subs[0])
		w.alias(c.alias)
	},
	bind: bindJoin,
	draw: drawJoin,
}

func parseJoin(p *parser, c *command) {
	kind := ""
	for !p.accept("join") {
		if next := strings.ToLower(p.take(wordToken)); next != "outer" || kind == "" {
			kind = next
		}
	}
	if kind != "" {
		c.set("type", kind)
	}
	for p.options(c, joinOptions...); p.accept(","); {
		p.options(c, joinOptions...)
	}
	if p.accept("on") || p.accept("where") {
		c.terms = []term{{expr: p.expr()}}
	} else {
		for p.atName() && indexNameEnd(p.tokens, p.at) < p.end && !p.peekAt(1).is("as") {
			c.by = append(c.by, term{expr: ref(p.name())})
			p.accept(",")
		}
	}
	c.subs = []pipeline{p.dataset()}
	c.alias = p.alias()
}

// join is a join or a lookup that is bound. It gives the fields of both sides.
type join struct {
	kind      string
	condition typed
	right     runner
	widths    [2]int
}

func bindJoin(b *binder, c *command, left scope) (scope, runner) {
	j := join{kind: strings.ToLower(c.text("type", "inner"))}
	if j.kind == "outer" {
		j.kind = "left"
	}
	require(len(c.subs) == 1 && slices.Contains(joinWords, j.kind))
	if b.trait("join"); j.kind != "inner" && j.kind != "cross" {
		b.trait(cmp.Or(map[string]string{"semi": "semi join", "anti": "anti join"}[j.kind], "outer join"))
	}
	if j.kind == "right" || j.kind == "full" {
		b.trait("right join")
	}
	var right scope
	right, j.right = b.subsearch(c.subs[0], nil)
	if slices.ContainsFunc(c.subs[0], func(inner *command) bool { return inner.name == "join" }) {
		b.trait("nested join")
	}
	if c.has("left") {
		left = qualified(left, c.text("left", ""))
	}
	source := c.subs[0][0]
	alias := cmp.Or(c.text("right", ""), c.alias, source.alias, source.index)
	require(!strings.ContainsAny(alias, ",*"))
	both := pairScope(left, qualified(right, alias), alias)
	common := b.joinCondition(c, &j, &left, &right, &both)
	if limit := c.number("max", 0); limit != 0 {
		require(limit > 0 && len(common) > 0 && j.kind != "semi" && j.kind != "anti" && j.kind != "right" && j.kind != "full")
		var fewer runner
		b.trait("dedup")
		right, fewer = deduplicated(right, b.fields(common, &right, scalar.Plain), limit, false)
		both, j.right = pairScope(left, qualified(right, alias), alias), chain(j.right, fewer)
	}
	out, joined := j.bind(left, right, both)
	if len(c.terms) > 0 || j.kind == "semi" || j.kind == "anti" {
		return out, joined
	}
	return withoutDuplicates(out, joined, len(left.fields), &right, c.flag("overwrite", true))
}

// pairScope has the fields of both sides. A right one whose name is taken is named after its side.
func pairScope(left, right scope, alias string) scope {
	both := scope{fields: slices.Concat(left.fields, right.fields), most: left.most*right.most + left.most + right.most, projected: left.projected}
	for i := len(left.fields); i < len(both.fields); i++ {
		if f := &both.fields[i]; left.has(f.name) {
			f.name = alias + "." + f.name
			require(!left.has(f.name) && !right.has(f.name))
		}
	}
	for _, a := range left.keys {
		for _, b := range right.keys[:min(2, len(right.keys))] {
			both.keys = append(both.keys, slices.Concat(a, b))
		}
	}
	return both
}

// joinCondition binds the condition, and returns the fields that the sides must agree in, if that is its form.
func (b *binder) joinCondition(c *command, j *join, left, right, both *scope) (common []term) {
	if common = c.by; len(c.terms) > 0 {
		common = bareFields(c.terms[0].expr)
	}
	if len(c.terms) > 0 && (common == nil || !right.has(common[0].name) || !left.has(common[0].name)) {
		c.terms[0].walk(func(e *expr) { require(e.kind != refExpr || !left.has(e.name) || !right.has(e.name)) })
		j.condition = b.predicate(c.terms[0].expr, both)
		return nil
	}
	require(len(common) > 0 && (len(c.terms) > 0 || !c.has("left") && !c.has("right")))
	var equal []*expr
	for _, t := range common {
		require(t.kind == refExpr && left.has(t.name))
		equal = append(equal, call("=", t.expr, ref(both.fields[len(left.fields)+b.slot(t.name, right)].name)))
	}
	j.condition = b.predicate(joined("and", equal), both)
	return common
}

// bareFields returns the fields of a condition such as `a and b`, or nil if it has another form.
func bareFields(e *expr) []term {
	if e.kind == refExpr {
		return []term{{expr: e}}
	}
	if e.kind == callExpr && e.name == "and" {
		if left, right := bareFields(e.args[0]), bareFields(e.args[1]); left != nil && right != nil {
			return append(left, right...)
		}
	}
	return nil
}

// withoutDuplicates keeps one of each two fields that have the same name on both sides.
func withoutDuplicates(both scope, joined runner, leftWidth int, right *scope, overwrite bool) (scope, runner) {
	for i, f := range right.fields {
		if renamed := &both.fields[leftWidth+i]; renamed.name != f.name && overwrite {
			slot, _ := both.find(f.name)
			both.fields[slot].name, renamed.name = "", f.name
		} else if renamed.name != f.name {
			renamed.name = ""
		}
	}
	out, drop := without(both, func(f field) bool { return f.name == "" })
	return out, chain(joined, drop)
}

func drawJoin(g *generator, c *command) {
	key := g.field(scalar.Integer | scalar.Text | scalar.Stamp)
	sub := g.subsearch(g.someIndex())
	sub.grow(oneOf(g, 0, 0, 1, 1, 2))
	other := sub.counterpart(key)
	kind := oneOf(g, "inner", "inner", "inner", "left", "left", "left", "semi", "anti", "right", "full")
	c.set("type", kind)
	extra := slices.DeleteFunc(sub.fields(scalar.Plain, 2), func(f field) bool { return f.name == other.name })
	sub.push(&command{name: "fields", terms: refTerms(append(extra, other))})
	switch roll := g.IntN(10); {
	case roll < 3 && other.name == key.name && g.has("3.3"):
		c.by = refTerms([]field{key})
		if g.maybeFlag(c, "overwrite", 0.4); g.Chance(0.25) {
			c.setNumber("max", 1)
		}
	case roll < 5 && !strings.Contains(key.name+other.name, "."):
		c.set("left", "l").set("right", "r")
		c.terms = []term{{expr: call("=", ref("l."+key.name), ref("r."+other.name))}}
	default:
		renames := refTerms(sub.scope.fields)
		for i := range renames {
			renames[i].as = g.newName()
		}
		sub.push(&command{name: "rename", terms: renames})
		condition := call(oneOf(g, "=", "=", "=", "=", "=", "<", "!="), ref(key.name), ref(renames[len(renames)-1].as))
		if g.Chance(0.25) {
			condition = call(oneOf(g, "and", "and", "or"), condition, oneOf(g, g, sub).condition(0))
		}
		c.terms = []term{{expr: condition}}
	}
	c.subs = []pipeline{sub.pipeline()}
}

// counterpart draws a field to compare with one of another side: mostly its namesake.
func (g *generator) counterpart(key field) field {
	class := scalar.ClassOf(key.typ)
	if slot, ok := g.scope.find(key.name); ok && usable(class)(&g.scope.fields[slot]) && g.Chance(0.75) {
		return g.scope.fields[slot]
	}
	return g.field(class)
}
