package oracle

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

const byREST = "by REST"

// planREST: a listing must give what the query that it stands for gives.
func planREST(t *trial) func() Verdict {
	if lister, ok := t.Query.(model.Lister); !ok || !slices.Contains(t.target.Cursors, model.REST) || !lister.Listable() {
		return nil
	}
	// It runs after the plain query, or it would warm a cache for that and take the blame for its faults.
	return t.agrees(byREST, t.run(model.Execution{Query: t.Query, Via: model.REST, Repeat: 1}))
}
