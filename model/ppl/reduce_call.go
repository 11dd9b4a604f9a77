package ppl

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// plainestFunctions stand for any other, from the plainest.
var plainestFunctions = []string{"isnull", "abs", "upper"}

// plainestCalls returns a call of each on a plain field.
func plainestCalls(s *scope) []*expr {
	var calls []*expr
	for at, typ := range []index.Type{index.Int, index.Int, index.String} {
		slot := slices.IndexFunc(s.fields, func(f field) bool { return f.typ == typ && rank(f) == 0 })
		if slot < 0 {
			slot = slices.IndexFunc(s.fields, func(f field) bool { return f.typ == typ })
		}
		if slot >= 0 {
			calls = append(calls, call(plainestFunctions[at], ref(s.fields[slot].name)))
		}
	}
	return calls
}

// withPlainestCalls replaces a call by one of the plainest, so that a bug which needs any computation has one form.
func (q *Query) withPlainestCalls() []pipeline {
	var out []pipeline
	p := q.pipeline()
	for i := 1; i < len(p); i++ {
		for _, with := range plainestCalls(&q.steps[i].in) {
			noPlainer := plainestFunctions[:slices.Index(plainestFunctions, with.name)+1]
			p[i].walk(func(e *expr) {
				if e.kind == callExpr && !slices.Contains(noPlainer, e.name) && scalar.Lookup(e.name) != nil {
					out = append(out, replaced(p, i, p[i].rewritten(func(other *expr) bool { return other == e }, with)))
				}
			})
		}
	}
	return out
}

// withPlainestEvals does the same for a command that computes a field in a way of its own.
func (q *Query) withPlainestEvals() []pipeline {
	var out []pipeline
	for i, s := range q.steps {
		if s.name == "eval" || !pushRules[s.name].rowWise && s.form == nil {
			continue
		}
		for _, f := range s.out.fields {
			if slices.ContainsFunc(s.in.fields, func(before field) bool { return before.id == f.id }) {
				continue
			}
			for _, with := range plainestCalls(&s.in) {
				out = append(out, replaced(q.pipeline(), i, &command{name: "eval", terms: []term{{expr: with, as: f.name}}}))
			}
		}
	}
	return out
}
