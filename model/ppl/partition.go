package ppl

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// Partitions returns the laws of the query's last where: a row is in exactly one of `p`, `not p` and
// `isnull(p)`, and p may be spelled in other ways.
func (q *Query) Partitions() []model.Partition {
	p := q.pipeline()
	at := -1
	for i, c := range p {
		if c.name == "where" && c.raw == "" {
			at = i
		}
	}
	if at < 0 || q.Unchecked() {
		return nil
	}
	// The law holds through the commands that take each row by itself.
	end := at + 1
	for end < len(p) && p[end].raw == "" && slices.Contains([]string{"fields", "table", "eval", "rename"}, p[end].name) {
		end++
	}
	p = p[:end]
	condition := p[at].terms[0].expr
	where := func(e *expr) pipeline { return replaced(p, at, whereOf(e)) }
	laws := q.law("p, not p and isnull(p)", replaced(p, at), p, where(call("not", condition)), where(call("isnull", condition)))
	if other := respelled(condition); other != condition {
		laws = append(laws, q.law("equivalent conditions", p, where(other))...)
	}
	return laws
}

// law returns the partition, unless the rows of one of its queries are not fixed.
func (q *Query) law(name string, whole pipeline, parts ...pipeline) []model.Partition {
	var queries []model.Query
	for _, p := range append([]pipeline{whole}, parts...) {
		variant, ok := q.variant(p)
		if !ok || !variant.out().isSettled() || variant.out().most > sizeLimit {
			return nil
		}
		// After fields in a subsearch alone, the result may show the score, which depends on the condition.
		if !variant.out().projected && slices.ContainsFunc(variant.steps, choosesFields) {
			return nil
		}
		queries = append(queries, variant)
	}
	return []model.Partition{{Law: name, Whole: queries[0], Parts: queries[1:]}}
}

// respelled returns a condition that is equal in three-valued logic, or the same one.
func respelled(e *expr) *expr {
	if e.kind != callExpr {
		return e
	}
	not := func(e *expr) *expr { return call("not", e) }
	switch e.name {
	case "between":
		return call("and", call(">=", e.args[0], e.args[1]), call("<=", e.args[0], e.args[2]))
	case "in":
		either := call("=", e.args[0], e.args[1])
		for _, value := range e.args[2:] {
			either = call("or", either, call("=", e.args[0], value))
		}
		return either
	case "and":
		return not(call("or", not(e.args[0]), not(e.args[1])))
	case "or":
		return not(call("and", not(e.args[0]), not(e.args[1])))
	}
	return e
}
