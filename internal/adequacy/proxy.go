package main

import (
	"context"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// request is an execution by its text, since oracles derive their queries anew each time.
type request struct {
	model.Execution
	text        string
	uncommitted bool
}

func requestOf(e model.Execution) request {
	r := request{Execution: e, text: e.Query.String()}
	if q, ok := e.Query.(*gremlin.Query); ok {
		r.uncommitted = len(q.Uncommitted) > 0
	}
	r.Query = nil
	return r
}

// recorder is the real engine. It remembers its answers to the last batch, so that all the faults share them.
type recorder struct {
	model.Target
	answers map[request]model.Outcome
}

func (r *recorder) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	r.answers = map[request]model.Outcome{}
	return r.record(ctx, batch)
}

func (r *recorder) record(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	outcomes, err := r.Target.Run(ctx, batch)
	for i, outcome := range outcomes {
		r.answers[requestOf(batch[i])] = outcome
	}
	return outcomes, err
}

// replayer answers from the record, and asks the engine only what is not there. The dataset is loaded already.
type replayer struct{ *recorder }

func (replayer) Load(context.Context, model.Dataset) error { return nil }

func (r replayer) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	missing := slices.DeleteFunc(slices.Clone(batch), func(e model.Execution) bool {
		_, answered := r.answers[requestOf(e)]
		return answered
	})
	if len(missing) > 0 {
		if _, err := r.record(ctx, missing); err != nil {
			return nil, err
		}
	}
	outcomes := make([]model.Outcome, len(batch))
	for i, e := range batch {
		outcomes[i] = r.answers[requestOf(e)]
	}
	return outcomes, nil
}

// proxy is the engine with a fault, for one case.
type proxy struct {
	replayer
	fault
	of        model.Case
	rewritten []model.Case // what the engine ran in place of the case's queries
}

func (p *proxy) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	sent := slices.Clone(batch)
	for i, e := range batch {
		if p.rewrite != nil && p.strikes(e) && !e.Explain {
			sent[i].Query = p.misread(e)
		}
	}
	outcomes, err := p.replayer.Run(ctx, sent)
	for i := range outcomes {
		if p.spoil != nil && p.strikes(batch[i]) {
			p.spoil(&outcomes[i])
		}
	}
	return outcomes, err
}

func (p *proxy) strikes(e model.Execution) bool {
	return (p.always || !e.Unpushed) && p.when.MatchString(e.Query.String())
}

// misread leaves the query as it is where the wrong one could not be run in the same way.
func (p *proxy) misread(e model.Execution) model.Query {
	wrong := p.of
	var err error
	wrong.Query, err = p.of.Language.Parse(p.rewrite(e.Query.String()), p.of.Data)
	if err != nil || model.IsUnchecked(wrong.Query) || requestOf(e).uncommitted || e.PageSize > 0 || e.Via != model.Native {
		return e.Query
	}
	wrong.PageSize = 0
	p.rewritten = append(p.rewritten, wrong)
	return wrong.Query
}
