package gen

import (
	"math"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

const (
	// A round draws about this many candidates, which costs little beside running a tenth of them.
	candidatesPerRound = 1600
	mostCandidates     = 16 // for one case
	// On more data than this, drawing is slow too, and a dataset is too large to keep.
	slowDataset = 200
)

// Guide draws rounds that lean toward what a sweep has not seen. It draws more cases than an engine
// has time for, and takes the most novel. One goroutine may call Round while another calls Learn.
type Guide struct {
	language model.Language
	target   model.Info
	seed     uint64
	tried    map[feature]int32 // how many chosen cases had each
	memory   memory
}

// NewGuide starts from what earlier runs kept.
func NewGuide(language model.Language, target model.Info, seed uint64, earlier []model.Kept) *Guide {
	g := &Guide{language: language, target: target, seed: seed, tried: map[feature]int32{}}
	g.memory.reached = map[feature]bool{}
	g.inherit(earlier)
	return g
}

// Round draws a round. Numbers must rise from call to call.
func (g *Guide) Round(number uint64) Round {
	s := newStreams(g.seed, number)
	if cases := g.revisit(s, number); len(cases) > 0 {
		return Round{number, cases}
	}
	data, count := g.language.DrawDataset(s.next(), g.target)
	draw := func(d *model.Draw) (model.Case, bool) { return g.language.DrawCase(d, data, g.target), true }
	candidates := min(max(candidatesPerRound/max(count, 1), 1), mostCandidates)
	if data.Size() > slowDataset {
		candidates = 2
	}
	return Round{number, g.choose(s.cases(count, draw), s.cases(count*(candidates-1), draw))}
}

// A stratum holds cases that may stand in for one another. Novelty alone would
// choose only long queries, those that are derived from a grammar, and those that few oracles can judge.
type stratum struct {
	steps            int
	unchecked, paged bool
	abstentions      uint8
}

func (g *Guide) stratumOf(c model.Case) stratum {
	s := stratum{steps: len(c.Query.Steps()), unchecked: model.IsUnchecked(c.Query), paged: c.PageSize > 0}
	if q, ok := c.Query.(model.Forecaster); ok {
		s.abstentions = q.Abstentions(g.target)
	}
	return s
}

// choose replaces each case with the most novel of it and its share of the rivals.
func (g *Guide) choose(cases, rivals []model.Case) []model.Case {
	pools, places := map[stratum][]model.Case{}, map[stratum]int{}
	for _, c := range rivals {
		s := g.stratumOf(c)
		pools[s] = append(pools[s], c)
	}
	strata := make([]stratum, len(cases))
	for i, c := range cases {
		strata[i] = g.stratumOf(c)
		places[strata[i]]++
	}
	for i, c := range cases {
		s := strata[i]
		share := pools[s][:len(pools[s])/places[s]]
		pools[s], places[s] = pools[s][len(share):], places[s]-1
		best := featuresOf(c.Query)
		most := g.novelty(best)
		for _, rival := range share {
			features := featuresOf(rival.Query)
			if novelty := g.novelty(features); novelty > most {
				cases[i], best, most = rival, features, novelty
			}
		}
		g.note(best)
	}
	return slices.Clip(cases)
}

func (g *Guide) note(features []feature) {
	for _, f := range features {
		g.tried[f]++
	}
}

// novelty adds up how rare the features are. A kind counts by the root of its number, or the widest query would always win.
func (g *Guide) novelty(features []feature) float64 {
	var rarity, number [kinds]float64
	for _, f := range features {
		rarity[f.kind()] += 1 / float64(1+g.tried[f])
		number[f.kind()]++
	}
	total := 0.0
	for k := range kinds {
		total += rarity[k] / math.Sqrt(max(number[k], 1))
	}
	return total
}
