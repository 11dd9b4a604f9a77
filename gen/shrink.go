package gen

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
)

// Shrinker makes failing cases smaller. It asks about each distinct case once.
type Shrinker struct {
	// FirstFailing returns the place of the first case that still shows the fault, or -1.
	// The cases share a dataset. An error stops the shrinking.
	FirstFailing func([]model.Case) (int, error)
	Deadline     time.Time
	// Reloads says that FirstFailing loads the data for each case, so that it pays to make that quick first.
	Reloads bool

	// Incomplete is set once a candidate went untried for want of time.
	Incomplete bool
	// Err is the first error from FirstFailing.
	Err error

	memo map[attempt]bool
}

// attempt is equal for cases that an engine cannot tell apart.
type attempt struct {
	key
	earlier string
}

func attemptOf(c model.Case) attempt { return attempt{keyOf(c), fmt.Sprint(c.Earlier)} }

func (s *Shrinker) stopped() bool {
	s.Incomplete = s.Incomplete || time.Now().After(s.Deadline)
	return s.Incomplete || s.Err != nil
}

func (s *Shrinker) fails(c model.Case) bool {
	failed, known := s.memo[attemptOf(c)]
	return failed || !known && s.ask([]model.Case{c}) == 0
}

// ask returns the place of the first of some untried cases that fails, or -1.
func (s *Shrinker) ask(cases []model.Case) (first int) {
	if len(cases) == 0 || s.stopped() {
		return -1
	}
	first, s.Err = s.FirstFailing(cases)
	for i, c := range cases {
		if s.memo[attemptOf(c)] = i == first; i == first {
			break
		}
	}
	return first
}

// Most candidates pass, so trying several at once wastes little, and keeps an engine's workers busy.
const leastAtOnce, mostAtOnce = 2, 8

// firstFailing tries more candidates at once the more have passed.
func (s *Shrinker) firstFailing(candidates iter.Seq[model.Case], skip map[attempt]bool) (found model.Case, ok bool) {
	var batch []model.Case
	width := leastAtOnce
	flush := func() bool {
		if first := s.ask(batch); first >= 0 {
			found, ok = batch[first], true
		}
		batch, width = nil, min(2*width, mostAtOnce)
		return ok || s.stopped()
	}
	for c := range candidates {
		k := attemptOf(c)
		failed, known := s.memo[k]
		if skip[k] || known && !failed || slices.ContainsFunc(batch, func(other model.Case) bool { return attemptOf(other) == k }) {
			continue
		}
		if len(batch) > 0 && (known || len(batch) == width || c.Data != batch[0].Data) && flush() {
			return found, ok
		}
		if known {
			return c, true
		}
		batch = append(batch, c)
	}
	flush()
	return found, ok
}

func (s *Shrinker) begin(c model.Case) model.Case {
	if s.memo == nil {
		s.memo = map[attempt]bool{}
	}
	s.memo[attemptOf(c)] = true
	c.Expect = nil // it is the answer to this case only
	return c
}

// Query shrinks only the query, which as a rule needs no reload: its steps with rapid, then structurally.
func (s *Shrinker) Query(c model.Case) model.Case {
	if c = s.begin(c); s.Reloads {
		c = s.fewerEarlier(s.simplifyData(c, boldReductions))
	}
	whole := c
	shrinkMask(len(c.Query.Steps()), func(keep []bool) bool {
		kept, ok := whole.Query.Keep(keep)
		candidate := whole
		if candidate.Query = kept; !ok || !s.fails(candidate) {
			return false
		}
		if len(candidate.Query.Steps()) < len(c.Query.Steps()) {
			c = candidate
		}
		return true
	})
	return s.descend(c, simplerQueries)
}

// Case shrinks the query, the data and the schema in turn, until none of them gives way.
func (s *Shrinker) Case(c model.Case) model.Case {
	// The boldest reductions leave less schema, which makes each of the many loads for halving cheaper.
	c = s.simplifyData(s.Query(c), boldReductions)
	for before, halved := (attempt{}), ""; before != attemptOf(c); {
		before = attemptOf(c)
		// Data that stayed large for this query will stay so under a plainer schema, and each try is a slow load.
		if c.Data.Size() <= smallDataset || halved != c.Query.String() {
			halved = c.Query.String()
			c = s.descend(s.halve(c), simplerQueries)
		}
		c = s.descend(s.simplifyData(c, math.MaxInt), simplerQueries)
		c = s.descend(s.descend(s.fewerEarlier(c), simplerEarlier), rewritings)
	}
	return c
}

// descend moves to the first candidate that fails, for as long as there is one. It never goes back to an earlier case.
func (s *Shrinker) descend(c model.Case, candidates func(model.Case) iter.Seq[model.Case]) model.Case {
	for visited := map[attempt]bool{}; !s.stopped(); {
		visited[attemptOf(c)] = true
		next, ok := s.firstFailing(candidates(c), visited)
		if !ok {
			break
		}
		c = next
	}
	return c
}

// Neighbours yields the valid queries that are one move simpler: without one or two adjacent steps, or reduced.
func Neighbours(q model.Query) iter.Seq[model.Query] {
	return func(yield func(model.Query) bool) {
		steps := len(q.Steps())
		for width := 1; width <= 2; width++ {
			for from := steps - width; from >= 0; from-- {
				if kept, ok := q.Keep(without(steps, from, from+width)); ok && !yield(kept) {
					return
				}
			}
		}
		q.Reductions()(yield)
	}
}

func without(size, from, to int) []bool {
	keep := slices.Repeat([]bool{true}, size)
	clear(keep[from:min(to, size)])
	return keep
}

func simplerQueries(c model.Case) iter.Seq[model.Case] {
	return func(yield func(model.Case) bool) {
		for _, size := range []int{0, 1, 2, c.PageSize / 2} {
			// Each page is a request, so small pages wait for small data.
			if smaller := c; size < c.PageSize && (size == 0 || c.Data.Size() <= size*smallDataset) {
				if smaller.PageSize = size; !yield(smaller) {
					return
				}
			}
		}
		for q := range Neighbours(c.Query) {
			simpler := c
			if simpler.Query = q; !yield(simpler) {
				return
			}
		}
	}
}

func rewritings(c model.Case) iter.Seq[model.Case] {
	return func(yield func(model.Case) bool) {
		if rewriter, ok := c.Query.(model.Rewriter); ok && len(c.Earlier) == 0 {
			rewriter.Rewritings()(func(data model.Dataset, q model.Query) bool {
				return yield(model.Case{Language: c.Language, Data: data, Query: q, PageSize: c.PageSize})
			})
		}
	}
}

// over returns the case on other data, if it is valid there and still fails.
func (s *Shrinker) over(c model.Case, data model.Dataset) (model.Case, bool) {
	q, err := c.Language.Parse(c.Query.String(), data)
	if err != nil || model.IsUnchecked(q) && !model.IsUnchecked(c.Query) {
		return c, false
	}
	other := c
	other.Data, other.Query, other.Earlier = data, q, slices.Clone(c.Earlier)
	for i, earlier := range c.Earlier {
		if other.Earlier[i], err = c.Language.Parse(earlier.String(), data); err != nil {
			return c, false
		}
	}
	if !s.fails(other) {
		return c, false
	}
	return other, true
}

// A dataset that stays large does so because the fault needs its size. Trying each of its items would take a reload each.
const (
	smallDataset   = 40
	triesWhenLarge = 4
	boldReductions = 2
)

// halve removes runs of items, each half as long as the last. It works from the end, where dependent items are.
func (s *Shrinker) halve(c model.Case) model.Case {
	for width := (c.Data.Size() + 1) / 2; width > 0; width /= 2 {
		misses := 0
		for end := c.Data.Size(); end > 0 && !s.stopped(); end = min(end-width, c.Data.Size()) {
			var ok bool
			if c, ok = s.over(c, c.Data.Keep(without(c.Data.Size(), max(0, end-width), end))); ok {
				continue
			}
			// Once the runs are short, the size is near what the fault needs, and one run is as good as another.
			if misses++; c.Data.Size() > smallDataset && (misses >= triesWhenLarge || misses >= 2 && width*16 < c.Data.Size()) {
				break
			}
		}
	}
	return c
}

// simplifyData goes once through the dataset's reductions, until so many have failed. After a success it carries on
// from the same position, since those before it have just been tried and each costs a reload.
func (s *Shrinker) simplifyData(c model.Case, mostMisses int) model.Case {
	for tried, moved := 0, true; moved; {
		moved = false
		position := 0
		for data := range c.Data.Reductions(c.Query) {
			if position++; position <= tried {
				continue
			}
			if c, moved = s.over(c, data); moved || s.stopped() {
				break
			}
			if tried++; tried == mostMisses {
				return c
			}
		}
	}
	return c
}
