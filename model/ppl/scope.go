package ppl

import (
	"math"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// The legitimate differences between two executions of one query. docs/ppl.md explains each.
const (
	byChoice    = "rows chosen without a total order"
	byArrival   = "an aggregate that depends on row order"
	byEstimate  = "an estimated aggregate"
	byRounding  = "rounding that depends on the mode"
	byIndexing  = "a field whose indexed value differs"
	byRanges    = "case as a group key"
	bySizeLimit = "more rows than the size limit"
	byClock     = "a function of the clock or of chance"
	byNoModel   = "beyond the model"
	byManifest  = "declared as not fixed"
)

// sizeLimit is where the server silently cuts a result or a subsearch.
const sizeLimit = 10_000

// field is what the model knows of a column, or of the value of an expression.
type field struct {
	name      string
	qualifier string // the alias of the source that it came from
	id        int    // the same for as long as it holds the same values, under any name
	typ       index.Type
	item      index.Type   // of an array
	stored    *index.Field // while it is a bare indexed field

	loose string // why its values may differ between executions
	shaky string // why they may differ slightly: they can be compared, but nothing computed from them can

	largest  float64 // bounds the magnitude of its values
	distinct int     // bounds how many it has, null among them; 0 if unknown
	vague    bool    // the width of its type is not fixed
	inexact  bool    // a sum of its values may round
	ranges   bool    // it is a case that, as a group key, may be pushed as ranges which drop rows
}

// unsteady says why something computed from the field may differ between executions.
func (f *field) unsteady() string {
	if f.loose != "" {
		return f.loose
	}
	return f.shaky
}

// order is what is known about the order of rows.
type order struct {
	by     []int // the fields whose sequence of values is fixed
	total  bool
	sorted bool // it comes from a sort that reverse can still turn round
}

// scope is what the model knows after a command. Its slices are shared, and never changed in place.
type scope struct {
	fields    []field
	keys      [][]int // each is a set of fields that no two rows share
	order     order
	most      int    // bounds the number of rows
	unfixed   string // why even the number of rows may differ between executions
	source    string // the index that the query starts from, if it starts from one alone
	open      bool   // there may be more fields than these
	projected bool   // fields were chosen by name, so an object does not hide its members
}

// manyRows stands for any number of rows, and is small enough to multiply.
const manyRows = 1 << 30

func (s *scope) find(name string) (slot int, ok bool) {
	for i := range s.fields {
		if s.fields[i].name == name {
			return i, true
		}
	}
	return -1, false
}

func (s *scope) has(name string) bool {
	_, ok := s.find(name)
	return ok
}

// resolve also finds a field by the alias of its source.
func (s *scope) resolve(name string) (slot int, ok bool) {
	if slot, ok = s.find(name); ok {
		return slot, true
	}
	qualifier, rest, _ := strings.Cut(name, ".")
	slot, ok = s.find(rest)
	return slot, ok && s.fields[slot].qualifier == qualifier
}

// isMember reports whether the object that holds a field is in scope too.
func (s *scope) isMember(name string) bool {
	dot := strings.LastIndexByte(name, '.')
	return dot >= 0 && s.has(name[:dot])
}

// visible returns the slots of the columns of a result.
func (s *scope) visible() []int {
	var slots []int
	for i := range s.fields {
		if s.projected || !s.isMember(s.fields[i].name) {
			slots = append(slots, i)
		}
	}
	return slots
}

func (s *scope) isTotal() bool { return s.order.total || s.most <= 1 }

// isKey reports whether no two rows agree in all of these fields.
func (s *scope) isKey(ids []int) bool {
	return s.most <= 1 || slices.ContainsFunc(s.keys, func(key []int) bool {
		return !slices.ContainsFunc(key, func(id int) bool { return !slices.Contains(ids, id) })
	})
}

// isSettled reports whether every execution has the same rows here.
func (s *scope) isSettled() bool {
	return s.unfixed == "" && !slices.ContainsFunc(s.fields, func(f field) bool { return f.loose != "" })
}

// loosen notes that executions may keep different rows, which agree only in the spared fields.
func (s *scope) loosen(reason string, spared []int) {
	s.fields = slices.Clone(s.fields)
	for i := range s.fields {
		if f := &s.fields[i]; f.loose == "" && !slices.Contains(spared, f.id) {
			f.loose = reason
		}
	}
}

// unfix notes that executions may have different numbers of rows, if there is a reason.
func (s *scope) unfix(reason string) {
	if reason != "" && s.unfixed == "" {
		s.unfixed, s.order = reason, order{}
		s.loosen(reason, nil)
	}
}

// limit keeps a number of rows after skipping some.
func (s *scope) limit(skip, keep int, reason string) {
	if !s.isTotal() && keep > 0 && (skip > 0 || keep < s.most) {
		s.loosen(reason, s.order.by)
	}
	s.most = max(0, min(keep, s.most-skip))
}

// subset notes that a predicate chose the rows.
func (s *scope) subset(predicate typed) { s.unfix(predicate.unsteady()) }

// catalog is the scope of each index of a dataset.
type catalog struct {
	data   *index.Dataset
	scopes map[string]scope
}

func newCatalog(data *index.Dataset) *catalog {
	c := &catalog{data: data, scopes: map[string]scope{}}
	for _, ix := range data.Indexes {
		s := scope{most: len(ix.Rows)}
		for slot := range ix.Fields {
			s.fields = append(s.fields, describe(ix, slot))
		}
		c.scopes[ix.Name] = s
	}
	return c
}

// matching returns the indexes that a list of names and patterns means.
func (c *catalog) indexes(list string) []*index.Index {
	patterns := strings.Split(list, ",")
	return slices.DeleteFunc(slices.Clone(c.data.Indexes), func(ix *index.Index) bool {
		return !slices.ContainsFunc(patterns, func(pattern string) bool { return scalar.Glob(ix.Name, pattern, '*', -1) })
	})
}

func describe(ix *index.Index, slot int) field {
	stored := &ix.Fields[slot]
	f := field{name: stored.Path, qualifier: ix.Name, typ: stored.Type, stored: stored}
	if stored.Type == index.Array {
		f.item = index.Struct
	}
	if stored.Inexact != "" || stored.Multi && stored.Type != index.Array || stored.Nested != "" {
		f.shaky = byIndexing
	}
	if !scalar.Number.Has(f.typ) {
		f.largest = notANumber
	}
	seen := map[string]bool{}
	for _, row := range ix.Rows {
		v := row[slot]
		seen[v.String()] = true
		f.largest = max(f.largest, math.Abs(v.Number()))
		f.inexact = f.inexact || !isDyadic(v)
	}
	f.distinct = len(seen)
	return f
}

// notANumber bounds the numbers that a function can make of a string or a date.
const notANumber = 1e12

// isDyadic reports whether a value has so few binary digits that sums of such values are exact.
func isDyadic(v model.Value) bool {
	return v.Kind != model.Float || math.Abs(v.Float) < 1<<20 && v.Float*64 == math.Trunc(v.Float*64)
}
