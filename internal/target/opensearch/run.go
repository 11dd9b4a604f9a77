package opensearch

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/plan"
)

const (
	queryPath   = "/_plugins/_ppl"
	explainPath = queryPath + "/_explain"

	connections = 3
	// A batch during which the settings may have changed is run again, this many times in all.
	attempts = 3
)

// renderer is a PPL query, which can name its indexes as they are loaded.
type renderer interface {
	Render(physical func(logical string) string) string
}

// job is an execution on its way.
type job struct {
	model.Execution
	text    string
	outcome *model.Outcome
	began   time.Time
	done    bool
}

func (j *job) timedOut() bool {
	return j.done && j.outcome.Failure != nil && j.outcome.Failure.Class == timeoutClass
}

// Run implements model.Target. Pushdown is a cluster-wide switch, so the batch runs in two
// halves, beginning with the mode that the cluster is in.
func (t *Target) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	switch {
	case t.data == nil:
		return nil, errors.New("no dataset is loaded")
	case t.stuck.exhausted:
		return nil, errAllStuck
	}
	outcomes, halves := make([]model.Outcome, len(batch)), map[bool][]*job{}
	for i, e := range batch {
		query, ok := e.Query.(renderer)
		if !ok {
			return nil, errors.New("OpenSearch can only run PPL cases")
		}
		text := query.Render(func(logical string) string { return Prefix + logical })
		halves[e.Unpushed] = append(halves[e.Unpushed], &job{Execution: e, text: text, outcome: &outcomes[i]})
	}
	startsUnpushed := *t.settings[pushdownSetting] == "false"
	for _, unpushed := range []bool{startsUnpushed, !startsUnpushed} {
		if len(halves[unpushed]) == 0 {
			continue
		}
		if err := t.runMode(ctx, unpushed, halves[unpushed]); err != nil {
			return nil, err
		}
	}
	return outcomes, t.closeLeakedContexts(ctx)
}

func (t *Target) runMode(ctx context.Context, unpushed bool, jobs []*job) error {
	for range attempts {
		if err := t.lease.held(); err != nil {
			return err
		}
		timeout := t.pace.timeout()
		if err := t.set(ctx, map[string]string{pushdownSetting: strconv.FormatBool(!unpushed), timeoutSetting: timeout.String()}); err != nil {
			return err
		}
		before, err := t.verify(ctx)
		if err != nil {
			return err
		}
		if before == 0 {
			continue
		}
		if err := t.runJobs(ctx, jobs, timeout); err != nil {
			return err
		}
		if trusted, err := t.trusted(ctx, jobs, before); trusted || err != nil {
			return err
		}
		fmt.Fprintln(t.progress, "the cluster's state changed during a batch; running it again")
	}
	return httpapi.Unavailable("something else keeps changing the cluster's settings or indexes, so no batch can be trusted")
}

// runJobs asks for plans last, and not for that of a query which hung, since it would hang too.
func (t *Target) runJobs(ctx context.Context, jobs []*job, timeout time.Duration) error {
	hung := map[string]bool{}
	for _, explains := range []bool{false, true} {
		var wave []*job
		for _, j := range jobs {
			if j.Explain == explains {
				j.done, wave = false, append(wave, j)
			}
		}
		for {
			wave = slices.DeleteFunc(wave, func(j *job) bool {
				if !j.done && (hung[j.text] || t.wedging[j.text] || t.stuck.exhausted) {
					*j.outcome, j.done = notRun, true
				}
				if j.timedOut() {
					hung[j.text] = true
				}
				return j.done
			})
			if len(wave) == 0 {
				break
			}
			if err := t.runWave(ctx, wave, timeout); err != nil {
				return err
			}
		}
	}
	return nil
}

// runWave starts no more jobs once one has run out of time, since the next might only wait for its worker.
func (t *Target) runWave(ctx context.Context, jobs []*job, timeout time.Duration) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(connections)
	var overdue atomic.Bool
	for _, j := range jobs {
		j.began = time.Time{}
		group.Go(func() (err error) {
			if overdue.Load() {
				return nil
			}
			// It may first have to wait for a worker that times out.
			bounded, cancel := context.WithTimeoutCause(running, min(2*timeout+shortestTimeout, longestWait), errOverdue)
			defer cancel()
			j.began = time.Now()
			if *j.outcome, err = t.execute(bounded, j); errors.Is(err, errOverdue) {
				overdue.Store(true)
				return nil
			}
			if j.done = true; j.timedOut() {
				overdue.Store(true)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil || !overdue.Load() {
		return err
	}
	return t.blame(ctx, jobs)
}

func (t *Target) execute(ctx context.Context, j *job) (model.Outcome, error) {
	path := queryPath
	if j.Explain {
		path = explainPath
	}
	body, err := t.post(ctx, path, j.text)
	if answer, failed := errors.AsType[*httpapi.StatusError](err); failed {
		failure, err := sortError(answer, situation{Execution: j.Execution, data: t.data, version: t.info.Version})
		return model.Outcome{Failure: failure}, err
	} else if err != nil {
		return model.Outcome{}, err
	}
	if t.data.Size() <= fewDocs {
		t.pace.note(time.Since(j.began))
	}
	body = logical(body)
	if j.Explain {
		return explained(body), nil
	}
	result, err := readResult(body)
	// A sentence of the grammar can start with the word explain by chance.
	if err != nil && model.IsUnchecked(j.Query) && explained(body).Plan != nil {
		return model.Outcome{Failure: &model.Failure{Refusal: "the query asks for a plan"}}, nil
	}
	return model.Outcome{Result: result}, err
}

// logical gives indexes their own names wherever an answer has them.
func logical(body []byte) []byte { return bytes.ReplaceAll(body, []byte(Prefix), nil) }

func explained(body []byte) model.Outcome {
	p, err := plan.ParseReply(body)
	if err != nil {
		// A name in backquotes prints raw, and can make a plan ambiguous. That is no fault of the engine's.
		return model.Outcome{Failure: &model.Failure{Refusal: "fuzzgen cannot read the plan", Detail: err.Error()}}
	}
	return model.Outcome{Plan: p}
}

func (t *Target) post(ctx context.Context, path, query string) ([]byte, error) {
	body, err := json.Marshal(map[string]string{"query": query})
	if err != nil {
		return nil, err
	}
	return t.api.Do(ctx, http.MethodPost, path, "application/json", body)
}
