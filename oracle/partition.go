package oracle

import (
	"fmt"

	"github.com/fuzzgen/fuzzgen/model"
)

// planPartition: a filter, its opposite and what neither covers must give every row once, and equal spellings must agree.
func planPartition(t *trial) func() Verdict {
	partitioner, ok := t.Query.(model.Partitioner)
	if !ok {
		return nil
	}
	var checks []func() Verdict
	for _, law := range partitioner.Partitions() {
		suspects := append([]model.Query{law.Whole}, law.Parts...)
		outcomes := t.runAll(suspects)
		checks = append(checks, func() Verdict {
			if v, failed := t.firstFailure("in a part", suspects, outcomes...); failed {
				return v
			}
			contract := law.Whole.Contract()
			contract.Ordered, contract.SortedBy = false, nil
			diff := contract.Diff(outcomes[0].Result, model.Result{Columns: outcomes[1].Result.Columns, Rows: joined(outcomes[1:])})
			if diff == nil {
				return Verdict{}
			}
			return Verdict{Divergence: &Divergence{
				Symptom: "broken law: " + law.Law, Difference: diff, Suspects: suspects,
				Message: fmt.Sprintf("%q together, compared to %q: %s", law.Parts, law.Whole, diff),
			}}
		})
	}
	if len(checks) == 0 {
		return nil
	}
	return func() Verdict {
		v := worst(checks, refused)
		if v.Divergence != nil {
			v.Divergence.Elsewhere = t.isRight(t.pushed())
		}
		return v
	}
}
