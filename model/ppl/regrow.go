package ppl

import "github.com/fuzzgen/fuzzgen/model"

// Regrow implements model.Regrower.
func (q *Query) Regrow(d *model.Draw, language model.Language, target model.Info, keep int) (model.Query, bool) {
	l, ok := language.(*Language)
	if !ok {
		return nil, false
	}
	g := l.generator(d, q.catalog.data, target)
	halted := attempt(func() {
		for _, c := range q.pipeline()[:keep] {
			g.push(c)
		}
	})
	if halted != nil {
		return nil, false
	}
	g.grow(d.Between(1, 2))
	return q.variant(g.pipeline())
}
