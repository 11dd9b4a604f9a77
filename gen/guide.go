package gen

import (
	"cmp"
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
	// The rarest features are in queries that an engine cannot push down, so every so many places go to those that it must.
	pushEvery = 3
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

// candidate is a case with what is known of it before it runs.
type candidate struct {
	model.Case
	stratum
	pushes []feature
}

func (g *Guide) candidate(c model.Case) candidate {
	var forecast model.Forecast
	if q, ok := c.Query.(model.Forecaster); ok {
		forecast = q.Forecast(g.target)
	}
	return candidate{
		c, stratum{len(c.Query.Steps()), model.IsUnchecked(c.Query), c.PageSize > 0, forecast.Abstentions}, pushFeatures(forecast.Pushed),
	}
}

// choose replaces each case with the most novel of it and its share of the rivals.
func (g *Guide) choose(cases, rivals []model.Case) []model.Case {
	pools, places := map[stratum][]candidate{}, map[stratum]int{}
	for _, c := range rivals {
		rival := g.candidate(c)
		pools[rival.stratum] = append(pools[rival.stratum], rival)
	}
	own := make([]candidate, len(cases))
	for i, c := range cases {
		own[i] = g.candidate(c)
		places[own[i].stratum]++
	}
	for i, c := range own {
		s := c.stratum
		share := pools[s][:len(pools[s])/places[s]]
		pools[s], places[s] = pools[s][len(share):], places[s]-1
		contest := append([]candidate{c}, share...)
		if i%pushEvery == 0 {
			contest = g.rarestPushes(contest)
		}
		cases[i] = g.mostNovel(contest)
	}
	return slices.Clip(cases)
}

// rarestPushes leaves the candidates with the least tried pair of pushed steps, or all if none has a pair.
func (g *Guide) rarestPushes(contest []candidate) []candidate {
	tries := func(c candidate) int32 {
		least := int32(math.MaxInt32)
		for _, f := range c.pushes {
			least = min(least, g.tried[f])
		}
		return least
	}
	fewest := tries(slices.MinFunc(contest, func(a, b candidate) int { return cmp.Compare(tries(a), tries(b)) }))
	return slices.DeleteFunc(contest, func(c candidate) bool { return tries(c) > fewest })
}

// mostNovel picks one, and notes that its features are tried.
func (g *Guide) mostNovel(contest []candidate) model.Case {
	var best candidate
	var reached []feature
	most := -1.0
	for _, c := range contest {
		features := featuresOf(c.Query)
		if novelty := g.novelty(features); novelty > most {
			best, reached, most = c, features, novelty
		}
	}
	g.note(reached)
	g.note(best.pushes)
	return best.Case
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
