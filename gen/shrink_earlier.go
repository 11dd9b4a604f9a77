package gen

import (
	"iter"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// fewerEarlier removes runs of earlier queries, each half as long as the last.
func (s *Shrinker) fewerEarlier(c model.Case) model.Case {
	for width := (len(c.Earlier) + 1) / 2; width > 0; width /= 2 {
		for end := len(c.Earlier); end > 0; end -= width {
			fewer := c
			if fewer.Earlier = slices.Concat(c.Earlier[:max(0, end-width)], c.Earlier[end:]); s.fails(fewer) {
				c = fewer
			}
		}
	}
	return c
}

func simplerEarlier(c model.Case) iter.Seq[model.Case] {
	return func(yield func(model.Case) bool) {
		for i, earlier := range c.Earlier {
			for q := range Neighbours(earlier) {
				simpler := c
				simpler.Earlier = slices.Clone(c.Earlier)
				if simpler.Earlier[i] = q; !yield(simpler) {
					return
				}
			}
		}
	}
}
