package ppl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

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

// withPlainestEnd only selects a computed field, in place of the last command, which may read it.
func (q *Query) withPlainestEnd() []pipeline {
	var out []pipeline
	last := len(q.steps) - 1
	for _, f := range q.steps[last].in.fields {
		if f.stored == nil && q.steps[last].name != "fields" {
			out = append(out, replaced(q.pipeline(), last, &command{name: "fields", terms: refTerms([]field{f})}))
		}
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
	out := make(pipeline, len(p))
	for i, c := range p {
		out[i] = c.rewritten(func(e *expr) bool { return e.kind == refExpr && e.name == name }, with)
	}
	return out
}

// rewritten puts an expression in the place of those that the test picks.
func (c *command) rewritten(picks func(*expr) bool, with *expr) *command {
	var rewrite func(e *expr) *expr
	rewrite = func(e *expr) *expr {
		if picks(e) {
			return with
		}
		changed := *e
		changed.args = make([]*expr, len(e.args))
		for i, arg := range e.args {
			changed.args[i] = rewrite(arg)
		}
		return &changed
	}
	changed := *c
	changed.terms, changed.by = slices.Clone(c.terms), slices.Clone(c.by)
	for _, terms := range [][]term{changed.terms, changed.by} {
		for j := range terms {
			terms[j].expr = rewrite(terms[j].expr)
		}
	}
	return &changed
}
