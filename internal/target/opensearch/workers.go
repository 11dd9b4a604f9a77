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

// Some planner loops never look at the query timeout. Each then holds one of a node's few workers until it is restarted.

var errOverdue = errors.New("no answer long after the query timeout")

var errAllStuck = httpapi.Unavailable("every SQL worker of OpenSearch is stuck in a query that ignores its timeout; restart it, or let fuzzgen do so with --start")

// notRun is the outcome of what would only take another worker, or has none left.
var notRun = model.Outcome{Failure: &model.Failure{Refusal: "not run beside a query that hangs"}}

func stuckOutcome() model.Outcome {
	return model.Outcome{Failure: &model.Failure{Class: model.EngineStuck, Detail: "the query ignores its timeout, and holds a worker until the engine is restarted"}}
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
	err := t.api.JSON(ctx, http.MethodGet, "/_cat/thread_pool/sql-worker?format=json&h=active,size,completed", nil, &nodes)
	var w workers
	for _, node := range nodes {
		w.busy, w.completed = w.busy+node.Active, w.completed+node.Completed
		w.exhausted = w.exhausted || node.Active >= node.Size
	}
	return w, err
}

// countStuck finds the workers that an earlier run left stuck.
func (t *Target) countStuck(ctx context.Context) error {
	before, err := t.workers(ctx)
	if err != nil || before.busy == 0 {
		return err
	}
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(heartbeat):
	}
	now, err := t.workers(ctx)
	if err == nil && now == before {
		if t.stuck = now; now.exhausted {
			return errAllStuck
		}
	}
	return err
}

// blame marks as stuck as many of the overdue jobs as there are newly stuck workers. The others only waited for those.
func (t *Target) blame(ctx context.Context, jobs []*job) error {
	overdue := slices.DeleteFunc(slices.Clone(jobs), func(j *job) bool { return j.done || j.began.IsZero() })
	slices.SortFunc(overdue, func(a, b *job) int { return a.began.Compare(b.began) })
	now, err := t.workers(ctx)
	if err != nil {
		return err
	}
	if now.busy <= t.stuck.busy {
		return httpapi.Unavailable("%w, although no worker is running it", errOverdue)
	}
	for _, j := range overdue[:min(len(overdue), now.busy-t.stuck.busy)] {
		*j.outcome, j.done = stuckOutcome(), true
		t.wedging[j.text] = true
	}
	t.stuck = now
	return nil
}

// Worn reports whether the engine would be better off restarted.
func (t *Target) Worn() bool { return len(t.wedging) > 0 }
