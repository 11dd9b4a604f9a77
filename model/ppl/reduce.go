package ppl

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// Reductions yields valid and simpler queries. They lead every form of a bug towards one form.
func (q *Query) Reductions() iter.Seq[model.Query] {
	return func(yield func(model.Query) bool) {
		p := q.pipeline()
		seen := map[string]bool{p.String(): true}
		isolated := func() []pipeline { return p.isolated(func(c *command) bool { return c.name != "eval" }) }
		for _, candidates := range []func() []pipeline{
			p.hoisted, isolated, p.withSimplerCommands, p.withOneFilter, q.withoutDefinitions, q.withPlainerFields, q.withPlainestCalls, q.withPlainestEvals,
			q.withPlainestEnd,
		} {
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
func (p pipeline) isolated(within func(*command) bool) []pipeline {
	var out []pipeline
	for i, c := range p {
		if i == 0 || !within(c) {
			continue
		}
		// An aggregate such as max would turn into the scalar function of its name, which has bugs of its own.
		aggregates := slices.Contains([]string{"stats", "eventstats", "streamstats", "chart", "timechart"}, c.name)
		c.walk(func(e *expr) {
			isAggregate := aggregates && slices.ContainsFunc(c.terms, func(t term) bool { return t.expr == e && !isReset(t) })
			if e.kind == callExpr && !isAggregate {
				out = append(out, append(p[:i:i], &command{name: "eval", terms: []term{{expr: e, as: "x"}}}))
			}
		})
	}
	return out
}

// withOneFilter joins two filters in a row, as the planner does.
func (p pipeline) withOneFilter() []pipeline {
	var out []pipeline
	for i := 1; i < len(p); i++ {
		if a, b := p[i-1], p[i]; a.name == "where" && b.name == "where" && a.raw+b.raw == "" {
			out = append(out, slices.Concat(p[:i-1], pipeline{whereOf(call("and", a.terms[0].expr, b.terms[0].expr))}, p[i+1:]))
		}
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
	if c.name == "top" {
		out = append(out, &command{name: "stats", terms: []term{{expr: call("count"), as: c.text("countfield", "count")}}, by: slices.Concat(c.by, c.terms)})
	}
	if c.name == "regex" {
		out = append(out, whereOf(regexCondition(c)))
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
