package ppl

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/manifest"
)

// phase is what a scan yields so far, which decides what more it can take over.
type phase uint8

const (
	documents phase = iota // and every command so far is pushed, or computes row by row
	buckets                // the groups of an aggregation
	unsure                 // the planner chooses what is pushed from here on
	limited                // some of the rows: a filter or an aggregate would now see the wrong ones
	closed                 // a command runs in memory, and only a filter can move below it
	sealed                 // a limit runs in memory, and nothing can move below it
)

// flow is one scan on its way through the commands that read from it.
type flow struct {
	expectation
	query   *Query
	version model.Version
	phase   phase
	ahead   []stage // the commands of its own pipeline that are still to come
	isMain  bool    // that pipeline gives the query's result

	filters     []*column // the predicates on its documents
	grouped     *stage    // the command that gives its buckets
	ordering    ordering
	readsFields bool // the result has a field of the index
	combined    bool // its rows have been joined or stacked
}

// flows follows a query or a subsearch. It returns the flow from its source first, then those that join it.
func (q *Query) flows(steps []step, version model.Version, isMain bool) []*flow {
	start := func(source string, p phase) *flow {
		return &flow{expectation: expectation{source: source}, query: q, version: version, phase: p, isMain: isMain}
	}
	all := []*flow{start(steps[0].index, documents)}
	stages := stagesOf(steps, isMain)
	for i := range stages {
		s := &stages[i]
		all[0].ahead = stages[i+1:]
		for _, f := range all {
			f.permit(branchPushes(s))
			f.pass(s)
		}
		var joining []*flow
		if s.name == "lookup" || s.name == "graphlookup" {
			joining = append(joining, start(s.index, unsure))
		}
		for _, sub := range s.subs {
			if sub[0].in.fields == nil {
				joining = append(joining, q.flows(sub, version, false)...)
			}
		}
		for _, f := range joining {
			f.doubt()
			f.permit(s.rule.branches)
			f.combined = s.rule.combines
		}
		all = append(all, joining...)
	}
	for _, c := range stages[len(stages)-1].out {
		all[0].readsFields = all[0].readsFields || c.needed && c.isStored()
	}
	return all
}

// branchPushes lists what a subsearch without a source may push, as it reads the same scans again.
func branchPushes(s *stage) []string {
	var tokens []string
	for _, sub := range s.subs {
		for i := 0; i < len(sub) && sub[0].in.fields != nil; i++ {
			if len(sub[i].subs) > 0 || sub[i].index != "" {
				abstain(byPlanner)
			}
			tokens = append(tokens, pushRuleOf(&sub[i]).may...)
		}
	}
	return tokens
}

func (f *flow) pass(s *stage) {
	if s.name == "head" && s.number("count", 1) == 0 {
		abstain(byFolding)
	}
	if s.rule.exact != nil && (f.phase <= buckets || s.form != nil) {
		before := len(f.must)
		if s.rule.exact(f, s); len(f.must) > before {
			f.pushers = append(f.pushers, s.name)
		}
		return
	}
	f.permit(s.rule.may)
	f.combined = f.combined || s.rule.combines
	if !s.rule.rowWise {
		f.doubt()
	}
}

// permit allows those of the tokens that can still reach the scan.
func (f *flow) permit(tokens []string) {
	for _, token := range tokens {
		switch isFilter := slices.Contains(filters, token); {
		case f.phase == sealed, f.phase == closed && !isFilter:
		case f.phase == limited && (isFilter || token == pushAggregation), f.combined && token == pushAggregation:
		default:
			f.allow(token)
		}
	}
}

// allow notes that the scan may have these tokens.
func (f *flow) allow(tokens ...string) {
	for _, token := range tokens {
		if f.has(token) && !slices.Contains(f.may, token) {
			f.may = append(f.may, token)
		}
	}
}

func (f *flow) has(token string) bool {
	if token == pushCollapse {
		return !f.version.AtLeast(dedupAsAggregation)
	}
	return f.version.AtLeast(pushSince[token])
}

// expect notes that the scan must have one of these tokens if it is sure, and else that it may.
func (f *flow) expect(sure bool, tokens ...string) {
	if f.allow(tokens...); sure && f.has(tokens[0]) {
		f.must = append(f.must, tokens)
	}
}

// doubt leaves the rest to the planner, within what the phase still lets through.
func (f *flow) doubt() { f.phase = max(f.phase, unsure) }

// onlyAhead reports whether the result follows with no more than these commands, and those that compute row by row.
func (f *flow) onlyAhead(names ...string) bool {
	return f.isMain && !slices.ContainsFunc(f.ahead, func(s stage) bool { return !s.rule.rowWise && !slices.Contains(names, s.name) })
}

// isReadAgain reports whether a later command may scan the index a second time, for fewer of the columns.
func (f *flow) isReadAgain() bool {
	return slices.ContainsFunc(f.ahead, func(s stage) bool {
		return len(s.subs) > 0 || slices.Contains([]string{"streamstats", "addtotals", "addcoltotals", "chart", "timechart"}, s.name)
	})
}

// alwaysNeeds reports whether the planner can drop the stage from no scan of the index.
func (f *flow) alwaysNeeds(s *stage) bool { return s.isRead() && !f.isReadAgain() }

func (f *flow) window(s *stage) {
	if f.phase == documents && f.alwaysNeeds(s) && f.ordering != perhapsSorted {
		f.phase = closed
	}
	f.doubt()
}

// selfJoin is for a window that numbers the rows in memory, and joins them with a second scan.
func (f *flow) selfJoin(s *stage) {
	if f.phase == documents && f.alwaysNeeds(s) && f.ordering <= sortedByIndex {
		f.phase = closed
		return
	}
	f.permit(s.rule.may)
	f.doubt()
}

// declared applies the pushes of a manifest.
func (f *flow) declared(s *stage) {
	if s.position >= len(f.query.steps) || s.step != &f.query.steps[s.position] {
		abstain(byUndeclared)
	}
	must, may, declared := s.form.Pushed(f.query.situation(s.position, f.version))
	if !declared {
		abstain(byUndeclared)
	}
	for _, token := range must {
		f.expect(f.phase <= buckets, token)
	}
	f.allow(may...)
	switch s.form.Then {
	case manifest.ThenOpen:
	case manifest.ThenClosed:
		f.phase = max(f.phase, closed)
	default:
		f.doubt()
	}
}
