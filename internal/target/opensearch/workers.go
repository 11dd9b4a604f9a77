package opensearch

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/model"
)

// Some planner loops never look at the query timeout, and some searches never answer. Each then holds one of
// a node's few workers until it is restarted.

var errOverdue = errors.New("no answer long after the query timeout")

var errAllStuck = httpapi.Unavailable("every SQL worker of OpenSearch is stuck in a query that ignores its timeout; restart it, or let fuzzgen do so with --start")

// notRun is the outcome of what would only take another worker, or has none left.
var notRun = model.Outcome{Failure: &model.Failure{Refusal: "not run beside a query that hangs"}}

func stuckOutcome() model.Outcome {
	return model.Outcome{Failure: &model.Failure{Class: model.EngineStuck, Detail: "the query holds a worker beyond its timeout, until the engine is restarted"}}
}

// workers is the state of the SQL plugin's thread pools.
type workers struct {
	busy, completed int
	exhausted       bool // on some node, none is free
}

func (t *Target) workers(ctx context.Context) (workers, error) {
	var nodes []struct {
		Active    int `json:"active,string"`
		Size      int `json:"size,string"`
		Completed int `json:"completed,string"`
	}
	err := t.api.JSON(ctx, http.MethodGet, "/_cat/thread_pool/sql-worker,sql_background_io?format=json&h=active,size,completed", nil, &nodes)
	var w workers
	for _, node := range nodes {
		w.busy, w.completed = w.busy+node.Active, w.completed+node.Completed
		w.exhausted = w.exhausted || node.Active >= node.Size
	}
	return w, err
}

// workersLater gives a worker that is finishing the time to do so.
func (t *Target) workersLater(ctx context.Context) (workers, error) {
	select {
	case <-ctx.Done():
		return workers{}, context.Cause(ctx)
	case <-time.After(heartbeat):
		return t.workers(ctx)
	}
}

// countStuck finds the workers that an earlier run left stuck.
func (t *Target) countStuck(ctx context.Context) error {
	before, err := t.workers(ctx)
	if err != nil || before.busy == 0 {
		return err
	}
	now, err := t.workersLater(ctx)
	if err == nil && now == before {
		if t.stuck = now; now.exhausted {
			return errAllStuck
		}
	}
	return err
}

// blame marks as stuck as many of the late jobs as there are newly stuck workers. The others may only have waited for those, and run again.
func (t *Target) blame(ctx context.Context, jobs []*job) error {
	late := slices.DeleteFunc(slices.Clone(jobs), func(j *job) bool { return j.began.IsZero() || j.done && !j.timedOut() })
	slices.SortFunc(late, func(a, b *job) int { return a.began.Compare(b.began) })
	now, err := t.workers(ctx)
	if err == nil && now.busy > t.stuck.busy {
		now, err = t.workersLater(ctx)
	}
	switch {
	case err != nil:
		return err
	case now.busy > t.stuck.busy:
	case slices.ContainsFunc(late, func(j *job) bool { return !j.done }):
		return httpapi.Unavailable("%w, although no worker is running it", errOverdue)
	default:
		return nil
	}
	for i, j := range late {
		if j.done = i < now.busy-t.stuck.busy; j.done {
			*j.outcome, t.wedging[j.text] = stuckOutcome(), true
		}
	}
	t.stuck = now
	return nil
}

// Worn reports whether the engine would be better off restarted.
func (t *Target) Worn() bool { return len(t.wedging) > 0 }
