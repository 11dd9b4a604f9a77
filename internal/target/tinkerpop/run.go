package tinkerpop

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

const (
	inFlight  = 4  // requests; a server on two cores has no more workers than that
	batchJobs = 48 // enough to hide the cost of a request
)

// Lister runs an execution through an engine's REST API.
type Lister func(context.Context, gremlin.Traversal, model.Execution) (model.Outcome, error)

// Run implements model.Target. An engine without REST listings gives no lister.
func (c *Client) Run(ctx context.Context, batch []model.Execution, lister Lister) ([]model.Outcome, error) {
	waves := map[int][]int{}
	var repeats []int
	for i, e := range batch {
		if err := c.check(e, lister); err != nil {
			return nil, err
		}
		for _, v := range e.Query.(*gremlin.Query).Uncommitted {
			c.ids.add(v.ID, TextID(string(v.ID)), TextID(string(v.ID)))
		}
		waves[e.Repeat] = append(waves[e.Repeat], i)
		repeats = append(repeats, e.Repeat)
	}
	slices.Sort(repeats)
	r := runner{c, lister, batch, make([]model.Outcome, len(batch))}
	for _, repeat := range slices.Compact(repeats) {
		if err := r.wave(ctx, waves[repeat]); err != nil {
			return nil, err
		}
	}
	return r.outcomes, nil
}

func (c *Client) check(e model.Execution, lister Lister) error {
	_, isGremlin := e.Query.(*gremlin.Query)
	cursor := e.PageSize > 0 || e.Via == model.REST
	switch {
	case !isGremlin:
		return fmt.Errorf("%s runs only Gremlin", c.info.Engine)
	case e.Without != "" && !slices.Contains(c.info.Strategies, e.Without):
		return fmt.Errorf("%s has no strategy %s", c.info.Label, e.Without)
	case e.Via == model.REST && lister == nil, e.PageSize > 0 && c.dialect.PageTokens == "":
		return fmt.Errorf("%s has no cursors", c.info.Engine)
	case cursor && (e.Unpushed || e.Explain):
		return errors.New("a paged or REST execution can be neither unpushed nor explained")
	}
	return nil
}

// A runner fills in the outcomes of one batch.
type runner struct {
	*Client
	lister   Lister
	batch    []model.Execution
	outcomes []model.Outcome
}

func (r runner) wave(ctx context.Context, positions []int) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(inFlight)
	var plain []int
	var jobs []JSON
	for _, i := range positions {
		e := r.batch[i]
		traversal := e.Query.(*gremlin.Query).Traversal
		if e.Via == model.Native && e.PageSize == 0 {
			plain, jobs = append(plain, i), append(jobs, r.job(traversal, e))
			continue
		}
		run := r.lister
		if e.Via == model.Native {
			run = r.page
		}
		group.Go(func() (err error) {
			r.outcomes[i], err = run(ctx, traversal, e)
			return err
		})
	}
	for len(jobs) > 0 {
		n := fitting(jobs, batchJobs)
		share, at := jobs[:n], plain[:n]
		jobs, plain = jobs[n:], plain[n:]
		group.Go(func() error {
			answers, err := r.query(ctx, share)
			for k, a := range answers {
				r.outcomes[at[k]] = r.outcome(a, r.batch[at[k]].Explain)
			}
			return err
		})
	}
	return group.Wait()
}

// strategies names the one to leave out, or * for all. An order other than 0 follows a colon.
func strategies(e model.Execution) JSON {
	without := e.Without
	if e.Unpushed {
		without = "*"
	}
	if e.Order != 0 {
		without += ":" + strconv.Itoa(e.Order)
	}
	return Text(without)
}

func (c *Client) job(t gremlin.Traversal, e model.Execution) JSON {
	kind := "run"
	if e.Explain {
		kind = "explain"
	}
	job := []JSON{Text(kind), strategies(e), bytecode(encoder{c.dialect, c.ids}.instructions(t)...)}
	if q, ok := e.Query.(*gremlin.Query); ok && len(q.Uncommitted) > 0 && !e.Explain {
		job[0] = Text("uncommitted")
		for i := range q.Uncommitted {
			job = append(job, loader{c, q.Graph.Schema}.element(&q.Uncommitted[i]))
		}
	}
	return list(job...)
}

// query answers every job. After a timeout it sends them one by one, so a job is blamed only for timing out alone, the second time.
func (c *Client) query(ctx context.Context, jobs []JSON) ([]answer, error) {
	var answers []answer
	alone := false
	for len(answers) < len(jobs) {
		rest := jobs[len(answers):]
		if alone {
			rest = rest[:1]
		}
		more, err := c.send(ctx, c.queryAgent, rest)
		script, failed := errors.AsType[*ScriptError](err)
		timedOut := failed && script.TimedOut || err == nil && interrupted(more[len(more)-1].thrown)
		switch {
		case timedOut && alone:
			answers, alone = append(answers, answer{thrown: []Exception{timeout}}), false
			if err := c.noteStuck(ctx); err != nil {
				return nil, err
			}
		case timedOut:
			alone = true
		case err != nil:
			return nil, err
		default:
			answers = append(answers, more...)
		}
	}
	return answers, nil
}

// noteStuck looks for the first try of a query that has timed out twice.
func (c *Client) noteStuck(ctx context.Context) error {
	oldest, err := c.send(ctx, c.queryAgent, []JSON{list(Text("oldest"))})
	if err == nil && oldest[0].value.Int > (QueryTimeout*3/2).Milliseconds() {
		c.stuck.Store(true)
	}
	return err
}

func (c *Client) outcome(a answer, explain bool) model.Outcome {
	switch {
	case a.thrown != nil:
		return model.Outcome{Failure: c.dialect.Failure(a.thrown)}
	case explain:
		return model.Outcome{Plan: parsePlan(a.value.Text)}
	}
	return model.Outcome{Result: model.Result{Rows: model.SingleColumn(a.value.Items)}}
}
