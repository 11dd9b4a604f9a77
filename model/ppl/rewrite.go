package ppl

import (
	"iter"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

var (
	_ model.Rewriter = (*Query)(nil)
	_ model.Staged   = (*Query)(nil)
)

// Inputs returns what comes before each command, and each call and subsearch by itself. They have no rows,
// since the server takes a type that it does not know from the first value.
func (q *Query) Inputs() []model.Query {
	p := q.pipeline()
	parts := p.isolated(func(*command) bool { return true })
	for cut := 2; cut < len(p); cut++ {
		parts = append(parts, p[:cut])
	}
	for _, c := range p {
		parts = append(parts, c.subs...)
	}
	var inputs []model.Query
	for _, part := range parts {
		if input, ok := q.variant(append(slices.Clip(part), (&command{name: "head"}).setNumber("count", 0))); ok && !input.Unchecked() {
			inputs = append(inputs, input)
		}
	}
	return inputs
}

// Rewritings stores the result of the first commands in an index, and reads that in their place.
// A bug that only needs some values of some type then has one form, whichever commands made them.
func (q *Query) Rewritings() iter.Seq2[model.Dataset, model.Query] {
	return func(yield func(model.Dataset, model.Query) bool) {
		p := q.pipeline()
		for cut := len(p) - 1; cut > 0; cut-- {
			if cut == 1 && p[0].name == "search" && len(p[0].subs)+len(p[0].terms) == 0 {
				return
			}
			if stored, ok := q.storing(cut); ok && !yield(stored.catalog.data, stored) {
				return
			}
		}
	}
}

func (q *Query) storing(cut int) (*Query, bool) {
	first := &Query{catalog: q.catalog, steps: q.steps[:cut]}
	answer, err := first.Evaluate(model.Info{})
	if err != nil || first.out().most > sizeLimit {
		return nil, false
	}
	var columns []model.Column
	for _, slot := range first.out().visible() {
		f := first.out().fields[slot]
		columns = append(columns, model.Column{Name: f.name, Type: string(f.typ)})
	}
	data, name, ok := q.catalog.data.Storing(columns, answer.Tables[0].Rows())
	if !ok {
		return nil, false
	}
	over := &Query{catalog: newCatalog(data), steps: q.steps, derived: q.derived}
	return over.variant(slices.Concat(pipeline{{name: "search", index: name}}, q.pipeline()[cut:]))
}
