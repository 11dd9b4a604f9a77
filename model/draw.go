package model

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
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
// It reports false if every weight is zero. It may weigh an option more than once.
func Weighted[T any](d *Draw, options []T, weigh func(T) (feature string, weight float64)) (T, bool) {
	var buffer [128]float64
	sums, total := buffer[:0], 0.0
	for _, option := range options {
		_, weight := weigh(option)
		total += max(weight, 0)
		sums = append(sums, total)
	}
	if total == 0 {
		var none T
		return none, false
	}
	// Turning a pick down by its factor takes a few look-ups, where scaling the weights takes one for each option.
	for {
		at, _ := slices.BinarySearch(sums, (1-d.Float64())*total)
		if feature, _ := weigh(options[at]); d.mix == nil || d.Float64()*mostFactor < d.mix.factor(feature) {
			return options[at], true
		}
	}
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

const mostFactor = 4

var mixFactors = [...]float64{0.15, 0.5, 1, 1, 1, 1, 2, mostFactor}

func (m *Mix) factor(feature string) float64 {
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
