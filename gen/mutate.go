package gen

import (
	"slices"
	"sync"

	"github.com/fuzzgen/fuzzgen/model"
)

const (
	mostKeptRounds = 200
	mostKeptCases  = 24 // of one round
	revisitShare   = 0.2
	mutantsEach    = 4
)

// memory holds the cases that reached something new on the engine.
type memory struct {
	mu        sync.Mutex
	reached   map[feature]bool
	kept      []model.Kept // the oldest first
	inherited int          // how many of the first come from earlier runs
	open      model.Dataset
}

// reach notes what a case went through, and reports whether any of it is new.
func (m *memory) reach(features []feature, plan string) bool {
	before := len(m.reached)
	for _, f := range features {
		m.reached[f] = true
	}
	m.reached[planKind.of(0, hash(plan))] = true
	return len(m.reached) > before
}

// inherit leaves out the cases that this release, or this manifest, would not generate.
func (g *Guide) inherit(earlier []model.Kept) {
	skipped := map[string]bool{}
	for _, d := range g.language.Declarations() {
		if soFar, met := skipped[d.Name]; soFar || !met {
			skipped[d.Name] = d.Skip != ""
		}
	}
	isSkipped := func(word string) bool { return skipped[word] }
	for _, k := range earlier {
		k.Cases = slices.DeleteFunc(slices.Clone(k.Cases), func(c model.KeptCase) bool {
			q, err := k.Language.Parse(c.Query, k.Data)
			if err != nil || model.IsUnchecked(q) || slices.ContainsFunc(slices.Collect(words(c.Query)), isSkipped) {
				return true
			}
			features := featuresOf(q)
			g.note(features)
			g.memory.reach(features, c.Plan)
			return false
		})
		if len(k.Cases) > 0 {
			g.memory.kept = append(g.memory.kept, k)
		}
	}
	g.memory.inherited = len(g.memory.kept)
}

// Learn takes a case that the engine answered rightly, with its plan or nil. It is kept if it reached something new,
// and every oracle could judge its mutants.
func (g *Guide) Learn(c model.Case, plan *model.Plan) {
	if s := g.candidate(c); s.unchecked || s.abstentions != 0 || c.Data.Size() > slowDataset {
		return
	}
	features, shape := featuresOf(c.Query), shapeOf(plan)
	m := &g.memory
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.reach(features, shape) {
		return
	}
	if m.open != c.Data {
		m.open, m.kept = c.Data, append(m.kept, model.Kept{Language: c.Language, Data: c.Data})
	}
	if len(m.kept) > mostKeptRounds {
		m.kept, m.inherited = slices.Delete(m.kept, 0, 1), max(m.inherited-1, 0)
	}
	// What is still new late in a round is the rarest.
	last := &m.kept[len(m.kept)-1]
	last.Cases = append(last.Cases[max(0, len(last.Cases)+1-mostKeptCases):], model.KeptCase{Query: c.Query.String(), PageSize: c.PageSize, Plan: shape})
}

// Kept returns what this run has added, the oldest first.
func (g *Guide) Kept() []model.Kept {
	g.memory.mu.Lock()
	defer g.memory.mu.Unlock()
	return slices.Clone(g.memory.kept[g.memory.inherited:])
}

// pick chooses kept cases to go back to. The fewer there are, the less often it does.
func (m *memory) pick(d *model.Draw) (model.Kept, bool) {
	const enough = 20
	m.mu.Lock()
	defer m.mu.Unlock()
	if !d.Chance(revisitShare * min(float64(len(m.kept))/enough, 1)) {
		return model.Kept{}, false
	}
	return model.Pick(d, m.kept), true
}

// revisit sometimes makes a round of mutants of kept cases, over their own dataset.
func (g *Guide) revisit(s *streams, number uint64) []model.Case {
	kept, ok := g.memory.pick(model.NewDraw(^g.seed, number, nil))
	if !ok {
		return nil
	}
	var parents []model.Case
	for _, c := range kept.Cases {
		if q, err := kept.Language.Parse(c.Query, kept.Data); err == nil {
			parents = append(parents, model.Case{Language: kept.Language, Data: kept.Data, Query: q})
			s.isFresh(key{kept.Data, q.String(), 0})
		}
	}
	draw := func(d *model.Draw) (model.Case, bool) { return g.mutate(d, model.Pick(d, parents)) }
	count := mutantsEach * len(parents)
	return g.choose(s.cases(count, draw), s.cases(count*(mutantsEach-1), draw))
}

// mutate may drop a step, and then draws another ending.
func (g *Guide) mutate(d *model.Draw, c model.Case) (model.Case, bool) {
	if steps := len(c.Query.Steps()); steps > 2 && d.Chance(0.4) {
		at := d.Between(1, steps-1)
		if shorter, ok := c.Query.Keep(without(steps, at, at+1)); ok {
			c.Query = shorter
		}
	}
	regrower, ok := c.Query.(model.Regrower)
	if !ok {
		return c, true
	}
	const longest = 5
	steps := min(len(c.Query.Steps()), longest)
	c.Query, ok = regrower.Regrow(d, c.Language, g.target, max(steps-d.IntN(3), 1))
	return c, ok
}
