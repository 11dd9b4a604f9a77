package ppl

import (
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"maps"
	"slices"

	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

var (
	// metrics are the aggregates that the index computes from doc values or a script.
	metrics = []string{"count", "c", "sum", "avg", "min", "max", "dc", "distinct_count", "var_pop", "var_samp", "stddev_pop", "stddev_samp"}
	// counts are those that take a value of any type.
	counts = []string{"count", "c", "dc", "distinct_count"}
	// hitAggregates are those that it answers with top hits.
	hitAggregates = []string{"first", "last", "take", "earliest", "latest"}
	// memoryAggregates are those that it has no way to compute.
	memoryAggregates = []string{"list", "values"}
)

func isPlainMetric(a *column) bool {
	return a.isCall("count", "c", "sum", "avg", "min", "max", "dc", "distinct_count") && every(a.inputs, func(arg *column) bool {
		return arg.hasDocValues() && (scalar.Number.Has(arg.typ) || a.isCall(counts...))
	})
}

func isPushableAggregate(a *column) bool {
	switch {
	case a.isCall(hitAggregates...):
		// Top hits fetch a field. Only their number is a constant.
		return every(a.inputs, func(arg *column) bool { return arg.hasDocValues() || arg.isLiteral() && arg != a.inputs[0] })
	case a.isCall("min", "max") && !scalar.Number.Has(a.typ):
		return a.inputs[0].hasDocValues()
	case a.isCall("min", "max", "sum", "avg", "var_pop", "var_samp", "stddev_pop", "stddev_samp", "percentile", "median"):
		// However it is simplified, a number is a field with doc values or a script.
		return !a.inputs[0].has((*column).isLate) && !a.inputs[0].has((*column).isExotic) && !a.inputs[0].isConstant()
	case a.isCall("count", "c") && len(a.inputs) == 1 && a.inputs[0].isCall("eval"):
		return translate(a.inputs[0].inputs[0]) < asMaybe
	case a.isCall(metrics...), a.isCall("percentile", "percentile_approx", "median", "distinct_count_approx"):
		return len(a.inputs) == 0 || a.inputs[0].hasDocValues() || a.inputs[0].isScript() || a.inputs[0].isChoiceOfValues()
	}
	return false
}

func isPushableKey(key *column) bool {
	if key.isCall("span") {
		return key.inputs[0].hasDocValues()
	}
	// Ranges of a number have an aggregation of their own.
	if key.isCall("case") && key.typ == index.String && !key.isConstant() {
		return !key.has(func(c *column) bool { return c.isLate() || c.isStored() && (c.isExotic() || !scalar.Number.Has(c.typ)) })
	}
	return key.hasDocValues() || (key.isScript() || key.isChoiceOfValues()) && (scalar.Number|scalar.Text).Has(key.typ)
}

func arePushableKeys(keys []*column) bool {
	varying := slices.DeleteFunc(slices.Clone(keys), (*column).isLiteral)
	return every(varying, isPushableKey) && !repeats(keys) && (len(varying) > 0 || len(keys) == 0)
}

// Each script adds a tenth to the planner's cost of an aggregation, so with this many it may prefer memory.
const manyScripts = 8

func scriptsIn(aggregates []*column) int {
	scripts := 0
	for _, a := range aggregates {
		if !every(a.inputs, (*column).isStored) {
			scripts++
		}
	}
	return scripts
}

// repeats reports whether a column is there twice, under two names.
func repeats(cs []*column) bool {
	for i, c := range cs {
		if slices.ContainsFunc(cs[:i], c.equals) {
			return true
		}
	}
	return false
}

// verdict is whether the index can do an aggregation.
type verdict struct{ pushable, impossible bool }

// aggregate is for a command that groups its input.
func (f *flow) aggregate(s *stage, v verdict) {
	switch {
	case f.phase == documents && v.impossible && f.ordering <= sortedByIndex:
		f.phase = closed
	case f.phase == documents && v.pushable && f.ordering <= sortedByIndex:
		f.expect(true, pushAggregation)
		f.phase, f.grouped, f.ordering = buckets, s, unsorted
	case f.phase == documents && s.name == "stats":
		f.allow(pushAggregation)
		f.doubt()
	default:
		f.allow(s.rule.may...)
		f.doubt()
	}
}

// groupsByText leaves out a key that a filter may have made constant, since the planner then drops it.
func (f *flow) groupsByText(keys []*column) bool {
	return slices.ContainsFunc(keys, func(key *column) bool { return key.isPlainText() && !f.isFixed(key) })
}

// skipNulls allows the filter that leaves out null keys or arguments, which an aggregation may also absorb.
func (f *flow) skipNulls(values []*column) {
	for _, c := range values {
		if c.isCall("span") {
			c = c.inputs[0]
		}
		if f.allow(pushFilter); !c.isStored() {
			f.allow(pushScript)
		}
	}
}

// aggregatesKey reports whether an aggregate reads a group key, so that the planner may put the key in its place.
func (s *stage) aggregatesKey() bool {
	isKey := func(c *column) bool { return slices.ContainsFunc(s.by, c.equals) }
	return slices.ContainsFunc(s.terms, func(a *column) bool { return slices.ContainsFunc(a.inputs, isKey) })
}

// expectNullTest is for a command that leaves out the rows in which a field is null. An aggregation may absorb the test.
func (f *flow) expectNullTest(values []*column) {
	if f.phase == documents && slices.ContainsFunc(values, func(c *column) bool { return c.isStored() && !c.isExotic() }) {
		f.must = append(f.must, []string{pushFilter, pushScript, pushAggregation})
	}
}

func (f *flow) trendline(s *stage) {
	for _, t := range s.terms {
		if f.ordering <= sortedByIndex && every(s.by, (*column).hasDocValues) {
			f.expectNullTest(t.inputs)
		}
	}
	f.permit(s.rule.may)
	f.doubt()
}

// onlyCounts reports whether a stats may be a count of the documents that have some field.
func (c *command) onlyCounts() bool {
	return len(c.by) == 0 && !slices.ContainsFunc(c.terms, func(t term) bool {
		return len(t.args) == 0 || !slices.Contains(counts, t.name)
	})
}

func (c *command) skipsNullKeys() bool {
	return !c.flag("bucket_nullable", true) || slices.ContainsFunc(c.by, func(key term) bool { return key.kind == callExpr && key.name == "span" })
}

func (f *flow) stats(s *stage) {
	// The planner may merge it with a later grouping, by fewer keys.
	regrouped := slices.ContainsFunc(f.ahead, func(later stage) bool { return slices.Contains(later.rule.may, pushAggregation) })
	staysInMemory := f.groupsByText(s.by) && !regrouped
	for i, t := range s.step.terms {
		// The planner drops an aggregate that nothing reads.
		result := s.out[t.columnName()]
		s.terms[i].typ = result.typ
		staysInMemory = staysInMemory || s.terms[i].isCall(memoryAggregates...) && result.needed && !f.isReadAgain()
	}
	if s.onlyCounts() {
		for _, count := range s.terms {
			f.skipNulls(count.inputs)
		}
	}
	if s.skipsNullKeys() {
		f.skipNulls(s.by)
	}
	// A scan that sorts is cheap to the planner, so there one script can tip the balance.
	scripts := scriptsIn(s.terms)
	isCheap := scripts == 0 || scripts < manyScripts && f.ordering == unsorted
	f.aggregate(s, verdict{
		pushable:   (len(s.by) > 0 || s.isRead()) && every(s.terms, isPushableAggregate) && isCheap && arePushableKeys(s.by),
		impossible: staysInMemory,
	})
}

func (f *flow) top(s *stage) {
	keys, skipsNulls := slices.Concat(s.by, s.terms), !s.flag("usenull", true)
	if skipsNulls {
		f.skipNulls(keys)
	}
	f.aggregate(s, verdict{arePushableKeys(keys), f.groupsByText(keys)})
	if !f.onlyAhead() {
		f.permit([]string{pushRareTop}) // a later command may leave the nulls out
	}
	if f.grouped == s && len(s.terms) == 1 && skipsNulls {
		// To the planner, several values for each group cost more than ranking in memory.
		cheaper := len(s.by) == 0 || s.number("count", 10) == 1
		f.expect(cheaper && every(keys, (*column).hasDocValues) && f.onlyAhead(), pushRareTop)
	}
	f.doubt()
}

// The versions since which dedup is pushed as an aggregation with top hits, and since which those can be sorted.
const (
	dedupAsAggregation = "3.4"
	sortedDedup        = "3.7"
	filterBelowSort    = "3.8" // a filter, such as its null test, reaches the scan past a sort in memory
)

func (f *flow) dedup(s *stage) {
	keepsEmpty, isSorted := s.flag("keepempty", false), f.ordering != unsorted
	// Top hits return the other columns, so a script must be able to compute each.
	returnable := every(slices.Collect(maps.Values(s.in)), func(c *column) bool {
		return c.isStored() || c.isScript() && (scalar.Number|scalar.Text).Has(c.typ)
	})
	v := verdict{
		pushable:   f.version.AtLeast(dedupAsAggregation) && returnable && every(s.terms, (*column).hasDocValues) && !repeats(s.terms),
		impossible: keepsEmpty || f.groupsByText(s.terms) || isSorted && !f.version.AtLeast(sortedDedup),
	}
	if !keepsEmpty {
		f.skipNulls(s.terms)
		if f.ordering <= sortedByIndex && (!v.pushable || v.impossible) || f.ordering > sortedByIndex && f.version.AtLeast(filterBelowSort) {
			f.expectNullTest(s.terms)
		}
	}
	if isSorted {
		f.allow(sorts...) // it sorts the rows that it keeps again
	}
	f.aggregate(s, v)
}

// mvcombine groups by all the other columns, with an aggregate that the index does not have.
func (f *flow) mvcombine(s *stage) { f.aggregate(s, verdict{impossible: f.alwaysNeeds(s)}) }

// chart groups its input once for the cells, and once more to rank the columns.
func (f *flow) chart(s *stage) {
	f.allow(s.rule.may...)
	f.aggregate(s, verdict{pushable: len(s.by) > 0 && every(s.terms, isPushableAggregate) && arePushableKeys(s.by)})
	f.doubt()
}
