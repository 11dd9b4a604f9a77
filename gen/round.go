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
	mix := model.NewMix(seed, number)
	data, count := language.DrawDataset(model.NewDraw(seed, number*casesPerRound, mix), target)
	round := Round{Number: number}
	seen := map[key]bool{}
	for i := range uint64(count) {
		c := language.DrawCase(model.NewDraw(seed, number*casesPerRound+i+1, mix), data, target)
		if k := keyOf(c); !seen[k] {
			seen[k], round.Cases = true, append(round.Cases, c)
		}
	}
	return round
}

// key is equal for equal cases over the same dataset.
type key struct {
	data     model.Dataset
	query    string
	pageSize int
}

func keyOf(c model.Case) key { return key{c.Data, c.Query.String(), c.PageSize} }
