package ppl

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// ordering is where the last sort of a flow runs.
type ordering uint8

const (
	unsorted ordering = iota
	sortedByIndex
	sortedInMemory
	perhapsSorted // the planner chooses where
)

func (f *flow) sort(s *stage) {
	keys, count := slices.Clone(s.terms), s.number("count", 0)
	for i, key := range keys {
		if key.isCall("auto", "num", "ip", "str") {
			keys[i] = &column{origin: fromExpr, inputs: key.inputs}
		}
	}
	// The planner drops a sort whose order nothing sees, and a key that a filter makes constant.
	kept := (count > 0 || f.orderCounts()) && !slices.ContainsFunc(keys, f.isFixed)
	if f.phase == documents {
		f.sortDocuments(keys, kept)
	} else {
		f.sortBuckets(keys, kept)
	}
	if count > 0 {
		f.limit(count, 0)
	}
}

// orderCounts reports whether the order of rows here shows in the result, or a command reads it.
func (f *flow) orderCounts() bool {
	for i, s := range f.ahead {
		switch {
		case s.name == "transpose":
			// Its first column is unique, so a grouping by that needs none of the others.
			return s.showsValues() && !slices.ContainsFunc(f.ahead[i+1:], func(later stage) bool { return !later.rule.rowWise })
		case s.rule.ordered:
			return s.name == "head" || s.isRead() && s.name != "trendline"
		case !s.rule.rowWise && (s.name != "where" || len(s.subs) > 0):
			return false
		}
	}
	return f.isMain
}

func (f *flow) isFixed(key *column) bool {
	tests := func(p *column) bool { return p.has(key.equals) }
	return slices.ContainsFunc(f.filters, tests) ||
		slices.ContainsFunc(f.ahead, func(s stage) bool { return s.name == "where" && tests(s.terms[0]) })
}

func (f *flow) sortDocuments(keys []*column, kept bool) {
	sortable := func(c *column) bool {
		return c.hasDocValues() || (c.isScript() || c.isChoiceOfValues()) && (scalar.Number|scalar.Text).Has(c.typ)
	}
	before := f.ordering
	f.ordering = perhapsSorted
	switch {
	case before > sortedByIndex:
		f.allow(pushSort, pushSortExpr)
	case every(keys, (*column).hasDocValues):
		f.expect(kept, pushSort)
		f.ordering = sortedByIndex
	case every(keys, (*column).isStored) && slices.ContainsFunc(keys, (*column).isPlainText) && kept && before == unsorted:
		f.ordering = sortedInMemory
	case every(keys, sortable) && f.has(pushSortExpr) && kept:
		// An expression that keeps the order of its field, such as n + 2, becomes a sort on the field.
		f.expect(true, pushSortExpr, pushSort)
		f.ordering = sortedByIndex
	default:
		f.allow(pushSort, pushSortExpr)
	}
}

func (f *flow) sortBuckets(keys []*column, kept bool) {
	stats := f.grouped
	sure := kept && f.ordering == unsorted && f.hasPlainBuckets() && f.onlyAhead("head")
	f.ordering = perhapsSorted
	switch {
	case sure && every(keys, (*column).hasDocValues):
		f.expect(true, pushSort)
		f.ordering = sortedByIndex
	case sure && len(keys) == 1 && keys[0].isLate() && stats.flag("bucket_nullable", true):
		// The index can order buckets by a metric only if none of them is for null.
		f.ordering = sortedInMemory
	case sure && len(keys) == 1 && keys[0].isLate() && every(stats.terms, isPlainMetric) && f.has(pushSortMeasure):
		f.expect(true, pushSortMeasure)
		f.ordering = sortedByIndex
	default:
		f.allow(pushSort, pushSortMeasure)
	}
}

// hasPlainBuckets reports whether the buckets are those of stats by indexed fields.
func (f *flow) hasPlainBuckets() bool {
	return f.grouped.name == "stats" && len(f.grouped.by) > 0 && every(f.grouped.by, (*column).hasDocValues) &&
		!slices.ContainsFunc(f.grouped.by, f.isFixed) && !f.grouped.aggregatesKey()
}

func (f *flow) reverse(*stage) {
	f.allow(sorts...)
	f.ordering = perhapsSorted
}

func (f *flow) head(s *stage) { f.limit(s.number("count", 10), s.number("from", 0)) }

// graphLookup limits the rows that it starts from, and searches in memory.
func (f *flow) graphLookup(*stage) {
	f.limit(mostGraphStarts, 0)
	f.phase = sealed
}

func (f *flow) limit(count, skip int) {
	if f.ordering == sortedInMemory {
		f.phase = sealed
		return
	}
	// A limit at the end of the result window cannot be told from the server's own.
	sure := f.ordering <= sortedByIndex && skip < sizeLimit && count != sizeLimit && count != joinLimit
	f.expect(sure && (f.phase == documents || f.hasPlainBuckets() && f.onlyAhead()), pushLimit)
	f.phase = limited
}
