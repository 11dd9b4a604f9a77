package opensearch

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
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

// Run implements model.Target. Pushdown is a cluster-wide switch, so the batch runs in two
// halves, beginning with the mode that the cluster is in.
func (t *Target) Run(ctx context.Context, batch []model.Execution) ([]model.Outcome, error) {
	if t.data == nil {
		return nil, errors.New("no dataset is loaded")
	}
	outcomes := make([]model.Outcome, len(batch))
	startsUnpushed := *t.settings[pushdownSetting] == "false"
	for _, unpushed := range []bool{startsUnpushed, !startsUnpushed} {
		if !slices.ContainsFunc(batch, func(e model.Execution) bool { return e.Unpushed == unpushed }) {
			continue
		}
		if err := t.runMode(ctx, unpushed, batch, outcomes); err != nil {
			return nil, err
		}
	}
	return outcomes, t.closeLeakedContexts(ctx)
}

func (t *Target) runMode(ctx context.Context, unpushed bool, batch []model.Execution, outcomes []model.Outcome) error {
	for range attempts {
		if err := t.lease.held(); err != nil {
			return err
		}
		if err := t.set(ctx, map[string]string{pushdownSetting: strconv.FormatBool(!unpushed), timeoutSetting: t.pace.timeout()}); err != nil {
			return err
		}
		version, err := t.stateVersion(ctx)
		if err != nil {
			return err
		}
		group, running := errgroup.WithContext(ctx)
		group.SetLimit(connections)
		for i, e := range batch {
			if e.Unpushed == unpushed {
				group.Go(func() (err error) {
					outcomes[i], err = t.execute(running, e)
					return err
				})
			}
		}
		if err := group.Wait(); err != nil {
			return err
		}
		if trusted, err := t.undisturbed(ctx, version); trusted || err != nil {
			return err
		}
		fmt.Fprintln(t.progress, "the cluster's state changed during a batch; running it again")
	}
	return httpapi.Unavailable("something else keeps changing the cluster's settings or indexes, so no batch can be trusted")
}

func (t *Target) execute(ctx context.Context, e model.Execution) (model.Outcome, error) {
	query, ok := e.Query.(renderer)
	if !ok {
		return model.Outcome{}, errors.New("OpenSearch can only run PPL cases")
	}
	path := queryPath
	if e.Explain {
		path = explainPath
	}
	began := time.Now()
	body, err := t.post(ctx, path, query.Render(func(logical string) string { return Prefix + logical }))
	if answer, failed := errors.AsType[*httpapi.StatusError](err); failed {
		failure, err := sortError(answer, situation{Execution: e, data: t.data, version: t.info.Version})
		return model.Outcome{Failure: failure}, err
	} else if err != nil {
		return model.Outcome{}, err
	}
	if t.data.Size() <= fewDocs {
		t.pace.note(time.Since(began))
	}
	body = logical(body)
	if e.Explain {
		return explained(body), nil
	}
	result, err := readResult(body)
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

// closeLeakedContexts deletes the point-in-time contexts that queries left on our indexes.
// At a few hundred of them, every query would fail.
func (t *Target) closeLeakedContexts(ctx context.Context) error {
	const path = "/_search/point_in_time"
	var open struct {
		Contexts []struct {
			ID string `json:"pit_id"`
		} `json:"pits"`
	}
	if err := t.api.JSON(ctx, http.MethodGet, path+"/_all", nil, &open); err != nil {
		return err
	}
	var ours []string
	for _, context := range open.Contexts {
		// An id encodes the names of its indexes.
		decoded, _ := base64.RawURLEncoding.DecodeString(strings.TrimRight(context.ID, "="))
		if bytes.Contains(decoded, []byte(Prefix)) {
			ours = append(ours, context.ID)
		}
	}
	if len(ours) == 0 {
		return nil
	}
	t.leaked += len(ours)
	err := t.api.JSON(ctx, http.MethodDelete, path, map[string][]string{"pit_id": ours}, nil)
	if hasStatus(err, http.StatusNotFound) {
		return nil
	}
	return err
}
