package ppl

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// Reductions yields valid and simpler queries. They lead every form of a bug towards one form.
func (q *Query) Reductions() iter.Seq[model.Query] {
	return func(yield func(model.Query) bool) {
		p := q.pipeline()
		seen := map[string]bool{p.String(): true}
		for _, candidates := range []func() []pipeline{p.hoisted, p.isolated, p.withSimplerCommands, q.withoutDefinitions, q.withPlainerFields} {
			for _, candidate := range candidates() {
				if simpler, ok := q.variant(candidate); ok && !seen[simpler.text] {
					if seen[simpler.text] = true; !yield(simpler) {
						return
					}
				}
			}
		}
	}
}

func replaced[S ~[]T, T any](list S, i int, with ...T) S {
	return slices.Concat(list[:i], S(with), list[i+1:])
}

// walk visits the expressions of a command, outer ones first. It does not enter subsearches.
func (c *command) walk(visit func(*expr)) {
	for _, t := range slices.Concat(c.terms, c.by) {
		t.walk(visit)
	}
}

func (e *expr) walk(visit func(*expr)) {
	visit(e)
	for _, arg := range e.args {
		arg.walk(visit)
	}
}

// hoisted puts a subsearch in the place of its command, or of all up to it.
func (p pipeline) hoisted() []pipeline {
	var out []pipeline
	for i, c := range p {
		subs := slices.Clone(c.subs)
		c.walk(func(e *expr) {
			if e.kind == subExpr {
				subs = append(subs, e.sub)
			}
		})
		for _, sub := range subs {
			out = append(out, sub, slices.Concat(sub, p[i+1:]), replaced(p, i, sub...), slices.Concat(p[:1], sub))
		}
	}
	return out
}

// isolated ends the pipeline with an eval of one of its calls, which is the plainest way to show a function's fault.
func (p pipeline) isolated() []pipeline {
	var out []pipeline
	for i, c := range p {
		if i == 0 || c.name == "eval" {
			continue
		}
		c.walk(func(e *expr) {
			if e.kind == callExpr {
				out = append(out, append(p[:i:i], &command{name: "eval", terms: []term{{expr: e, as: "x"}}}))
			}
		})
	}
	return out
}

func (p pipeline) withSimplerCommands() []pipeline {
	var out []pipeline
	for i, c := range p {
		for _, simpler := range c.reductions() {
			out = append(out, replaced(p, i, simpler))
		}
	}
	return out
}

// reductions of a subsearch also drop its commands.
func (p pipeline) reductions() []pipeline {
	var out []pipeline
	for i := range p {
		if len(p) > 1 {
			out = append(out, replaced(p, i))
		}
	}
	return slices.Concat(out, p.hoisted(), p.withSimplerCommands())
}

// plainerCommands leads from a command to one that does the same with less.
var plainerCommands = map[string]string{
	"table": "fields", "rare": "top", "fieldformat": "eval", "streamstats": "eventstats", "eventstats": "stats",
	"chart": "stats", "mvexpand": "expand", "multisearch": "union",
}

func (c *command) reductions() []*command {
	if c.raw != "" {
		return nil
	}
	var out []*command
	with := func(change func(*command)) {
		changed := *c
		change(&changed)
		out = append(out, &changed)
	}
	if name, ok := plainerCommands[c.name]; ok && len(c.options) == 0 {
		with(func(c *command) { c.name = name })
	}
	if first, rest, several := strings.Cut(c.index, ","); several {
		with(func(c *command) { c.index = first })
		with(func(c *command) { c.index = rest })
	}
	if c.alias != "" {
		with(func(c *command) { c.alias = "" })
	}
	for _, terms := range termReductions(c.terms) {
		// Without any, a command is invalid or takes all fields, which is more and not less.
		if len(terms) > 0 || c.name == "search" {
			with(func(c *command) { c.terms = terms })
		}
	}
	for _, terms := range termReductions(c.by) {
		with(func(c *command) { c.by = terms })
	}
	for i, o := range c.options {
		with(func(c *command) { c.options = replaced(c.options, i) })
		if n, err := strconv.Atoi(o.value); err == nil && n > 1 {
			with(func(c *command) { c.options = replaced(c.options, i, option{o.key, "1"}) })
			with(func(c *command) { c.options = replaced(c.options, i, option{o.key, strconv.Itoa((n + 1) / 2)}) })
		}
	}
	for i, sub := range c.subs {
		with(func(c *command) { c.subs = replaced(c.subs, i) })
		for _, simpler := range sub.reductions() {
			with(func(c *command) { c.subs = replaced(c.subs, i, simpler) })
		}
	}
	return out
}

func termReductions(terms []term) [][]term {
	var out [][]term
	for i := range terms {
		out = append(out, replaced(terms, i))
	}
	for i, t := range terms {
		if t.desc {
			out = append(out, replaced(terms, i, term{expr: t.expr, as: t.as}))
		}
		for _, simpler := range t.reductions() {
			out = append(out, replaced(terms, i, term{simpler, t.as, t.desc}))
		}
	}
	return out
}

// plainerCalls leads from a function, operator or aggregate to plainer ones. It has no cycle.
var plainerCalls = map[string][]string{
	"==": {"="}, "!=": {"="}, ">": {"="}, "<": {">"}, ">=": {">"}, "<=": {"<"}, "not in": {"in"}, "not between": {"between"},
	"xor": {"or"}, "or": {"and"}, "-": {"+"}, "*": {"+"}, "/": {"+"}, "%": {"+"},
	"like operator": {"like"}, "ilike operator": {"like"}, "ilike": {"like"}, "contains": {"like"}, "regexp": {"regexp_match"},
	"is null": {"isnull"}, "is not null": {"isnotnull"}, "isnotnull": {"isnull"}, "isblank": {"isempty"}, "isempty": {"isnull"},
	"ifnull": {"coalesce"}, "case": {"if"}, "lower": {"upper"}, "min": {"max"}, "sum": {"max"}, "avg": {"max", "sum"}, "max": {"count"},
	"var_pop": {"max", "sum", "avg"}, "var_samp": {"max", "sum", "var_pop"}, "stddev_pop": {"max", "sum", "var_pop"}, "stddev_samp": {"max", "sum", "stddev_pop"},
	"dc": {"count"}, "distinct_count": {"dc"}, "distinct_count_approx": {"dc"}, "median": {"max"}, "percentile": {"median"},
	"first": {"max"}, "last": {"first"}, "earliest": {"max"}, "latest": {"earliest"}, "values": {"max"}, "list": {"values"}, "take": {"list"}, "wma": {"sma"},
}

func (e *expr) reductions() []*expr {
	if e.kind == literalExpr {
		return plainerLiterals(e.value)
	}
	var out []*expr
	with := func(change func(*expr)) {
		changed := *e
		change(&changed)
		out = append(out, &changed)
	}
	// An inner call may have the type of the whole where the argument that holds it has not.
	for _, arg := range e.args {
		arg.walk(func(inner *expr) {
			if inner.kind != wordExpr && (inner == arg || inner.kind != literalExpr) {
				out = append(out, inner)
			}
		})
	}
	if e.kind == callExpr {
		out = append(out, e.plainerCalls()...)
	}
	if e.kind == subExpr {
		out = append(out, intLiteral(1), literal(model.BoolOf(true)))
		for _, simpler := range e.sub.reductions() {
			with(func(e *expr) { e.sub = simpler })
		}
	}
	for i, arg := range e.args {
		for _, simpler := range arg.reductions() {
			with(func(e *expr) { e.args = replaced(e.args, i, simpler) })
		}
	}
	return out
}

func (e *expr) plainerCalls() []*expr {
	out := []*expr{intLiteral(1), textLiteral("a")}
	_, isOperator := levels[e.name]
	for _, name := range plainerCalls[e.name] {
		if out = append(out, call(name, e.args...)); !isOperator && len(e.args) == 2 {
			out = append(out, call(name, e.args[0]))
		}
	}
	switch list := strings.HasSuffix(e.name, "in") && isOperator; {
	case e.name == "between":
		out = append(out, call(">=", e.args[0], e.args[1]), call("<=", e.args[0], e.args[2]))
	case list && len(e.args) == 2:
		out = append(out, call("=", e.args...), call("!=", e.args...))
	case list:
		for i := 1; i < len(e.args); i++ {
			out = append(out, call(e.name, replaced(e.args, i)...))
		}
	case !isOperator && e.name != "interval" && len(e.args) > 0:
		out = append(out, call(e.name, e.args[:len(e.args)-1]...), call(e.name, e.args[min(2, len(e.args)):]...))
	}
	// Any condition on a field may do, and a test for null needs no literal.
	if levels[e.name] == compareLevel && len(e.args) > 1 {
		out = append(out, call("isnotnull", e.args[0]))
	}
	return out
}

func plainerLiterals(v model.Value) []*expr {
	switch {
	case v.Kind == model.String && len(v.Text) > 1:
		return []*expr{textLiteral("a")}
	case v.Kind == model.Float, v.Kind == model.Int && v.Int != 0 && v.Int != 1:
		return []*expr{intLiteral(1), intLiteral(0)}
	}
	return nil
}

// withoutDefinitions drops a command that only gives a name, and puts what it names in the place of that name.
func (q *Query) withoutDefinitions() []pipeline {
	var out []pipeline
	p := q.pipeline()
	for i, c := range p {
		if (c.name == "eval" || c.name == "rename") && len(c.terms) == 1 {
			out = append(out, slices.Concat(p[:i], p[i+1:].substituted(c.terms[0].as, c.terms[0].expr)))
		}
	}
	return out
}

// withPlainerFields replaces a field from one command on, by fields whose kind takes part in fewer bugs.
func (q *Query) withPlainerFields() []pipeline {
	const mostTries = 3
	var out []pipeline
	p := q.pipeline()
	for i := 1; i < len(p); i++ {
		in := &q.steps[i].in
		fields := slices.SortedStableFunc(slices.Values(in.fields), func(a, b field) int { return cmp.Compare(rank(a), rank(b)) })
		p[i].walk(func(e *expr) {
			slot, ok := in.find(e.name)
			if !ok || e.kind != refExpr {
				return
			}
			tried := map[int]int{}
			for _, f := range fields {
				if tried[rank(f)]++; rank(f) < rank(in.fields[slot]) && tried[rank(f)] <= mostTries {
					out = append(out, slices.Concat(p[:i], p[i:].substituted(e.name, ref(f.name))))
				}
			}
		})
	}
	return out
}

// rank orders fields from the plainest.
func rank(f field) int {
	switch {
	case f.stored == nil:
		return 4
	case f.stored.AliasOf != "" || f.shaky != "" || strings.Contains(f.stored.Path, "."):
		return 3
	case len(fieldTraits(f.stored)) > 0:
		return 2
	case f.typ == index.Int || f.typ == index.String:
		return 0
	}
	return 1
}

// substituted puts an expression in the place of a field. It does not enter subsearches.
func (p pipeline) substituted(name string, with *expr) pipeline {
	var rewrite func(e *expr) *expr
	rewrite = func(e *expr) *expr {
		if e.kind == refExpr && e.name == name {
			return with
		}
		changed := *e
		changed.args = make([]*expr, len(e.args))
		for i, arg := range e.args {
			changed.args[i] = rewrite(arg)
		}
		return &changed
	}
	out := make(pipeline, len(p))
	for i, c := range p {
		changed := *c
		changed.terms, changed.by = slices.Clone(c.terms), slices.Clone(c.by)
		for _, terms := range [][]term{changed.terms, changed.by} {
			for j := range terms {
				terms[j].expr = rewrite(terms[j].expr)
			}
		}
		out[i] = &changed
	}
	return out
}
