package model

import (
	"hash/fnv"
	"math/rand/v2"
)

// Draw is the source of a generator's choices. What it gives depends only on how it was seeded.
type Draw struct {
	*rand.Rand
	mix *Mix
}

// NewDraw returns the stream'th source of a seed. A nil mix leaves every weight as declared.
func NewDraw(seed, stream uint64, mix *Mix) *Draw {
	return &Draw{Rand: rand.New(rand.NewPCG(scramble(seed), scramble(stream))), mix: mix}
}

// Chance is true with probability p.
func (d *Draw) Chance(p float64) bool { return d.Float64() < p }

// Between returns a number from low to high, both included.
func (d *Draw) Between(low, high int) int { return low + d.IntN(high-low+1) }

// Pick returns one of the options, which must not be empty.
func Pick[T any](d *Draw, options []T) T { return options[d.IntN(len(options))] }

// Weighted picks an option by its weight, scaled by the round's mix for its feature name.
// It reports false if every weight is zero.
func Weighted[T any](d *Draw, options []T, weigh func(T) (feature string, weight float64)) (T, bool) {
	var chosen T
	total := 0.0
	for _, option := range options {
		feature, weight := weigh(option)
		if weight <= 0 {
			continue
		}
		weight *= d.mix.factor(feature)
		if total += weight; d.Float64()*total < weight {
			chosen = option
		}
	}
	return chosen, total > 0
}

// Mix redraws the weight of every feature for one round, since a bug often
// needs much of a few features and little of the others. It is not safe for concurrent use.
type Mix struct {
	seed    uint64
	factors map[string]float64
}

// NewMix returns the mix of one round.
func NewMix(seed, round uint64) *Mix {
	return &Mix{seed: scramble(seed) + round, factors: map[string]float64{}}
}

var mixFactors = [...]float64{0.15, 0.5, 1, 1, 1, 1, 2, 4}

func (m *Mix) factor(feature string) float64 {
	if m == nil {
		return 1
	}
	factor, ok := m.factors[feature]
	if !ok {
		h := fnv.New64a()
		_, _ = h.Write([]byte(feature))
		factor = mixFactors[scramble(h.Sum64()^scramble(m.seed))%uint64(len(mixFactors))]
		m.factors[feature] = factor
	}
	return factor
}

// scramble spreads neighbouring numbers over all 64 bits.
func scramble(x uint64) uint64 {
	for range 3 {
		x = (x ^ x>>29 + 1) * 0x9e3779b97f4a7c15
	}
	return x ^ x>>32
}
