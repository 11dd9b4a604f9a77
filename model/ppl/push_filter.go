package ppl

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// translation is how a predicate reaches the index, from the most certain.
type translation uint8

const (
	asQuery  translation = iota // the query DSL can say it
	asScript                    // it needs a script
	asEither                    // it is pushed in one way or the other
	asMaybe                     // it may be simplified away, or stay in memory
)

var relevanceFunctions = []string{
	"match", "match_phrase", "match_phrase_prefix", "match_bool_prefix", "multi_match", "query_string", "simple_query_string",
}

func (f *flow) search(s *stage) {
	if len(s.terms) > 0 {
		f.expectQuery()
	}
}

func (f *flow) regex(s *stage) {
	f.filter(&column{origin: fromExpr, expr: call("regexp_match"), inputs: s.terms[0].inputs})
}

func (f *flow) where(s *stage) {
	if s.beyond && s.terms[0].has((*column).isLate) {
		abstain(byNoModel) // it may have a subquery whose scans are not known
	}
	f.filter(s.terms[0])
}

func (f *flow) filter(predicate *column) {
	if f.phase == documents {
		f.filterDocuments(predicate)
		return
	}
	// A condition on group keys can move below the aggregation, and one on its values cannot.
	if f.grouped.name == "stats" && predicate.isCall(comparisons...) && predicate.inputs[0].isLate() && every(predicate.inputs[1:], (*column).isLiteral) {
		f.phase = closed
		return
	}
	f.allow(filters...)
	f.doubt()
}

func (f *flow) filterDocuments(predicate *column) {
	how := translate(predicate)
	if f.ordering > sortedByIndex && !f.version.AtLeast(filterBelowSort) {
		how = asMaybe
	}
	// Two conditions on one value are merged, and can cancel out.
	if f.filters = append(f.filters, predicate); how == asScript && repeatsOperand(f.filters) {
		how = asEither
	}
	switch how {
	case asQuery:
		f.expectQuery()
	case asScript:
		f.allow(pushFilter)
		f.expect(true, pushScript)
	default:
		f.expect(how == asEither, pushFilter, pushScript)
	}
	if predicate.has((*column).isLate) || predicate.has((*column).isExotic) {
		f.doubt()
	}
}

// expectQuery allows no script by itself, but one that a neighbour needs takes the whole filter.
func (f *flow) expectQuery() {
	f.allow(pushFilter)
	f.must = append(f.must, []string{pushFilter, pushScript})
}

func translate(p *column) translation {
	switch {
	case p.has((*column).isLate) || p.has((*column).isExotic) || p.isConstant():
		return asMaybe
	case p.isStored():
		return asEither // a boolean field
	case p.isCall("and", "or"):
		return translateLogic(p)
	case p.isCall("not"):
		if inner := translate(p.inputs[0]); inner != asQuery {
			return inner
		}
		return asEither
	case p.isCall("isnull", "is null") && p.inputs[0].isStored():
		return asQuery
	case p.isCall("isempty", "isblank") && p.inputs[0].isStored():
		return asEither
	case p.isCall("xor") && max(translate(p.inputs[0]), translate(p.inputs[1])) < asMaybe && !repeatsOperand(p.inputs):
		return asScript
	case p.isCall(relevanceFunctions...):
		return asQuery
	case p.isCall(comparisons...) || p.isCall("like", "ilike", "contains", "like operator", "ilike operator"):
		return translateComparison(p)
	case p.isScript():
		return asScript
	}
	// Even isnotnull(k) may vanish, into an aggregation that skips nulls.
	return asMaybe
}

func translateLogic(p *column) translation {
	a, b := translate(p.inputs[0]), translate(p.inputs[1])
	switch {
	case max(a, b) == asMaybe || repeatsOperand([]*column{p}) && p.has(func(c *column) bool { return c.isCall("or", "not") }):
		return asMaybe
	case a == asScript || b == asScript:
		return asScript
	}
	return max(a, b)
}

func translateComparison(p *column) translation {
	subject, others := p.inputs[0], p.inputs[1:]
	if subject.isConstant() && len(others) == 1 && p.isCall(comparisons...) {
		subject, others = others[0], p.inputs[:1]
	}
	switch {
	case len(others) == 0:
		return asMaybe
	case !p.isCall(comparisons...) && others[0].isLiteral() && strings.Trim(others[0].expr.value.Text, "%") == "":
		return asMaybe // it matches every value
	case subject.isStored() && every(others, (*column).isConstant):
		return translateTerm(p, subject.stored, others)
	case !p.isScript() || p.isCall("not between", "between") && slices.ContainsFunc(p.inputs, (*column).isConstant):
		return asMaybe
	case slices.ContainsFunc(p.inputs, func(c *column) bool {
		return c.typ == index.Boolean || c.isCall(comparisons...) || c.isLiteral() && c.expr.typ == index.Boolean
	}):
		return asMaybe // p = true becomes p
	}
	return asScript
}

// translateTerm is for a field that is compared with constants.
func translateTerm(p *column, field *index.Field, constants []*column) translation {
	switch {
	case p.isCall("not between"), !every(constants, func(c *column) bool { return c.isLiteral() || c.isCall("timestamp", "date", "time") }):
		return asMaybe
	case field.IsText() && field.Keyword == "" && !p.isCall("<", "<=", ">", ">=", "between"):
		return asScript
	case field.IsText() && field.Keyword == "", field.Type == index.Boolean:
		return asEither
	case scalar.Integer.Has(field.Type) && slices.ContainsFunc(constants, func(c *column) bool { return c.expr.typ != index.Int && c.expr.typ != index.Bigint }):
		return asEither
	}
	return asQuery
}

// repeatsOperand reports whether two conditions among the predicates test the same value.
func repeatsOperand(predicates []*column) bool {
	var seen []*column
	var repeats func(p *column) bool
	repeats = func(p *column) bool {
		if p.isCall("and", "or", "not", "xor") {
			return slices.ContainsFunc(p.inputs, repeats)
		}
		operands := slices.DeleteFunc(append([]*column{p}, p.inputs...), (*column).isConstant)
		found := slices.ContainsFunc(operands, func(c *column) bool { return slices.ContainsFunc(seen, c.equals) })
		seen = append(seen, operands...)
		return found
	}
	return slices.ContainsFunc(predicates, repeats)
}
