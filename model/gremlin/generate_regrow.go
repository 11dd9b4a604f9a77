package gremlin

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// Regrow implements model.Regrower.
func (q *Query) Regrow(d *model.Draw, _ model.Language, target model.Info, keep int) (model.Query, bool) {
	g := q.language.generator(d, q.Graph, target)
	at, ok := g.advance(origin(), q.Traversal[:keep]...)
	if !ok {
		return nil, false
	}
	rest, _ := g.extend(at, d.Between(1, 2), isAnyStep)
	return g.query(slices.Concat(q.Traversal[:keep], rest)), true
}
