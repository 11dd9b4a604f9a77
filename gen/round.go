package gen

import "github.com/fuzzgen/fuzzgen/model"

// Round is a dataset with distinct cases over it.
type Round struct {
	Number uint64
	Cases  []model.Case
}

// casesPerRound spaces the random streams, so that no two draws of a seed share one.
const casesPerRound = 1 << 20

// DrawRound depends only on its arguments, so that shards can split the rounds of a seed among them.
func DrawRound(language model.Language, target model.Info, seed, number uint64) Round {
	s := newStreams(seed, number)
	data, count := language.DrawDataset(s.next(), target)
	return Round{number, s.cases(count, func(d *model.Draw) (model.Case, bool) { return language.DrawCase(d, data, target), true })}
}

// streams hands out the sources of randomness of one round.
type streams struct {
	seed, at uint64
	mix      *model.Mix
	seen     map[key]bool
}

func newStreams(seed, round uint64) *streams {
	return &streams{seed: seed, at: round * casesPerRound, mix: model.NewMix(seed, round), seen: map[key]bool{}}
}

func (s *streams) next() *model.Draw {
	s.at++
	return model.NewDraw(s.seed, s.at-1, s.mix)
}

// cases draws so many times, and leaves out what the round has had before.
func (s *streams) cases(tries int, draw func(*model.Draw) (model.Case, bool)) []model.Case {
	cases := make([]model.Case, 0, tries)
	for range tries {
		if c, ok := draw(s.next()); ok && s.isFresh(keyOf(c)) {
			cases = append(cases, c)
		}
	}
	return cases
}

func (s *streams) isFresh(k key) bool {
	seen := s.seen[k]
	s.seen[k] = true
	return !seen
}

// key is equal for equal cases over the same dataset.
type key struct {
	data     model.Dataset
	query    string
	pageSize int
}

func keyOf(c model.Case) key { return key{c.Data, c.Query.String(), c.PageSize} }
